"""One wording in several relations: each usage goes where its arguments' classes belong."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache

from kgbuild.relations.domains import is_within, top_classes
from kgbuild.relations.lexicon import Sense
from kgbuild.relations.synset import Classes, Member, total_uses

SENSE_USES = 10
"""What a pair of classes needs to be a sense of a wording that the lexicon does not know."""

PRECEDENTS = 5
PRECEDENT_SHARE = 0.8
"""An argument of unknown class follows the others, if this many and this share of them agree."""


class Fit(IntEnum):
    NO = 0
    MAYBE = 1
    YES = 2


def choose_senses(
    members: Sequence[Member], senses: Sequence[Sense]
) -> Iterator[tuple[Member, Sense | None]]:
    """The lexicon's sense for each usage of a wording, or None where none fits."""
    fits = [[_fit(member, sense) for sense in senses] for member in members]
    precedents: defaultdict[Classes, Counter[Sense | None]] = defaultdict(Counter)
    doubtful = []
    for member, row in zip(members, fits, strict=True):
        if Fit.YES in row or Fit.MAYBE not in row:
            chosen = senses[row.index(Fit.YES)] if Fit.YES in row else None
            for classes in _with_unknowns(top_classes(member.classes)):
                precedents[classes][chosen] += member.usage.uses
            yield member, chosen
        else:
            doubtful.append((member, [s for s, fit in zip(senses, row, strict=True) if fit]))
    for member, possible in doubtful:
        votes = precedents[top_classes(member.classes)]
        usual = [sense for sense in (*possible, None) if _is_usual(votes[sense], votes.total())]
        unmarked = [sense for sense in possible if not sense.needs_classes]
        yield member, usual[0] if usual else max(unmarked, key=votes.__getitem__, default=None)


def split_by_classes(members: Sequence[Member]) -> list[tuple[Classes, list[Member]]]:
    """The senses of a wording outside the lexicon, the largest first, each with its classes.

    The usages that fit none of them make one more, whose classes are (None, None).
    """
    if total_uses(members) < SENSE_USES or members[0].usage.value != "entity":
        return [((None, None), list(members))]
    votes: defaultdict[Classes, Counter[Classes]] = defaultdict(Counter)
    for member in members:
        own = top_classes(member.classes)
        if all(own):
            for classes in _with_unknowns(own):
                votes[classes][own] += member.usage.uses
    senses: defaultdict[Classes, list[Member]] = defaultdict(list)
    for member in members:
        precedents = votes[top_classes(member.classes)]
        [(usual, count)] = precedents.most_common(1) or [((None, None), 0)]
        is_sense = (
            count >= PRECEDENT_SHARE * precedents.total() and votes[usual][usual] >= SENSE_USES
        )
        senses[usual if is_sense else (None, None)].append(member)
    return sorted(senses.items(), key=lambda sense: -total_uses(sense[1]))


def _is_usual(count: int, total: int) -> bool:
    return count >= max(PRECEDENTS, PRECEDENT_SHARE * total)


def _with_unknowns(classes: Classes) -> set[Classes]:
    """What a usage would show of these classes if some were unknown."""
    return {classes, (classes[0], None), (None, classes[1]), (None, None)}


def _fit(member: Member, sense: Sense) -> Fit:
    subject, object_ = member.turned(sense.reversed).classes
    return min(_side_fit(subject, sense.entry.subjects), _side_fit(object_, sense.entry.objects))


@cache
def _side_fit(name: str | None, allowed: tuple[str, ...]) -> Fit:
    if not allowed or any(is_within(name, wider) for wider in allowed):
        return Fit.YES
    return Fit.MAYBE if any(is_within(narrower, name) for narrower in allowed) else Fit.NO
