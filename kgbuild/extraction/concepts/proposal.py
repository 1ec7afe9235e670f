"""A statement that a rule has read, with the features that its confidence comes from."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kgbuild.extraction.concepts.claims import Standing
from kgbuild.extraction.concepts.node import Node
from kgbuild.extraction.statement import Statement
from kgbuild.extraction.weights import chance
from kgbuild.language.parser import Word
from kgbuild.mentions.mention import Sentence

MODEL = Path(__file__).with_name("confidence.tsv.gz")


@dataclass(frozen=True)
class Proposal:
    sentence: Sentence
    subject: Node
    phrase: str
    object: Node
    features: tuple[str, ...]
    standing: Standing
    tense: str = "present"
    time: str | None = None
    qualifier: str | None = None
    job_title: str = ""
    verb: Word | None = None

    @cached_property
    def confidence(self) -> float:
        return round(chance(MODEL, (*self.features, *self.crossed_features)), 3)

    @property
    def crossed_features(self) -> list[str]:
        """A feature may count for more where the subject is a name, or the object is text."""
        prefix = "text: " if self.object.words else "name: " if self.subject.is_named else "noun: "
        return [prefix + feature for feature in self.features]

    @property
    def spans(self) -> str:
        """The paragraph, and where in it each argument's head starts."""
        starts = (self.sentence.offset + side.word.start for side in (self.subject, self.object))
        return f"{self.sentence.paragraph}:{':'.join(map(str, starts))}"

    def statement(self) -> Statement:
        literal = self.object.literal
        return Statement(
            self.subject.key,
            self.phrase,
            literal.value if literal else self.object.key,
            self.sentence.text,
            self.confidence,
            literal.datatype if literal else None,
            self.tense,
            self.time,
            reader="concepts",
            qualifier=self.qualifier,
            unit=(literal.unit or None) if literal else None,
            claim=self.standing.claim,
            claimant=self.standing.claimant,
            spans=self.spans,
        )
