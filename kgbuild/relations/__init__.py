"""From phrases to relations: steps 2 and 3 of Moro & Navigli, and the ontology above them."""
