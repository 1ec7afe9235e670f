"""What an extractor reads from one document, knowing no other."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple


class Instance(NamedTuple):
    """One sentence's statement that `subject phrase object`."""

    subject: str
    """An entity's key."""
    phrase: str
    """Reads as a finite clause between the two: "was born in", "is the capital of"."""
    object: str
    """An entity's key, or the lexical form of a literal."""
    sentence: str
    confidence: float
    datatype: str | None = None
    """For a literal, its XSD type: date, gYearMonth, gYear, integer or decimal."""
    tense: str | None = None
    """Either "past" or "present"."""
    time: str | None = None
    """When it happened, as 1921, 1921-05 or 1921-05-03."""
    place: str | None = None
    """The key of the entity where it happened."""


class Hint(NamedTuple):
    """The text's evidence of an entity's class."""

    entity: str
    words: str
    """A noun phrase that ends in its head, such as "English rock band"."""
    origin: str
    """One of lead, apposition, copula, pronoun (whose words are "person") and recognizer."""


class Name(NamedTuple):
    """How often the document links or defines `name` as `entity`."""

    entity: str
    name: str
    uses: int


@dataclass(slots=True)
class Reading:
    instances: list[Instance] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)
    names: list[Name] = field(default_factory=list)
    text: str = ""
    """Lower-case words, a sentence a line. Only the paper's word vectors need it."""
    skipped: Counter[str] = field(default_factory=Counter)
