"""The settings that decide what a graph holds."""

from dataclasses import dataclass
from typing import Literal, get_args

from kgbuild.errors import GraphError

Method = Literal["default", "paper"]
Store = Literal["all", "facts"]

WIKI_CONFIDENCE = 0.9
DOCUMENT_CONFIDENCE = 0.8
"""Lower, since other documents hold few facts, and seldom repeat one."""

LASTING = ("base_iri", "title", "version", "creator", "licence")
"""Others link to a graph and cite it, so these stay unless new ones are given."""


@dataclass(frozen=True, slots=True)
class Settings:
    method: Method = "default"
    base_iri: str = "http://localhost:7878/"
    min_count: int | None = None
    """Statements that a phrase needs. None means the paper's 2 for its method, else 1."""
    min_confidence: float | None = None
    """What a fact of the default method needs. None means the two defaults above."""
    limit: int | None = None
    """Read only this many documents."""
    entities: str | None = None
    """A graph built from Wikipedia, to whose entities plain names are linked."""
    terms: str | None = None
    """A file of the user's entities, which are found in the text."""
    ontology: str | None = None
    """A file of the user's classes and properties, in which facts are also stated."""
    fast: bool = False
    """Leave out the learned pair reader."""
    store: Store = "all"
    """With "facts", statements and evidence stay in the tables alone."""
    title: str | None = None
    version: str | None = None
    creator: str | None = None
    licence: str | None = None
    """With the three before it, what the published ontology says of itself. This one is a URL."""

    @property
    def confidence_needed(self) -> tuple[float, float]:
        """By a fact from a wiki, and by one from any other document."""
        given = 0 if self.method == "paper" else self.min_confidence
        return (WIKI_CONFIDENCE, DOCUMENT_CONFIDENCE) if given is None else (given, given)

    @property
    def statements_needed(self) -> int:
        return self.min_count or (2 if self.method == "paper" else 1)

    def check(self) -> None:
        if self.method not in get_args(Method):
            raise GraphError(f"There is no method {self.method!r}; choose default or paper.")
        if self.store not in get_args(Store):
            raise GraphError(f"There is no store {self.store!r}; choose all or facts.")
        if self.licence and not self.licence.startswith(("http://", "https://")):
            raise GraphError(f"--licence is {self.licence!r}; give the licence's URL.")
        if not 0 <= (self.min_confidence or 0) <= 1:
            raise GraphError(f"--min-confidence is {self.min_confidence}; it must be from 0 to 1.")
        for option, value in (("--min-count", self.min_count), ("--limit", self.limit)):
            if value is not None and value < 1:
                raise GraphError(f"{option} is {value}; it must be at least 1.")
