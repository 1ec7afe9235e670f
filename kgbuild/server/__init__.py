"""`kgbuild serve`: a SPARQL endpoint, linked data and an explorer on one port."""
