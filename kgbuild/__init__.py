"""Turn Wikipedia dumps and ordinary documents into a knowledge graph."""
