"""What a user brings to a build: terms, an ontology and corrections."""
