"""From phrases to relation synsets (Moro & Navigli, steps 2 and 3)."""
