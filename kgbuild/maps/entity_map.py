"""What a map is made of. Offsets are in characters, from the start of a passage."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from kgbuild.document import published_title


class Citation(NamedTuple):
    """One document's own wording of a passage."""

    sentence: str
    document: str
    title: str
    url: str = ""
    private: bool = False

    @property
    def published_title(self) -> str:
        return published_title(self.title, self.document, self.url, self.private)


class Reference(NamedTuple):
    """The words of a passage that stand for the map's entity or for another."""

    start: int
    end: int
    name: str
    """What the map calls it."""
    title: str = ""
    """Its title in a graph; empty where the text does not identify it."""
    kind: str = ""
    """The name of its class, where that is known."""
    is_entity: bool = False


class Passage(NamedTuple):
    """A sentence that mentions the entity."""

    text: str
    references: tuple[Reference, ...]
    citations: tuple[Citation, ...]


class Concept(NamedTuple):
    """What an argument is about, without the function words around it."""

    name: str
    start: int
    end: int
    noun: str = ""
    """The lemma of its head, if that is a common noun."""
    title: str = ""
    kind: str = ""
    is_entity: bool = False


class Participant(NamedTuple):
    label: str
    """PropBank's, such as ARG0."""
    role: str
    """Such as "agent" or "buyer"."""
    words: tuple[str, ...]
    """The argument's content words."""
    concepts: tuple[Concept, ...]
    """Several for a coordination, and none for a clause or a pronoun that was not resolved."""

    @property
    def is_core(self) -> bool:
        """It has a numbered role, rather than that of a circumstance."""
        return self.label[3:].isdigit()


class Status(StrEnum):
    STATED = "stated"
    NEGATED = "negated"
    POSSIBLE = "possible"
    """Planned, attempted, still to come, or only reported."""


class Event(NamedTuple):
    """A frame in which the entity has a role."""

    predicate: str
    sense: str
    status: Status
    start: int
    end: int
    participants: tuple[Participant, ...]
    passage: Passage
    verb: str = ""
    """As a statement words it: "plans to lay off"."""


class Question(StrEnum):
    """What an edge tells about the entity."""

    IS = "what it is"
    DOES = "what it does"
    UNDERGOES = "what is done to it"
    WITH = "with whom"
    WHERE = "where"
    WHEN = "when"
    WHY = "why"


class Wording(NamedTuple):
    """A short statement, cut where it names the concept."""

    before: str
    concept: str
    after: str

    def __str__(self) -> str:
        return "".join(self)


class Answer(NamedTuple):
    """The same statement, cut where it answers another question."""

    question: Question
    wording: Wording


class Evidence(NamedTuple):
    event: Event
    entity: Concept
    concept: Concept


@dataclass(frozen=True, slots=True)
class Edge:
    """The entity and a concept each have a role in the same kind of event."""

    question: Question
    wording: Wording
    entity_role: str
    concept_role: str
    evidence: list[Evidence]
    group: str = ""
    """The concept generalised, such as "device"; empty where it has no fellows."""
    also: tuple[Answer, ...] = ()
    related: list[Evidence] = field(default_factory=list)
    """Sentences that seem to tell the same event. They are no evidence for it."""

    @property
    def event(self) -> Event:
        return self.evidence[0].event

    @property
    def concept(self) -> Concept:
        return self.evidence[0].concept

    @property
    def support(self) -> int:
        """How many documents state it."""
        return len({c.document for found in self.evidence for c in found.event.passage.citations})


@dataclass(frozen=True, slots=True)
class EntityMap:
    entity: str
    title: str
    passages: list[Passage]
    events: list[Event]
    edges: list[Edge]
    """By question, and within each the best supported first."""
    left_out: dict[str, int] = field(default_factory=dict)
    """What was not read or not used, by reason."""
    namesakes: tuple[str, ...] = ()
    """The titles of a graph's other entities that the name could mean."""
    own_iris: Mapping[str, str] = field(default_factory=dict)
    """By title, the IRIs that a graph's owner has given to its entities."""

    @property
    def documents(self) -> int:
        return len({c.document for passage in self.passages for c in passage.citations})
