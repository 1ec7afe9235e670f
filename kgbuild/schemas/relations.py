"""The ontology: classes and relations."""

SCHEMAS = {
    "classes": """
        name VARCHAR, label VARCHAR,
        parent VARCHAR, -- null directly under owl:Thing
        wordnet VARCHAR -- such as person.n.01, or null
    """,
    "entity_classes": "entity VARCHAR, class VARCHAR -- the most specific one known",
    "relations": """
        name VARCHAR, -- the IRI's local name, a valid XML name
        label VARCHAR, literal BOOLEAN,
        domain VARCHAR, -- a class's name; null for owl:Thing
        range VARCHAR, -- the same, or where `literal` an XSD local name; null for rdfs:Literal
        is_symmetric BOOLEAN,
        parent VARCHAR, inverse VARCHAR -- relations' names, or null
    """,
    "retired_relations": """
        name VARCHAR, literal BOOLEAN,
        replaced_by VARCHAR -- null where nothing took its place
    """,
    "phrases": "relation VARCHAR, phrase VARCHAR, reversed BOOLEAN, uses INTEGER",
    "signatures": """
        relation VARCHAR,
        side VARCHAR, -- domain or range
        category VARCHAR, weight DOUBLE
    """,
    "assignments": "statement BIGINT, relation VARCHAR, reversed BOOLEAN",
}
