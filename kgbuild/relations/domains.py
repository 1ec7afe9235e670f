"""Domains and ranges that facts support: the narrowest class that the typed arguments obey."""

from collections import Counter
from collections.abc import Iterable, Sequence

from kgbuild.classes import Hierarchy
from kgbuild.relations.synset import Classes, Member, total_uses

# A reasoner gives the class to every argument, so it takes many distinct ones that have it.
TYPED_FOR_TOP_CLASS = 5
TYPED_FOR_SUBCLASS = 20


def argument_classes(members: Iterable[Member]) -> tuple[Counter[str | None], Counter[str | None]]:
    """How many subjects, and how many objects, have each class."""
    sides: tuple[Counter[str | None], Counter[str | None]] = Counter(), Counter()
    for member in members:
        counts = member.usage.arguments[:: -1 if member.reversed else 1]
        for side, name, count in zip(sides, member.classes, counts, strict=True):
            side[name] += count
    return sides


def domain_and_range(members: Sequence[Member], defined: Classes, classes: Hierarchy) -> Classes:
    """None stands for owl:Thing. `defined` holds where the facts show no narrower class."""
    if total_uses(members) < TYPED_FOR_TOP_CLASS:
        return defined
    found = (obeyed_class(side, classes) for side in argument_classes(members))
    subject, object_ = (
        own if classes.is_within(own, wider) else wider
        for own, wider in zip(found, defined, strict=True)
    )
    return subject, object_


def obeyed_class(arguments: Counter[str | None], classes: Hierarchy) -> str | None:
    """
    >>> from kgbuild.classes import CLASSES
    >>> [obeyed_class(Counter({"Album": n, "Song": 1}), CLASSES) for n in (30, 9, 2)]
    ['MusicalWork', 'Work', None]
    """
    untyped = arguments[None]
    typed = arguments.total() - untyped
    if typed < max(TYPED_FOR_TOP_CLASS, 2 * untyped):
        return None
    shared = classes.shared(name for name in arguments if name)
    if typed < max(TYPED_FOR_SUBCLASS, 10 * untyped):
        shared = [name for name in shared if not classes[name].parent]
    return next(iter(shared), None)
