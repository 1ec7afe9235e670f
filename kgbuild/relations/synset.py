"""What either method hands on: statements grouped into usages, and usages into synsets."""

from collections.abc import Iterable
from dataclasses import dataclass
from sys import intern
from typing import Literal, NamedTuple

from kgbuild.tables import Tables

Value = Literal["entity", "date", "number"]
"""What a relation's objects are."""

Classes = tuple[str | None, str | None]
"""Of a subject and an object; None where it is unknown, or where any will do."""

_VALUE = """CASE WHEN datatype IS NULL THEN 'entity'
    WHEN datatype IN ('integer', 'decimal') THEN 'number' ELSE 'date' END"""


class Usage(NamedTuple):
    """The statements of one phrase whose arguments have the same classes."""

    id: int
    phrase: str
    value: Value
    subject_class: str | None
    object_class: str | None
    sense: int
    """The synset that the paper's disambiguation chose; 0 in the default method."""
    uses: int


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
    concept: str = ""
    """What its senses share. `general` and `converse` are concepts too."""
    general: tuple[str, ...] = ()
    """The concepts that follow from it, nearest first."""
    converse: str = ""
    """Its own concept if it is symmetric."""
    expected: Classes = (None, None)
    """What the lexicon says of its domain and range."""
    renamed: bool = False
    """The user chose the name."""
    unused_phrases: tuple[str, ...] = ()
    """Phrases of the synset whose statements all went to other synsets."""

    @property
    def value(self) -> Value:
        return self.members[0].usage.value

    @property
    def uses(self) -> int:
        return total_uses(self.members)


def total_uses(members: Iterable[Member]) -> int:
    return sum(member.usage.uses for member in members)


def read_usages(tables: Tables, senses: str | None = None) -> list[Usage]:
    """The usages in a fixed order; `_usage_of(statement, usage)` then says which a statement has.

    `senses` names a table of (statement, sense).
    """
    keys = "phrase, value, subject_class, object_class, sense"
    tables.engine.execute(
        f"""CREATE OR REPLACE TABLE _keyed AS
        SELECT id AS statement, phrase, {_VALUE} AS value,
            s.class AS subject_class, o.class AS object_class, {"sense" if senses else 0} AS sense
        FROM statements {f"JOIN {senses} ON statement = id" if senses else ""}
        LEFT JOIN entity_classes s ON s.entity = subject
        LEFT JOIN entity_classes o ON o.entity = if(datatype IS NULL, object, NULL);
        CREATE OR REPLACE TABLE _usages AS
        SELECT row_number() OVER (ORDER BY {keys}) - 1 AS usage, {keys}, count(*) AS uses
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
