"""No two relations share a label or a name: what tells them apart is added to the smaller."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from kgbuild.relations.core import Core
from kgbuild.relations.domains import argument_classes
from kgbuild.relations.naming import full_name, qualified
from kgbuild.relations.synset import Synset

_VALUES = {"date": "date", "number": "number", "string": "text"}

Taken = tuple[Iterable[str], Iterable[str]]
"""The classes of the subjects and of the objects of the relation that has a label."""


def distinct_labels(synsets: Sequence[Synset], core: Core) -> list[tuple[str, str]]:
    """Each label, and the name that goes with it. Give the largest synsets first."""
    taken: dict[str, Taken] = {r.label: (r.subjects, r.objects) for r in core.relations.values()}
    found = {}
    for synset in sorted(synsets, key=lambda synset: synset.value != "entity"):
        label, name = synset.label, synset.name
        if synset.unit:
            label = f"{label} ({synset.unit})"
        if not (synset.core and synset.label == synset.core.label):
            name = qualified(name, f"in {synset.unit}") if synset.unit and not synset.core else name
            if label in taken:
                options = _qualifiers(synset, taken[label], core)
                qualifier = next(each for each in options if f"{label} ({each})" not in taken)
                label = f"{label} ({qualifier})"
                name = name if name.lower().endswith(qualifier) else qualified(name, qualifier)
            subjects, objects = (filter(None, side) for side in argument_classes(synset.members))
            taken[label] = list(subjects), list(objects)
        found[synset] = label, synset.name if synset.renamed else name
    return [found[synset] for synset in synsets]


def candidate_names(synset: Synset, wanted: str, core: Core) -> Iterator[str]:
    """The names to try, best first. They never run out."""
    yield wanted
    if wanted == synset.name and synset.members and not synset.members[0].usage.is_field:
        yield full_name(synset.label)
    rival = core.relations.get(wanted)
    taken = (rival.subjects, rival.objects) if rival else ((), ())
    yield from (qualified(wanted, qualifier) for qualifier in _qualifiers(synset, taken, core))


def _qualifiers(synset: Synset, rival: Taken, core: Core) -> Iterator[str]:
    """Its kind of value, or a class of all its objects or all its subjects that its rival lacks."""
    classes = core.classes
    if synset.value != "entity":
        yield _VALUES[synset.value]
    subjects, objects = argument_classes(synset.members)
    for prefix, side, theirs in (("", objects, rival[1]), ("of ", subjects, rival[0])):
        shared = classes.shared(name for name in side if name)
        tops = [name for name in shared if not classes[name].parent]
        for name in (*tops[:1], *shared[:1]):
            if not any(classes.is_within(t, name) or classes.is_within(name, t) for t in theirs):
                yield prefix + classes[name].label
    yield "other"
    yield from (f"other {number}" for number in count(2))
