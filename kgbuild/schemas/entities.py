"""Entities, with one key each."""

from kgbuild.schemas.reading import STATEMENT

SCHEMAS = {
    "redirects": "source VARCHAR, entity VARCHAR",
    # What was taken for one thing, though no redirect says so.
    "identities": """
        document VARCHAR, -- null where it holds in all of them
        key VARCHAR, entity VARCHAR, rule VARCHAR
    """,
    "resolved_statements": STATEMENT,
    "names": "entity VARCHAR, name VARCHAR, uses INTEGER, alias BOOLEAN DEFAULT false",
    "descriptions": "entity VARCHAR, words VARCHAR, origin VARCHAR, uses INTEGER",
    "entities": """
        key VARCHAR,
        title VARCHAR, -- unique in the graph; the IRI is made from it
        label VARCHAR,
        wiki VARCHAR, -- such as enwiki; empty where the entity is from no wiki
        iri VARCHAR -- the user's own, which stands instead of one made from the title; else null
    """,
}
