"""What either method hands on: statements grouped into usages, and usages into synsets."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from kgbuild.relations.core import CoreRelation, Tense, Value

Classes = tuple[str | None, str | None]
"""Of a subject and an object; None where it is unknown, or where any will do."""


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
    was_label: bool
    """The phrase labelled a relation in the last build."""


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
    def is_field(self) -> bool:
        """Whether its label is the name of a field."""
        return any(usage.is_field and usage.phrase == self.label for usage, _ in self.members)

    @property
    def uses(self) -> int:
        return total_uses(self.members)


def total_uses(members: Iterable[Member]) -> int:
    return sum(member.usage.uses for member in members)
