"""What a reader finds in one document, knowing no other."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

FLOOR = 0.5
"""A statement less likely than this is no evidence, however often it is repeated."""

Origin = Literal["prose", "infobox", "list", "table", "category", "user"]


class Statement(NamedTuple):
    """What one reader proposes from one place in one document: `subject phrase object`."""

    subject: str
    """An entity's key."""
    phrase: str
    """From prose, a finite clause between the two: "was born in". From a page's structure, what
    the object is to the subject: "birth place". Empty where `relation` is given."""
    object: str
    """An entity's key, or the lexical form of a literal."""
    sentence: str
    """Or the field, item or row, as a reader of the page sees it."""
    confidence: float
    """The chance that it is right."""
    datatype: str | None = None
    """For a literal, its XSD type: date, gYearMonth, gYear, integer, decimal or string."""
    tense: str | None = None
    """Either "past" or "present"."""
    time: str | None = None
    """When it happened or began, as 1921, 1921-05 or 1921-05-03."""
    place: str | None = None
    """The key of the entity where it happened."""
    origin: Origin = "prose"
    reader: str = "clauses"
    relation: str | None = None
    """The name of a core relation that holds from subject to object."""
    until: str | None = None
    """When it ended."""
    qualifier: str | None = None
    """Any other note on it, such as "drums"."""
    unit: str | None = None
    """Of a number: m, km2, kg, or a currency's code."""
    claim: str | None = None
    """Where the text does not vouch for it, how it is put: announced, planned, required..."""
    claimant: str | None = None
    """Who makes that claim, in the text's words."""
    spans: str | None = None
    """Where its arguments stand in the document. Verdicts on statements are keyed by it."""
    features: tuple[str, ...] = ()
    """What its confidence was estimated from."""


class Description(NamedTuple):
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
    alias: bool = False
    """The entity's own page gives it as one of its names."""


@dataclass(slots=True)
class Reading:
    statements: list[Statement] = field(default_factory=list)
    descriptions: list[Description] = field(default_factory=list)
    names: list[Name] = field(default_factory=list)
    text: str = ""
    """Lower-case words, a sentence a line. Only the paper's word vectors need it."""
    skipped: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Reading") -> None:
        self.statements += other.statements
        self.descriptions += other.descriptions
        self.names += other.names
        self.skipped += other.skipped
