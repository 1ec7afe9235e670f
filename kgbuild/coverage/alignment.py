"""Which properties of a reference our relations stand for, from shared pairs and from labels."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kgbuild.coverage.results import Alignment, Link
from kgbuild.coverage.scan import Excerpt
from kgbuild.coverage.vocabulary import Term
from kgbuild.coverage.wording import roots, senses
from kgbuild.entities.classes import CLASSES
from kgbuild.tables import Tables

MIN_SUPPORT = 3
LINK_SUPPORT = 5

Pairing = tuple[str, str, bool]
"""A relation's name, a property, and whether one is the inverse of the other."""

Profile = Counter[str]
"""How often each top class fills one side of a relation or a property."""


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
    fit: float
    """The share of the relation's facts whose arguments are of classes that the property takes."""

    @property
    def confidence(self) -> float:
        """A label counts as two pairs for the alignment, and doubt as two against."""
        prior = 2 if self.same_label else 1 if self.shared_word else 0
        return (self.support + prior) / (self.ours_tested + prior + 1)


def align_relations(tables: Tables, ours: Mapping[str, Term], excerpt: Excerpt) -> list[Alignment]:
    """The best supported first. It needs the tables of `overlap`."""
    found = [
        Alignment(
            ours[name].iri,
            iri,
            inverse,
            evidence.support,
            round(evidence.confidence, 3),
            evidence.same_label,
            _link(evidence),
        )
        for (name, iri, inverse), evidence in gather_evidence(tables, ours, excerpt)
        if _is_proposed(evidence)
    ]
    return sorted(found, key=lambda a: (-a.support, a.relation, a.property, a.inverse))


def _is_proposed(evidence: Evidence) -> bool:
    if evidence.fit < 0.6:
        return False
    if evidence.same_label:
        return evidence.confidence >= 0.2
    return evidence.support >= MIN_SUPPORT and evidence.confidence >= 0.6


def _link(evidence: Evidence) -> Link | None:
    if evidence.support < LINK_SUPPORT or evidence.confidence < 0.8 or evidence.fit < 0.9:
        return None
    is_mutual = evidence.support >= 0.7 * evidence.theirs_tested
    return "equivalent" if evidence.same_label and is_mutual else "narrower"


def gather_evidence(
    tables: Tables, ours: Mapping[str, Term], excerpt: Excerpt
) -> Iterator[tuple[Pairing, Evidence]]:
    support = {
        (name, iri, inverse): count
        for name, iri, inverse, count in tables.rows(
            "SELECT relation, property, inverse, count(DISTINCT fact) FROM overlap GROUP BY ALL"
        )
    }
    tested = "SELECT {}, count(DISTINCT {}) FROM overlap GROUP BY ALL"
    ours_tested = dict(tables.rows(tested.format("relation", "fact")))
    theirs_tested = dict(tables.rows(tested.format("property", "id")))
    our_sides = _profiles(tables, "ours", "relation")
    their_sides = _profiles(tables, "theirs", "property")
    labelled = set(_same_labels(ours, theirs_used(tables), excerpt))
    for pairing in support.keys() | labelled:
        name, iri, inverse = pairing
        sides = zip(our_sides[name], their_sides[iri][:: -1 if inverse else 1], strict=True)
        yield (
            pairing,
            Evidence(
                support.get(pairing, 0),
                ours_tested.get(name, 0),
                theirs_tested.get(iri, 0),
                same_label=pairing in labelled,
                shared_word=not roots(excerpt.label(iri)).isdisjoint(ours[name].roots),
                fit=min(_fit(own, other) for own, other in sides),
            ),
        )


def theirs_used(tables: Tables) -> list[str]:
    return [iri for (iri,) in tables.rows("SELECT DISTINCT property FROM theirs")]


def _same_labels(
    ours: Mapping[str, Term], properties: list[str], excerpt: Excerpt
) -> Iterator[Pairing]:
    by_key = defaultdict(list)
    for iri in properties:
        for key, turned in senses(excerpt.label(iri)):
            by_key[key].append((iri, turned))
    for name, term in ours.items():
        for key, turned in term.senses:
            for iri, other in by_key.get(key, ()):
                inverse = turned != other and not term.symmetric
                if term.kinds & excerpt.properties[iri] and ("entity" in term.kinds or not inverse):
                    yield name, iri, inverse


def _profiles(tables: Tables, facts: str, column: str) -> dict[str, tuple[Profile, Profile]]:
    """By our own classes on both sides, so the reference needs no types."""
    profiles: dict[str, tuple[Profile, Profile]] = defaultdict(lambda: (Counter(), Counter()))
    for position, side in enumerate(("subject", "object")):
        for name, kind, count in tables.rows(f"""
            SELECT {column}, class, count(*) FROM {facts} JOIN entity_classes ON entity = {side}
            GROUP BY ALL
        """):
            profiles[name][position][CLASSES[kind].lineage[0] if kind in CLASSES else kind] += count
    return profiles


def _fit(ours: Profile, theirs: Profile) -> float:
    if not ours or not theirs:
        return 1
    taken = (name for name, count in theirs.items() if count >= 0.05 * theirs.total())
    return sum(ours[name] for name in taken) / ours.total()
