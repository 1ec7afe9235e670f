"""The links from core relations to other vocabularies, which hold however few facts are shared."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kgbuild.coverage.evidence import Pairing
from kgbuild.coverage.results import Link
from kgbuild.coverage.terms import last_part
from kgbuild.relations.core import load_core
from kgbuild.tables import Tables

# Each relation with those that it entails. A graph of format 1 has only its parents.
_ENTAILED = """
    WITH RECURSIVE above(relation, implied) AS (
        SELECT name, name FROM relations
        UNION SELECT relation, parent FROM above JOIN relations ON name = implied
    )
    SELECT relation, implied, false FROM above WHERE implied IS NOT NULL UNION FROM entailments
"""


class Declared(NamedTuple):
    links: dict[Pairing, Link]
    """For each relation whose facts imply a property's, how it stands to that property."""
    properties: frozenset[str]
    """Those whose meaning the core knows, whether or not this graph has a relation for it."""
    relations: frozenset[str]
    """Ours that have a counterpart in the reference's vocabulary, used by its files or not."""
    defined: frozenset[str]
    """Ours that are in or under the core."""


def declared_links(tables: Tables, properties: Iterable[str]) -> Declared:
    """A property goes by its name, since a reference may have it under another address."""
    by_name = defaultdict(list)
    for iri in properties:
        by_name[last_part(iri)].append(iri)
    spaces = {_namespace(iri) for iris in by_name.values() for iri in iris}
    matches = defaultdict(list)
    for name, kind, iri in _matches(tables):
        matches[name].append((kind, iri))
    links: dict[Pairing, Link] = {}
    relations = set()
    symmetric = {name for (name,) in tables.rows("SELECT name FROM relations WHERE is_symmetric")}
    for relation, implied, turned in tables.rows(_ENTAILED):
        for kind, iri in matches[implied]:
            if _namespace(iri) in spaces or last_part(iri) in by_name:
                relations.add(relation)
            inverse = turned != (kind == "inverse") and relation not in symmetric
            for own in by_name.get(last_part(iri), ()):
                if relation == implied and kind != "broad":
                    links[relation, own, inverse] = "equivalent"
                links.setdefault((relation, own, inverse), "narrower")
    known = {
        last_part(match.iri) for core in load_core().relations.values() for match in core.matches
    }
    meant = frozenset(iri for name in known for iri in by_name.get(name, ()))
    placed = {name for (name,) in tables.rows("SELECT name FROM relations WHERE core IS NOT NULL")}
    return Declared(links, meant, frozenset(relations), frozenset(placed or load_core().relations))


def _matches(tables: Tables) -> Iterator[tuple[str, str, str]]:
    """A graph that was built without the core has many of its relations under the same names."""
    yield from tables.rows("SELECT name, match, iri FROM matches WHERE kind = 'relation'")
    if not tables.value("SELECT count(core) FROM relations"):
        core = load_core()
        for relation in core.relations.values():
            any_time = core.relations[relation.any_time or relation.name]
            for match in (*relation.matches, *any_time.matches):
                yield relation.name, match.kind, match.iri


def _namespace(iri: str) -> str:
    return iri.removesuffix(last_part(iri)).partition("://")[2]
