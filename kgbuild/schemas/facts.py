"""What is weighed, and what is published. The latter's ids are hashes of content."""

from kgbuild.schemas.reading import STATEMENT

SCHEMAS = {
    # Those that are sure enough in their own words. Classes and relations are learnt from them.
    "statements": f"id BIGINT, {STATEMENT}",
    "doubtful_statements": STATEMENT,
    "facts": """
        id VARCHAR, subject VARCHAR, relation VARCHAR, object VARCHAR,
        datatype VARCHAR, -- null where the object is an entity
        confidence DOUBLE
    """,
    # Its subject and object are in the order that the phrase reads.
    "evidence": f"id VARCHAR, fact VARCHAR, reversed BOOLEAN, {STATEMENT}",
    # Links to reference knowledge bases. Only `kgbuild coverage --add-links` makes this table.
    "links": """
        reference VARCHAR,
        kind VARCHAR, -- resource, relation or class
        name VARCHAR, -- an entity's key, or a relation's or a class's name
        predicate VARCHAR, object VARCHAR -- each a Turtle term
    """,
}
