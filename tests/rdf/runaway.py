"""Queries that a store cannot survive."""

CROSS_JOIN = """
    SELECT ?a { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l
        FILTER (SHA512(CONCAT(STR(?c), STR(?f), STR(?i), STR(?l))) < "01") } ORDER BY ?c ?f ?i
"""
DOUBLING = (
    'SELECT (STRLEN(?x40) AS ?n) { BIND ("0123456789" AS ?x0) '
    + " ".join(f"BIND (CONCAT(?x{n}, ?x{n}) AS ?x{n + 1})" for n in range(40))
    + " }"
)
NESTED = "SELECT * " + "{" * 10_000 + "}" * 10_000
