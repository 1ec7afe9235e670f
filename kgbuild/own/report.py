"""What a build tells the user of their terms and ontology."""

import csv
import io
from collections.abc import Iterator
from typing import NamedTuple

from kgbuild.own.brought import Brought
from kgbuild.spreadsheet import as_text
from kgbuild.tables import Tables

MATCHES = "matches.csv"
"""In the graph's folder."""

_MOST_LINES = 30

# Of the relations that would state a property, those that the graph has come first.
_MATCHES = """
    SELECT kind, label, uses,
        coalesce(string_agg(
            if(turned, '^', '') || nullif(name, '') || coalesce('[' || field || ']', ''), ' '
            ORDER BY name NOT IN (SELECT name FROM relations), name, turned, field
        ), ''),
        coalesce(string_agg(DISTINCT rule, ' ' ORDER BY rule), ''), iri
    FROM own_vocabulary LEFT JOIN (
        SELECT iri, name, turned, field, min(rule) AS rule FROM mappings GROUP BY ALL
    ) USING (iri)
    GROUP BY kind, label, uses, iri ORDER BY kind DESC, uses DESC, label, iri
"""


class Match(NamedTuple):
    kind: str
    label: str
    uses: int
    matched: str
    """The names of relations or core classes. One behind ^ runs the other way."""
    by: str
    iri: str


def matches(tables: Tables) -> list[Match]:
    return list(map(Match._make, tables.rows(_MATCHES)))


def as_csv(found: list[Match]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in (Match._fields, *found))
    return text.getvalue().encode("utf-8-sig")


def notes(tables: Tables, brought: Brought) -> Iterator[str]:
    if brought.terms:
        found = tables.value("SELECT count(*) FROM own_entities SEMI JOIN entities USING (key)")
        yield f"Terms: {found:,} of {len(brought.terms):,} are in the graph."
    if not brought.ontology:
        return
    everything = matches(tables)
    for kind, plural in (("property", "Properties"), ("class", "Classes")):
        own = [match for match in everything if match.kind == kind]
        hits = [match for match in own if match.by or match.uses]
        yield f"{plural} of the ontology: {len(hits):,} of {len(own):,} matched."
        for match in hits[:_MOST_LINES]:
            yield f"{match.uses:>12,} {_shown(match.label)}: {match.matched or 'as the text says'}"
        if misses := [_shown(match.label) for match in own if not (match.by or match.uses)]:
            more = ", ..." * (len(misses) > _MOST_LINES)
            yield f"  Not matched: {', '.join(misses[:_MOST_LINES])}{more}"
    if brought.ontology.imports:
        yield f"Not read, since nothing is fetched: {', '.join(brought.ontology.imports[:5])}"
    yield f"{MATCHES} in the graph's folder lists them all; overrides.toml corrects them."


def _shown(label: str) -> str:
    return "".join(filter(str.isprintable, label[:60]))
