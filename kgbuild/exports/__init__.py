"""The graph as tables and as a property graph, for tools that read no RDF."""
