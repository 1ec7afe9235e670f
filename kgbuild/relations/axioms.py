"""Subproperties, inverses and symmetry, and the domains and ranges that stay true under them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from kgbuild.relations.domains import domain_and_range, is_within, top_classes
from kgbuild.relations.pairs import Overlap
from kgbuild.relations.synset import Classes, Member, Synset

CONVERSE_PAIRS = 10
CONVERSE_SHARE = 0.8
"""A corpus shows an inverse or a symmetry by stating this many pairs, and this share, both ways."""


@dataclass(slots=True)
class Axioms:
    """Of one synset. Others are given by their numbers."""

    classes: Classes
    parent: int | None = None
    inverse: int | None = None
    """Its own number if it is symmetric."""


def find_axioms(
    synsets: Sequence[Synset], overlaps: Mapping[tuple[int, int, bool], Overlap]
) -> list[Axioms]:
    """Give the largest synsets first. `overlaps` are the entity pairs that they share."""
    axioms = [Axioms(domain_and_range(synset.members, synset.expected)) for synset in synsets]
    senses: defaultdict[str, list[int]] = defaultdict(list)
    for number, synset in enumerate(synsets):
        if synset.concept:
            senses[synset.concept].append(number)

    def takes(number: int, members: Iterable[Member]) -> bool:
        """Whether the members would leave that synset's domain and range in their top classes."""
        tops = top_classes(axioms[number].classes)
        return all(
            name is None or is_within(name, top)
            for member in members
            for name, top in zip(member.classes, tops, strict=True)
        )

    for number, synset in enumerate(synsets):
        options = (other for concept in synset.general for other in senses.get(concept, ()))
        fitting = (i for i in options if synsets[i].value == synset.value)
        axioms[number].parent = next((i for i in fitting if takes(i, synset.members)), None)

    listed = ((i, j) for i, s in enumerate(synsets) for j in senses.get(s.converse, ()))
    for a, b in (*listed, *_stated_both_ways(overlaps)):
        free = axioms[a].inverse is None and axioms[b].inverse is None
        if free and all(takes(i, _turned(synsets[j].members)) for i, j in ((a, b), (b, a))):
            axioms[a].inverse, axioms[b].inverse = b, a
    _widen(synsets, axioms)
    return axioms


def _stated_both_ways(overlaps: Mapping[tuple[int, int, bool], Overlap]) -> list[tuple[int, int]]:
    return [
        (a, b)
        for (a, b, opposite), overlap in overlaps.items()
        if opposite and overlap.pairs >= max(CONVERSE_PAIRS, CONVERSE_SHARE * max(overlap.sizes))
    ]


def _widen(synsets: Sequence[Synset], axioms: Sequence[Axioms]) -> None:
    """A domain must also hold the subjects that a reasoner will bring from other relations."""
    inferred: defaultdict[int, list[Member]] = defaultdict(list)
    for number, synset in enumerate(synsets):
        for other, turned in _entailed(number, axioms):
            inferred[other] += _turned(synset.members) if turned else synset.members
    for number, members in inferred.items():
        synset = synsets[number]
        axioms[number].classes = domain_and_range([*synset.members, *members], synset.expected)


def _entailed(number: int, axioms: Sequence[Axioms]) -> list[tuple[int, bool]]:
    """Every other relation in which a fact of this one also holds, and whether turned round."""
    found = [(number, False)]
    for current, turned in found:
        steps = (axioms[current].parent, turned), (axioms[current].inverse, not turned)
        found += [(i, way) for i, way in steps if i is not None and (i, way) not in found]
    return found[1:]


def _turned(members: Iterable[Member]) -> Iterator[Member]:
    return (member.turned() for member in members)
