"""From tables to triples, the store and dumps."""
