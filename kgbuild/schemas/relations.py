"""The ontology: classes and relations."""

SCHEMAS = {
    "classes": """
        name VARCHAR, label VARCHAR,
        parent VARCHAR, -- null for a top class
        wordnet VARCHAR, -- such as person.n.01, or null
        definition VARCHAR,
        umbrella VARCHAR, -- Being or Agent, where one of them stands above a top class
        disjoint VARCHAR[] DEFAULT [] -- classes that share no member with it; each pair once
    """,
    "entity_classes": "entity VARCHAR, class VARCHAR -- the most specific one known",
    # A core relation has a row if it has statements, or if one that has entails it.
    "relations": """
        name VARCHAR, -- the IRI's local name, a valid XML name
        label VARCHAR, literal BOOLEAN,
        domain VARCHAR, -- a class's name; null for owl:Thing
        range VARCHAR, -- the same; or where `literal`, date, decimal or string
        is_symmetric BOOLEAN,
        parent VARCHAR, inverse VARCHAR, -- relations' names, or null
        core VARCHAR, -- the nearest core relation at or above it, or null
        other_parents VARCHAR[] DEFAULT [],
        any_time VARCHAR, -- of a present or past state, the parent that holds both
        definition VARCHAR, example VARCHAR, -- null outside the core
        inverse_label VARCHAR, -- how it reads from the object, or null
        unit VARCHAR, -- of its numbers, or null
        is_functional BOOLEAN DEFAULT false, -- a subject has one value, give or take precision
        is_acyclic BOOLEAN DEFAULT false,
        -- The classes that a core relation takes, where no one class is their union.
        domain_includes VARCHAR[] DEFAULT [], range_includes VARCHAR[] DEFAULT [],
        state_tense VARCHAR -- present or past, of a state that has `any_time`
    """,
    # All that follows from a relation by parents, inverses and symmetry, in any number of steps.
    "entailments": "relation VARCHAR, implied VARCHAR, turned BOOLEAN",
    "impossible_classes": """
        relation VARCHAR,
        side VARCHAR, -- subject or object
        class VARCHAR -- as in entity_classes
    """,
    # Terms of Wikidata, DBpedia, schema.org and YAGO.
    "matches": """
        kind VARCHAR, -- relation or class
        name VARCHAR,
        match VARCHAR, -- exact, broad (theirs says less) or inverse
        iri VARCHAR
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
