"""What is weighed, and what is published. The latter's ids are hashes of content."""

from kgbuild.schemas.reading import STATEMENT

_FACT = """
    id VARCHAR, subject VARCHAR, relation VARCHAR, object VARCHAR,
    datatype VARCHAR, -- null where the object is an entity
    confidence DOUBLE
"""

# Its subject and object are in the order that the phrase reads.
_EVIDENCE = f"id VARCHAR, fact VARCHAR, reversed BOOLEAN, {STATEMENT}"

SCHEMAS = {
    # Those that are sure enough in their own words. Classes and relations are learnt from them.
    "statements": f"id BIGINT, {STATEMENT}",
    "doubtful_statements": STATEMENT,
    "facts": _FACT,
    "evidence": _EVIDENCE,
    # What a text reports, plans or requires. It is never a plain triple.
    "claims": f"{_FACT}, kind VARCHAR, claimant VARCHAR -- null where the text names none",
    "claim_evidence": _EVIDENCE,
    # Links to reference knowledge bases. Only `kgbuild coverage --add-links` makes this table.
    "links": """
        reference VARCHAR,
        kind VARCHAR, -- resource, relation or class
        name VARCHAR, -- an entity's key, or a relation's or a class's name
        predicate VARCHAR, object VARCHAR -- each a Turtle term
    """,
}
