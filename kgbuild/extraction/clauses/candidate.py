"""A statement that the rules have read, with the features that its confidence comes from."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from kgbuild.extraction.clauses.weights import chance
from kgbuild.extraction.statement import Statement
from kgbuild.mentions.mention import Mention, Referent, Sentence


@dataclass(frozen=True)
class Candidate:
    sentence: Sentence
    subject: Mention
    phrase: str
    object: Mention
    features: tuple[str, ...]
    tense: str | None = None
    time: str | None = None
    place: str | None = None

    @cached_property
    def confidence(self) -> float:
        """The chance that it is right."""
        return round(chance("confidence", self.features), 3)

    def statements(self) -> Iterator[Statement]:
        """One statement, or more where an argument is a plural such as "the Smiths"."""
        literal = self.object.literal
        objects = [literal.value] if literal else _keys(self.object.referent)
        for subject in _keys(self.subject.referent):
            for object_ in objects:
                if subject != object_:
                    yield Statement(
                        subject,
                        self.phrase,
                        object_,
                        self.sentence.text,
                        self.confidence,
                        literal.datatype if literal else None,
                        self.tense,
                        self.time,
                        self.place,
                    )


def _keys(referent: Referent | None) -> list[str]:
    return [member.key for member in referent.members or (referent,)] if referent else []
