"""A stretch of a sentence that stands for an entity or a value."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from kgbuild.language.literals import Literal


class Kind(StrEnum):
    """How a mention was identified, on which its reliability depends."""

    LINK = "link"
    PIPED = "piped"
    """A link whose text is not its target's name: [[England cricket team|England]]."""
    CONCEPT = "concept"
    """A link on common words: [[comedy film]]."""
    BOLD = "bold"
    REPEAT = "repeat"
    PARTIAL = "partial"
    """Caesar, after Julius Caesar."""
    ADDRESS = "address"
    """Mr. Smith; the Smiths."""
    ACRONYM = "acronym"
    DESCRIPTION = "description"
    """The band."""
    PRONOUN = "pronoun"
    NAME = "name"
    """A name that the document does not identify."""
    DATE = "date"
    AMOUNT = "amount"


@dataclass(eq=False, slots=True)
class Referent:
    """An entity, as far as one document has shown it."""

    key: str
    gender: str | None = None
    """Either "m" or "f"; "" for a person of unknown gender; None if not known to be a person."""
    nouns: set[str] = field(default_factory=set)
    """What it may be called: "band" makes "the band" a mention of it."""
    work: bool = False
    """Its name is set in italics or quotes."""
    sort: str = ""
    """What the recognizer takes it for: person, place, organisation, work or event."""
    name: str = ""
    """Its title, or where its key is an id, the text that introduced it."""
    obscure: bool = False
    """A name on a wiki page that is not linked, and that no other page could identify."""
    members: tuple["Referent", ...] = ()
    """Those meant by a plural such as "the Smiths"."""


@dataclass(slots=True)
class Mention:
    start: int
    end: int
    kind: Kind
    referent: Referent | None = None
    """None for a literal, and wherever it is unsure who is meant."""
    literal: Literal | None = None
    doubtful: bool = False
    """Another entity could be meant, though less probably."""
    acts: bool = False
    """It looks like the subject of a verb."""

    @property
    def is_usable(self) -> bool:
        """Whether a published fact could have it as an argument."""
        return not self.referent.obscure if self.referent else self.literal is not None


class Sentence(NamedTuple):
    text: str
    mentions: list[Mention]
    """In order, without overlaps, and with offsets into `text`."""
    paragraph: int = 0
    offset: int = 0
    """Where it starts in its paragraph."""
    heading: str = ""
    defines: bool = False
    """It opens the lead, which says what the document's subject is."""
    quoted: bool = False
    """It starts within a quotation."""
    before: str = ""
    after: str = ""
    """The texts of its neighbours in the paragraph."""
