"""What the user's terms, ontology and corrections add."""

SCHEMAS = {
    # What the user says of an entity outranks the text. Each column but the key may be null.
    "own_entities": """
        key VARCHAR, title VARCHAR, iri VARCHAR,
        class VARCHAR, -- a core class's name
        own_classes VARCHAR[] DEFAULT [] -- IRIs, or the names of classes that only the terms have
    """,
    # The entities that the corrections name, by the titles that they give them.
    "corrected_keys": "title VARCHAR, key VARCHAR",
    # The classes and properties of the user's ontology.
    "own_vocabulary": """
        iri VARCHAR,
        kind VARCHAR, -- class or property
        label VARCHAR,
        uses BIGINT -- its members, or its triples
    """,
    "mappings": """
        iri VARCHAR,
        name VARCHAR, -- of a relation or a core class; empty for a class's words in the text
        turned BOOLEAN,
        rule VARCHAR, -- what the match rests on
        field VARCHAR -- where not null, only the facts that a field of this name states
    """,
    "mapped_facts": """
        fact VARCHAR, subject VARCHAR,
        property VARCHAR, -- an IRI
        object VARCHAR, datatype VARCHAR -- null where the object is an entity
    """,
    "mapped_types": "entity VARCHAR, class VARCHAR -- as in own_entities.own_classes",
}
