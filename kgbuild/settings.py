"""The settings that decide what a graph holds."""

from dataclasses import dataclass
from typing import Literal

Method = Literal["default", "paper"]


@dataclass(frozen=True, slots=True)
class Settings:
    method: Method = "default"
    base_iri: str = "http://localhost:7878/"
    min_count: int | None = None
    """Instances that a phrase needs. None means the paper's 2 for its method, else 1."""
    min_confidence: float = 0.8
    """What a fact needs to be published by the default method."""
    limit: int | None = None
    """Read only this many documents."""
    entities: str | None = None
    """A graph built from Wikipedia, to whose entities plain names are linked."""
