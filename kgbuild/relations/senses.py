"""One wording in several relations: each usage goes where its arguments' classes belong."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum

from kgbuild.classes import Hierarchy
from kgbuild.language.word_lists import word_list
from kgbuild.relations.core import CoreRelation
from kgbuild.relations.meanings import Sense
from kgbuild.relations.synset import Classes, Member, Usage

PRECEDENTS = 5
PRECEDENT_SHARE = 0.8
"""An argument of unknown class follows the others, if this many and this share of them agree."""

_COUNTED = word_list("relations.counted")


class Fit(IntEnum):
    NO = 0
    MAYBE = 1
    YES = 2


def choose_senses(
    members: Sequence[Member], tiers: Iterable[Sequence[Sense]], classes: Hierarchy
) -> Iterator[tuple[Member, Sense | None]]:
    """The sense of each usage, from the first tier that has one for it, or else None."""
    left = dict.fromkeys(members)
    for senses in tiers:
        for member, sense in _choose(members, senses, classes):
            if sense and member in left:
                del left[member]
                yield member, sense
        if not left:
            break
    yield from ((member, None) for member in left)


def fit(member: Member, relation: CoreRelation, classes: Hierarchy) -> Fit:
    """Whether a relation takes these arguments and this unit."""
    if member.usage.value != relation.value or not has_unit(member.usage, relation):
        return Fit.NO
    sides = zip(member.classes, (relation.subjects, relation.objects), strict=True)
    return min(_side_fit(name, allowed, classes) for name, allowed in sides)


def has_unit(usage: Usage, relation: CoreRelation) -> bool:
    return (None if usage.unit in _COUNTED else usage.unit) == relation.unit


def _choose(
    members: Sequence[Member], senses: Sequence[Sense], classes: Hierarchy
) -> Iterator[tuple[Member, Sense | None]]:
    precedents: defaultdict[Classes, Counter[Sense | None]] = defaultdict(Counter)
    doubtful = []
    for member in members:
        tops = classes.top(member.classes[0]), classes.top(member.classes[1])
        row = [_sense_fit(member.turned(sense.reversed), sense, classes) for sense in senses]
        if Fit.YES in row or (all(member.classes) and Fit.MAYBE not in row):
            chosen = senses[row.index(Fit.YES)] if Fit.YES in row else None
            for known in {tops, (tops[0], None), (None, tops[1]), (None, None)}:
                precedents[known][chosen and chosen.meaning] += member.usage.uses
            yield member, chosen
        else:
            doubtful.append((member, tops, [s for s, f in zip(senses, row, strict=True) if f]))
    for member, tops, possible in doubtful:
        votes = precedents[tops] or precedents[None, None]
        usual = [sense for sense in (*possible, None) if _is_usual(sense, votes)]
        unmarked = [sense for sense in possible if not _needs_precedent(member, sense, classes)]
        unmarked.sort(key=lambda sense: -votes[sense.meaning])
        yield member, next(iter(usual or unmarked), None)


def _needs_precedent(member: Member, sense: Sense, classes: Hierarchy) -> bool:
    own = member.turned(sense.reversed).classes
    return sense.needs_classes or not all(map(classes.is_within, own, sense.required))


def _is_usual(sense: Sense | None, votes: Counter[Sense | None]) -> bool:
    """A long wording has few uses, but seldom two meanings."""
    needed = 1 if sense and sense.narrower else PRECEDENTS
    return votes[sense and sense.meaning] >= max(needed, PRECEDENT_SHARE * votes.total())


def _sense_fit(member: Member, sense: Sense, classes: Hierarchy) -> Fit:
    """A narrower wording's argument of unknown class may have the class that it requires."""
    sides = zip(member.classes, sense.required, strict=True)
    unmet = {name for name, required in sides if not classes.is_within(name, required)}
    if not unmet:
        return fit(member, sense.relation, classes)
    unknown = sense.narrower and unmet == {None}
    return min(fit(member, sense.relation, classes), Fit.MAYBE) if unknown else Fit.NO


def _side_fit(name: str | None, allowed: tuple[str, ...], classes: Hierarchy) -> Fit:
    if not allowed or any(classes.is_within(name, wider) for wider in allowed):
        return Fit.YES
    return Fit.MAYBE if any(classes.is_within(narrower, name) for narrower in allowed) else Fit.NO
