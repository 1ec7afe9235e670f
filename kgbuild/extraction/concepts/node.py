"""One side of a statement: an entity, a concept or a value."""

from typing import NamedTuple

from kgbuild.language.literals import Literal
from kgbuild.language.parser import Word
from kgbuild.mentions import names
from kgbuild.mentions.mention import Kind, Mention

SUBJECTS = ("nsubj", "nsubjpass")


class Node(NamedTuple):
    key: str
    """Empty for a literal."""
    label: str
    word: Word
    route: str
    """How it was found, on which its reliability depends."""
    mention: Mention | None = None
    literal: Literal | None = None
    words: tuple[Word, ...] = ()
    """Of an object that is kept as text."""

    @property
    def is_named(self) -> bool:
        return bool(self.mention and self.mention.referent and self.mention.kind != Kind.CONCEPT)

    @property
    def is_person(self) -> bool:
        referent = self.mention and self.mention.referent
        return bool(referent and referent.gender is not None)

    @property
    def is_organisation(self) -> bool:
        referent = self.mention and self.mention.referent
        return bool(
            referent and referent.sort == "organisation" and names.is_business(self.label, "")
        )

    @property
    def is_place(self) -> bool:
        return self.is_named and names.is_place(self.label)

    @property
    def is_time(self) -> bool:
        return bool(self.literal and self.literal.is_time)

    def also(self, step: str) -> "Node":
        return self._replace(route=f"{self.route} {step}")
