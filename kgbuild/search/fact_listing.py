"""Evidence as `kgbuild facts` lists it."""

from collections.abc import Iterator
from typing import NamedTuple

from kgbuild.rdf.iris import Iris
from kgbuild.tables import Tables


class Fact(NamedTuple):
    """One piece of evidence. Subject and object are titles, in the order that the phrase reads."""

    subject: str
    phrase: str
    object: str
    literal: bool
    relation: str
    reversed: bool
    confidence: float
    sentence: str
    document: str
    url: str | None
    tense: str | None
    time: str | None
    place: str | None
    origin: str
    """One of prose, infobox, list, table, category and user."""
    core: str | None
    """The IRI of the nearest core relation at or above `relation`."""
    until: str | None
    qualifier: str | None
    unit: str | None
    claim: str | None
    """None for a fact. For a claim, its kind: announced, planned, required, reported or alleged."""
    claimant: str | None
    mapped: tuple[tuple[str, str, str], ...] = ()
    """The fact in the user's ontology: a subject's title, a property's IRI, a title or a value."""


_MAPPED = """
    SELECT fact,
        list_sort(list((subjects.title, property, coalesce(objects.title, object)))) AS mapped
    FROM mapped_facts JOIN entities subjects ON subjects.key = subject
    LEFT JOIN entities objects ON objects.key = object AND datatype IS NULL GROUP BY fact
"""

_EVIDENCE = f"""
    SELECT subjects.title, phrase, if(e.datatype IS NULL, objects.title, e.object),
        e.datatype IS NOT NULL, $2 || relation, reversed, round(e.confidence, 4), sentence,
        documents.title, if(url LIKE 'http%', url, NULL), tense, time, places.title,
        origin, $2 || core, until, qualifier, e.unit, kind, told.claimant, mapped
    FROM (
        FROM (FROM evidence UNION ALL FROM claim_evidence WHERE $4)
        WHERE $1::TEXT IS NULL OR $1 IN (subject, object)
    ) e
    JOIN (FROM facts UNION ALL BY NAME FROM claims) told ON told.id = fact
    JOIN relations ON relations.name = relation
    JOIN documents ON documents.id = document
    JOIN entities subjects ON subjects.key = e.subject
    LEFT JOIN entities objects ON objects.key = e.object
    LEFT JOIN entities places ON places.key = place
    LEFT JOIN ({_MAPPED}) USING (fact)
    WHERE $3::TEXT IS NULL OR relation = $3
    ORDER BY kind IS NOT NULL, e.subject IS DISTINCT FROM $1, 1, 2, 3, 5, e.confidence DESC, e.id
"""


def list_evidence(
    tables: Tables, iris: Iris, key: str | None, relation: str | None, claims: bool
) -> Iterator[Fact]:
    rows = tables.rows(_EVIDENCE, [key, iris.relation(""), relation, claims])
    return (Fact._make((*row, tuple(mapped or ()))) for *row, mapped in rows)
