"""Subproperties, inverses and symmetry, and the domains and ranges that stay true under them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from kgbuild.relations.core import Core, CoreRelation
from kgbuild.relations.default import core_synset
from kgbuild.relations.domains import domain_and_range
from kgbuild.relations.pairs import Overlap
from kgbuild.relations.senses import fit
from kgbuild.relations.synset import Classes, Member, Synset

CONVERSE_PAIRS = 10
CONVERSE_SHARE = 0.8
"""A corpus shows an inverse or a symmetry by stating this many pairs, and this share, both ways."""

Overlaps = Mapping[tuple[int, int, bool], Overlap]


@dataclass(slots=True)
class Axioms:
    """Of one synset. Others are given by their numbers."""

    classes: Classes = (None, None)
    parents: list[int] = field(default_factory=list)
    """The nearest first."""
    inverse: int | None = None
    """Its own number if it is symmetric."""
    core: int | None = None
    """The nearest core relation at or above it."""


def settle_core(synsets: list[Synset], core: Core) -> None:
    """Add the core relations that the others entail.

    One that overrides gave arguments which it does not take is no longer that core relation.
    """
    for synset in synsets:
        relation = synset.core or synset.under
        if relation and not _takes(relation, synset, core):
            synset.core = synset.under = None
    known = {synset.core.name for synset in synsets if synset.core}
    for synset in synsets:  # which grows
        own = synset.core
        entailed = (*own.parents, own.converse) if own else (synset.under and synset.under.name,)
        for name in entailed:
            if name and name not in known:
                known.add(name)
                synsets.append(core_synset(core.relations[name], []))


def find_axioms(synsets: Sequence[Synset], overlaps: Overlaps, core: Core) -> list[Axioms]:
    """Give the largest synsets first. `overlaps` are the entity pairs that they share."""
    numbers = {synset.core.name: i for i, synset in enumerate(synsets) if synset.core}
    senses: defaultdict[str, list[int]] = defaultdict(list)
    for number, synset in enumerate(synsets):
        senses[synset.concept].append(number)
    axioms = []
    for number, synset in enumerate(synsets):
        if own := synset.core:
            parents, inverse = [numbers[n] for n in own.parents], numbers.get(own.converse or "")
            axioms.append(Axioms((own.domain, own.range), parents, inverse, number))
            continue
        above = numbers[synset.under.name] if synset.under else None
        wider = (other for concept in synset.general for other in senses.get(concept, ()))
        parent = next((i for i in wider if synsets[i].under is synset.under), above)
        axioms.append(Axioms(parents=[] if parent is None else [parent], core=above))
    for a, b in _stated_both_ways(overlaps):
        if all(axioms[i].inverse is None and axioms[i].core is None for i in (a, b)):
            axioms[a].inverse, axioms[b].inverse = b, a
    _find_classes(synsets, axioms, core)
    return axioms


def entailed(number: int, axioms: Sequence[Axioms]) -> list[tuple[int, bool]]:
    """Every other relation in which a fact of this one also holds, and whether turned round."""
    found = [(number, False)]
    for current, turned in found:
        own = axioms[current]
        for other, way in (*((i, turned) for i in own.parents), (own.inverse, not turned)):
            if other is not None and (other, way) not in found:
                found.append((other, way))
    return found[1:]


def _takes(relation: CoreRelation, synset: Synset, core: Core) -> bool:
    return all(fit(member, relation, core.classes) for member in synset.members)


def _stated_both_ways(overlaps: Overlaps) -> Iterator[tuple[int, int]]:
    for (a, b, opposite), overlap in overlaps.items():
        if opposite and overlap.pairs >= max(CONVERSE_PAIRS, CONVERSE_SHARE * max(overlap.sizes)):
            yield a, b


def _find_classes(synsets: Sequence[Synset], axioms: Sequence[Axioms], core: Core) -> None:
    """A domain must also hold the subjects that a reasoner will bring from other relations."""
    inferred: defaultdict[int, list[Member]] = defaultdict(list)
    for number, synset in enumerate(synsets):
        for other, turned in entailed(number, axioms):
            if _is_left_to_the_facts(synsets[other]):
                inferred[other] += (member.turned(turned) for member in synset.members)
    for number, synset in enumerate(synsets):
        if _is_left_to_the_facts(synset):
            above = synset.core or synset.under
            defined = (above.domain, above.range) if above else (None, None)
            members = [*synset.members, *inferred.get(number, ())]
            found = domain_and_range(members, defined, core.classes)
            axioms[number].classes = _listed(found, synset.core, core) if synset.core else found


def _is_left_to_the_facts(synset: Synset) -> bool:
    """Where a core relation takes several classes, a graph may have use for only one."""
    return not synset.core or max(len(synset.core.subjects), len(synset.core.objects)) > 1


def _listed(found: Classes, own: CoreRelation, core: Core) -> Classes:
    """A core relation gets no class that its definition does not name."""
    subject, object_ = (
        next((name for name in taken if core.classes.is_within(shown, name)), defined)
        for shown, taken, defined in zip(
            found, (own.subjects, own.objects), (own.domain, own.range), strict=True
        )
    )
    return subject, object_
