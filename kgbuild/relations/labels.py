"""No two relations share a label: all but one say in brackets what tells them apart.

The core keeps its labels, and otherwise the largest has the plain one: "entered", and beside it
"entered (school)".
"""

from collections.abc import Iterator
from itertools import count, groupby
from operator import itemgetter
from typing import NamedTuple

from kgbuild.relations.core import Core, CoreRelation, Value
from kgbuild.relations.naming import full_name, qualified
from kgbuild.tables import Tables

_VALUES = {"date": "date", "number": "number", "string": "text"}
_SAY_NOTHING = ("Concept", "Agent", "Being")

# A relation between entities keeps the plain label, for "(text)" says more than "(entity)" would.
_CONTESTED = """
    WITH stems AS (SELECT *, split_part(label, ' (', 1) AS stem FROM _synsets)
    SELECT stem, synset, label, name, renamed, value, unit, core, under, is_field, object_classes
    FROM stems WHERE unit IS NOT NULL OR stem IN (FROM _reserved)
        OR stem IN (SELECT stem FROM stems GROUP BY stem HAVING count(*) > 1)
    ORDER BY stem, core IS NULL, value <> 'entity', synset
"""

_LABELS = """
    SELECT synset, coalesce(changed.label, own.label) AS label,
        coalesce(changed.name, own.name) AS wanted
    FROM _synsets AS own LEFT JOIN _changed AS changed USING (synset)
"""


class _Draft(NamedTuple):
    synset: int
    label: str
    name: str
    renamed: bool
    value: Value
    unit: str | None
    core: str | None
    under: str | None
    is_field: bool
    objects: list[str]


def distinguish_labels(tables: Tables, core: Core) -> None:
    """Make `_labels(synset, label, wanted)`, the last being the name that goes with the label."""
    tables.scratch("_reserved", "label VARCHAR", ((r.label,) for r in core.relations.values()))
    tables.scratch("_changed", "synset INT, label VARCHAR, name VARCHAR", _changed(tables, core))
    tables.engine.execute(f"CREATE OR REPLACE TABLE _labels AS {_LABELS}")


def other_names(label: str, name: str, value: Value, is_field: bool) -> list[str]:
    """For a relation whose name is taken, the best first.

    >>> other_names("was written by", "writtenBy", "entity", is_field=False)
    ['wasWrittenBy', 'writtenBy_general']
    >>> other_names("known for", "knownFor", "string", is_field=True)
    ['knownForText']
    """
    if value != "entity":
        return [_of_value(name, value), *[full_name(label)] * (not is_field)]
    longer = [full_name(label)] if not is_field and full_name(label) != name else []
    return [*longer, f"{name}_general"]


def _of_value(name: str, value: Value) -> str:
    kind = _VALUES[value]
    return name if name.lower().endswith(kind) else qualified(name, kind)


def _changed(tables: Tables, core: Core) -> Iterator[tuple[int, str, str]]:
    reserved = {relation.label: relation for relation in core.relations.values()}
    for _, rows in groupby(tables.rows(_CONTESTED), itemgetter(0)):
        taken: dict[str, _Draft | CoreRelation] = {}
        for draft in (_Draft._make(row[1:]) for row in rows):
            label, name = draft.label, draft.name
            if draft.unit:
                label = f"{label} ({draft.unit})"
                name = name if draft.core else qualified(name, f"in {draft.unit}")
            owner = reserved.get(draft.label)
            if owner and owner.name != draft.core and draft.unit in (None, owner.unit):
                taken.setdefault(label, owner)
            if label in taken:
                options = _distinctions(draft, name, taken[label], core)
                label, name = next(
                    (longer, wanted)
                    for words, wanted in options
                    if (longer := f"{label} ({words})") not in taken
                )
            taken[label] = draft
            yield draft.synset, label, draft.name if draft.renamed else name


def _distinctions(
    draft: _Draft, name: str, rival: _Draft | CoreRelation, core: Core
) -> Iterator[tuple[str, str]]:
    """What to put in brackets, each with the name that goes with it. They never run out."""
    if telling := _telling_class(draft, rival, core):
        yield telling, qualified(name, telling)
    if draft.value not in ("entity", rival.value):
        yield _VALUES[draft.value], _of_value(name, draft.value)
    if draft.under:
        yield core.relations[draft.under].label, f"{name}_{draft.under}"
    else:
        yield "general sense", other_names(draft.label, name, draft.value, draft.is_field)[0]
    yield from ((f"sense {number}", f"{name}{number}") for number in count(2))


def _telling_class(draft: _Draft, rival: _Draft | CoreRelation, core: Core) -> str | None:
    """A class that holds all its objects, and none of its rival's. The wider lasts the longer."""
    within = core.classes.is_within
    comparable = draft.under or rival.objects or rival.value != "entity"
    for name in reversed(core.classes.shared(draft.objects)):
        clashes = (
            within(other, name) or (isinstance(rival, CoreRelation) and within(name, other))
            for other in rival.objects
        )
        if name not in _SAY_NOTHING and comparable and not any(clashes):
            return core.classes[name].label
    return None
