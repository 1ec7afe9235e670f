"""No two relations share a label or a name: what tells them apart is added to the smaller."""

from collections.abc import Iterator, Sequence
from itertools import count

from kgbuild.relations.core import Core, CoreRelation
from kgbuild.relations.domains import argument_classes
from kgbuild.relations.naming import full_name, qualified
from kgbuild.relations.synset import Synset

_VALUES = {"date": "date", "number": "number", "string": "text"}


def distinct_labels(synsets: Sequence[Synset], core: Core) -> list[tuple[str, str]]:
    """Each label, and the name that goes with it. Give the largest synsets first."""
    taken: dict[str, CoreRelation | Synset] = {r.label: r for r in core.relations.values()}
    found = {}
    for synset in sorted(synsets, key=_is_prose_about_a_value):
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
            taken[label] = synset
        found[synset] = label, synset.name if synset.renamed else name
    return [found[synset] for synset in synsets]


def candidate_names(synset: Synset, wanted: str, core: Core) -> Iterator[str]:
    """The names to try, best first. They never run out."""
    yield wanted
    if wanted == synset.name and synset.members and not synset.members[0].usage.is_field:
        yield full_name(synset.label)
    rival = core.relations.get(wanted)
    yield from (qualified(wanted, qualifier) for qualifier in _qualifiers(synset, rival, core))


def _is_prose_about_a_value(synset: Synset) -> bool:
    """Its name already says "date", so it can best afford to have that in its label."""
    return synset.value != "entity" and not any(m.usage.is_field for m in synset.members)


def _taken(rival: CoreRelation | Synset | None) -> list[list[str]]:
    """The classes of its subjects, and of its objects."""
    if isinstance(rival, Synset):
        return [list(filter(None, side)) for side in argument_classes(rival.members)]
    return [list(rival.subjects), list(rival.objects)] if rival else [[], []]


def _qualifiers(synset: Synset, rival: CoreRelation | Synset | None, core: Core) -> Iterator[str]:
    """Its kind of value, or a class of all its objects or all its subjects that its rival lacks."""
    classes = core.classes
    if synset.value != "entity":
        yield _VALUES[synset.value]
    subjects, objects = argument_classes(synset.members)
    for prefix, side, theirs in zip(
        ("", "of "), (objects, subjects), _taken(rival)[::-1], strict=True
    ):
        shared = classes.shared(name for name in side if name)
        tops = [name for name in shared if not classes[name].parent]
        for name in (*tops[:1], *shared[:1]):
            if not any(classes.is_within(t, name) or classes.is_within(name, t) for t in theirs):
                yield prefix + classes[name].label
    yield "other"
    yield from (f"other {number}" for number in count(2))
