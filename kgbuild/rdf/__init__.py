"""The graph as RDF: IRIs, triples from the tables, the store, queries and dumps."""
