"""A statement that the rules have read, with the clues from which its confidence is estimated."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from kgbuild.entities.mention import Mention, Referent, Sentence
from kgbuild.extraction.reading import Instance
from kgbuild.extraction.weights import chance


@dataclass(frozen=True)
class Candidate:
    sentence: Sentence
    subject: Mention
    phrase: str
    object: Mention
    clues: tuple[str, ...]
    tense: str | None = None
    time: str | None = None
    place: str | None = None

    @cached_property
    def confidence(self) -> float:
        """The chance that it is right."""
        return round(chance("confidence", self.clues), 3)

    def instances(self) -> Iterator[Instance]:
        """One instance, or more where an argument is a plural such as "the Smiths"."""
        literal = self.object.literal
        objects = [literal.value] if literal else _keys(self.object.referent)
        for subject in _keys(self.subject.referent):
            for object_ in objects:
                if subject != object_:
                    yield Instance(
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
