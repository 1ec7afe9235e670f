"""What speaks for and against aligning one of our relations with a property."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from kgbuild.classes import CLASSES
from kgbuild.coverage.label_keys import keys, roots
from kgbuild.coverage.scan import Excerpt
from kgbuild.coverage.vocabulary import Term
from kgbuild.tables import Tables

Pairing = tuple[str, str, bool]
"""A relation's name, a property, and whether one is the inverse of the other."""

Profile = Counter[str]
"""How often each top class fills one side of a relation or a property."""

_USUAL_CLASS = 0.05

_SUPPORT = "SELECT relation, property, inverse, count(DISTINCT fact) FROM overlap GROUP BY ALL"


@dataclass(frozen=True, slots=True)
class Evidence:
    support: int
    """Pairs that both relate."""
    ours_tested: int
    """The relation's pairs that the reference relates in any way."""
    theirs_tested: int
    """The property's pairs that we relate in any way."""
    same_label: bool
    shared_word: bool
    ours_fit: float | None
    """The share of the relation's arguments whose class the property takes; None if unknown."""
    theirs_fit: float | None


def gather_evidence(
    tables: Tables, ours: Mapping[str, Term], excerpt: Excerpt
) -> Iterator[tuple[Pairing, Evidence]]:
    """For each pairing that shares a pair or a label. It needs the tables of `overlap`."""
    counts = {(name, iri, inverse): count for name, iri, inverse, count in tables.rows(_SUPPORT)}
    tested = "SELECT {}, count(DISTINCT {}) FROM overlap GROUP BY ALL"
    ours_tested = dict(tables.rows(tested.format("relation", "fact")))
    theirs_tested = dict(tables.rows(tested.format("property", "id")))
    our_sides = _profiles(tables, "ours", "relation")
    their_sides = _profiles(tables, "theirs", "property")
    used = (iri for (iri,) in tables.rows("SELECT DISTINCT property FROM theirs"))
    labelled = set(same_labels(ours, used, excerpt))
    family_roots = _family_roots(tables, ours)
    for pairing in counts.keys() | labelled:
        name, iri, inverse = pairing
        own, other = our_sides[name], their_sides[iri][:: -1 if inverse else 1]
        if "entity" not in ours[name].kinds:
            own, other = own[:1], other[:1]
        evidence = Evidence(
            counts.get(pairing, 0),
            ours_tested.get(name, 0),
            theirs_tested.get(iri, 0),
            same_label=pairing in labelled,
            shared_word=pairing in labelled
            or not roots(excerpt.label(iri)).isdisjoint(family_roots[name]),
            ours_fit=_fit(own, other),
            theirs_fit=_fit(other, own),
        )
        yield pairing, evidence


def same_labels(
    ours: Mapping[str, Term], properties: Iterable[str], excerpt: Excerpt
) -> Iterator[Pairing]:
    by_key = defaultdict(list)
    for iri in properties:
        for key, turned in keys(excerpt.label(iri)):
            by_key[key].append((iri, turned))
    for name, term in ours.items():
        for key, turned in term.senses:
            for iri, other in by_key.get(key, ()):
                inverse = turned != other and not term.symmetric
                fits = term.kinds & (excerpt.properties[iri] or term.kinds)
                if fits and ("entity" in term.kinds or not inverse):
                    yield name, iri, inverse


def _family_roots(tables: Tables, ours: Mapping[str, Term]) -> dict[str, frozenset[str]]:
    """A relation's words with its parent's and their inverses': sonOf has "child" and "parent"."""
    rows = tables.rows("""
        SELECT own.name, [own.name, own.inverse, own.parent, above.inverse]
        FROM relations AS own LEFT JOIN relations AS above ON above.name = own.parent
    """)
    labels = dict(tables.rows("SELECT name, label FROM relations"))
    return {
        name: ours[name].roots.union(*(roots(labels[kin]) for kin in family if kin in labels))
        for name, family in rows
        if name in ours
    }


def _profiles(tables: Tables, facts: str, column: str) -> dict[str, list[Profile]]:
    """Of subjects and of objects, by our own classes, so the reference needs no types."""
    profiles: dict[str, list[Profile]] = defaultdict(lambda: [Counter(), Counter()])
    for position, side in enumerate(("subject", "object")):
        for name, kind, count in tables.rows(f"""
            SELECT {column}, class, count(*) FROM {facts} JOIN entity_classes ON entity = {side}
            GROUP BY ALL
        """):
            profiles[name][position][CLASSES[kind].lineage[0] if kind in CLASSES else kind] += count
    return profiles


def _fit(sides: list[Profile], others: list[Profile]) -> float | None:
    """On the worse side, the share of the arguments whose class is usual among the others."""
    if not all(sides + others):
        return None
    return min(
        sum(side[name] for name, n in other.items() if n >= _USUAL_CLASS * other.total())
        / side.total()
        for side, other in zip(sides, others, strict=True)
    )
