"""Domains and ranges as axioms: the narrowest class that a relation's typed arguments obey."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from kgbuild.classes import CLASSES, top_class
from kgbuild.relations.synset import Classes, Member

# A reasoner gives the class to the arguments that have none, so it takes several that have it.
TYPED_FOR_TOP_CLASS = 2
TYPED_FOR_SUBCLASS = 10


def domain_and_range(members: Iterable[Member], expected: Classes = (None, None)) -> Classes:
    """None stands for owl:Thing."""
    subjects: Counter[str | None] = Counter()
    objects: Counter[str | None] = Counter()
    for member in members:
        subject, object_ = member.classes
        subjects[subject] += member.usage.uses
        objects[object_] += member.usage.uses
    return obeyed_class(subjects, expected[0]), obeyed_class(objects, expected[1])


def obeyed_class(arguments: Counter[str | None], expected: str | None = None) -> str | None:
    """`expected` is a top class that needs no evidence, so long as there is none against it.

    >>> obeyed_class(Counter({"Album": 9, "Song": 3})), obeyed_class(Counter({"Album": 2, None: 1}))
    ('MusicalWork', 'Work')
    """
    untyped = arguments[None]
    typed = arguments.total() - untyped
    shared = common_lineage(frozenset(name for name in arguments if name))
    if untyped and (typed < TYPED_FOR_TOP_CLASS or typed < untyped / 2):
        return expected if not typed or expected in shared else None
    if untyped and (typed < TYPED_FOR_SUBCLASS or typed < 4 * untyped):
        shared = shared[:1]
    return shared[-1] if shared else None


@cache
def common_lineage(names: frozenset[str]) -> tuple[str, ...]:
    """The classes that hold all of these, from the top down."""
    levels = zip(*(CLASSES[name].lineage for name in names), strict=False)
    return tuple(level[0] for level in levels if len(set(level)) == 1)


def is_within(name: str | None, wider: str | None) -> bool:
    """Whether all of one class is in another. None stands for owl:Thing."""
    return wider is None or (name is not None and wider in CLASSES[name].lineage)


@cache
def top_classes(classes: Classes) -> Classes:
    subject, object_ = classes
    return subject and top_class(subject), object_ and top_class(object_)
