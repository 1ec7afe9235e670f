"""What a graph shares with DBpedia, YAGO or another reference, what it lacks and what it adds."""
