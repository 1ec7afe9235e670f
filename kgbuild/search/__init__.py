"""Finding entities and relations by their words, and advice on queries."""
