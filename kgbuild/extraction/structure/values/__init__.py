"""From one line of a field, an item or a cell to its entities, dates, amounts and texts."""
