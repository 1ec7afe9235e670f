"""What either method hands on: statements grouped into usages, and usages into synsets."""

from collections.abc import Iterable
from dataclasses import dataclass
from sys import intern
from typing import NamedTuple

from kgbuild.relations.core import CoreRelation, Tense, Value
from kgbuild.tables import Tables

Classes = tuple[str | None, str | None]
"""Of a subject and an object; None where it is unknown, or where any will do."""

_VALUE = """CASE WHEN datatype IS NULL THEN 'entity' WHEN datatype = 'string' THEN 'string'
    WHEN datatype IN ('integer', 'decimal') THEN 'number' ELSE 'date' END"""

_TENSE = """CASE WHEN until IS NOT NULL THEN 'past'
    WHEN origin <> 'prose' AND named_relation IS NULL THEN nullif(tense, '') END"""

# "Drums" of "drums, samples (1990-present)". A role that has ended says nothing of the present.
_ROLE = r"""CASE WHEN origin <> 'prose'
    AND (tense = 'past' OR NOT regexp_matches(qualifier, '^[^(]*\([^)]*\d\)'))
    THEN trim(regexp_extract(lower(qualifier), '^[a-z ]{1,30}')) END"""


class Usage(NamedTuple):
    """The statements of one phrase whose arguments have the same classes."""

    id: int
    phrase: str
    value: Value
    subject_class: str | None
    object_class: str | None
    sense: int
    """The synset that the paper's disambiguation chose; 0 in the default method."""
    unit: str | None
    is_field: bool
    """The phrase is from a page's structure, not from prose."""
    tense: Tense
    """What is known of it beside the phrase."""
    relation: str | None
    """The core relation that the statements name."""
    role: str | None
    """What the note on a field's value starts with."""
    uses: int
    arguments: tuple[int, int]
    """How many distinct subjects and objects they have."""


class Member(NamedTuple):
    usage: Usage
    reversed: bool = False
    """The relation runs from the phrase's object to its subject."""

    @property
    def classes(self) -> Classes:
        """The classes of the relation's subject and object."""
        pair = self.usage.subject_class, self.usage.object_class
        return (pair[1], pair[0]) if self.reversed else pair

    def turned(self, turn: bool = True) -> "Member":
        return Member(self.usage, not self.reversed) if turn else self


@dataclass(slots=True, eq=False)
class Synset:
    """A relation in the making."""

    label: str
    name: str
    """The name that it would like; another relation may have a better claim."""
    members: list[Member]
    """None at all if it is a core relation that others only entail."""
    core: CoreRelation | None = None
    """The core relation that it is."""
    under: CoreRelation | None = None
    """Or else the one that it entails."""
    concept: str = ""
    """What the senses of its wording share."""
    general: tuple[str, ...] = ()
    """The concepts that follow from it, nearest first."""
    renamed: bool = False
    """The user chose the name."""
    unused_phrases: tuple[str, ...] = ()
    """Phrases of the synset whose statements all went to other synsets."""

    @property
    def value(self) -> Value:
        return self.core.value if self.core else self.members[0].usage.value

    @property
    def unit(self) -> str | None:
        return self.core.unit if self.core else self.members[0].usage.unit

    @property
    def uses(self) -> int:
        return total_uses(self.members)


def total_uses(members: Iterable[Member]) -> int:
    return sum(member.usage.uses for member in members)


def read_usages(tables: Tables, senses: str | None = None) -> list[Usage]:
    """The usages in a fixed order; `_usage_of(statement, usage)` then says which a statement has.

    `senses` names a table of (statement, sense).
    """
    keys = ", ".join(Usage._fields[1:-2])
    tables.engine.execute(
        f"""CREATE OR REPLACE TABLE _keyed AS
        SELECT id AS statement, subject, object, phrase, {_VALUE} AS value,
            s.class AS subject_class, o.class AS object_class, {"sense" if senses else 0} AS sense,
            unit, origin NOT IN ('prose', 'user') AS is_field,
            {_TENSE} AS tense, named_relation AS relation, {_ROLE} AS role
        FROM statements {f"JOIN {senses} ON statement = id" if senses else ""}
        LEFT JOIN entity_classes s ON s.entity = subject
        LEFT JOIN entity_classes o ON o.entity = if(datatype IS NULL, object, NULL);
        CREATE OR REPLACE TABLE _usages AS
        SELECT row_number() OVER (ORDER BY {keys}) - 1 AS usage, {keys}, count(*) AS uses,
            (count(DISTINCT subject), count(DISTINCT object)) AS arguments
        FROM _keyed GROUP BY {keys};
        CREATE OR REPLACE TABLE _usage_of AS
        SELECT statement, usage FROM _keyed k JOIN _usages u
        ON {" AND ".join(f"k.{key} IS NOT DISTINCT FROM u.{key}" for key in keys.split(", "))};
        DROP TABLE _keyed"""
    )
    return [
        Usage._make([intern(cell) if type(cell) is str else cell for cell in row])
        for row in tables.rows("FROM _usages ORDER BY usage")
    ]
