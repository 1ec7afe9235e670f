"""A statement that the rules have read, with the features that its confidence comes from."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kgbuild.extraction.clauses.plainness import PLAIN, PLAIN_CHANCE
from kgbuild.extraction.statement import Statement
from kgbuild.extraction.weights import chance
from kgbuild.mentions.mention import Mention, Referent, Sentence

MODEL = Path(__file__).with_name("confidence.tsv.gz")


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
    until: str | None = None
    route: tuple[int, ...] = ()
    """Where its verb and the last word of its path start. One pair may be joined in two ways."""

    @property
    def spans(self) -> str:
        """The paragraph's number, and where in it the subject and the object stand."""
        at = self.sentence.offset
        places = (f"{at + m.start}-{at + m.end}" for m in (self.subject, self.object))
        return " ".join([str(self.sentence.paragraph), *places])

    @cached_property
    def confidence(self) -> float:
        """The chance that it is right."""
        return confidence_of(self.features)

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
                        until=self.until,
                        unit=(literal.unit or None) if literal else None,
                        spans=self.spans,
                        features=self.features,
                    )


def confidence_of(features: tuple[str, ...]) -> float:
    return max(PLAIN_CHANCE * (features[-1] == PLAIN), round(chance(MODEL, features), 3))


def _keys(referent: Referent | None) -> list[str]:
    return [member.key for member in referent.members or (referent,)] if referent else []
