"""English: the spaCy pipeline, sentences and the WordNet table."""
