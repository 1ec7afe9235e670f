"""What a comparison finds. Entities go by their titles, and all else by its IRI."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kgbuild.coverage.captions import FIGURES

PROSE_ALONE = "prose alone"

Kind = Literal["declared", "label", "pairs", "broader"]
"""The core links the two; they have one label; our facts imply theirs; or theirs imply ours."""

_STANDINGS = {
    "declared": "declared",
    "label": "same label",
    "pairs": "overlapping",
    "broader": "broader",
}

Link = Literal["equivalent", "narrower"]
"""How our term stands to theirs, where the evidence is strong enough to publish."""


@dataclass(frozen=True, slots=True)
class PropertyCoverage:
    property: str
    facts: int
    """The reference's facts whose subject is one of our entities."""
    comparable: int
    """Those whose object is one of ours too, or a date or a number."""
    found: int
    """Those whose two ends some fact of ours relates."""
    aligned: int
    """Those that we have under a relation that is aligned with the property."""
    stated: int
    """Those of them where our fact says as much as theirs."""
    stated_in_prose: int
    facts_of_read: int
    stated_of_read: int
    """`facts` and `stated`, of the entities whose own documents were read."""


@dataclass(frozen=True, slots=True)
class Alignment:
    relation: str
    property: str
    inverse: bool
    support: int
    """Pairs that both relate."""
    confidence: float
    kind: Kind
    link: Link | None

    def states(self) -> bool:
        """Our fact says what theirs does. Shared pairs alone show that only if they are many."""
        return self.kind in ("declared", "label") or self.link is not None

    def __str__(self) -> str:
        """How ours stands to theirs."""
        if self.link:
            return self.link
        return _STANDINGS[self.kind]


@dataclass(frozen=True, slots=True)
class ClassAlignment:
    ours: str
    theirs: str
    support: int
    """Entities that are in both."""
    confidence: float
    link: Link | None


@dataclass(frozen=True, slots=True)
class NewRelation:
    relation: str
    facts: int


@dataclass(frozen=True, slots=True)
class Example:
    subject: str
    object: str
    relation: str | None = None
    property: str | None = None
    sentence: str | None = None
    """None for the sentences of the user's own files."""


@dataclass(frozen=True, slots=True)
class Contradiction:
    subject: str
    relation: str
    object: str
    property: str
    their_object: str
    sentence: str | None


@dataclass(frozen=True, slots=True)
class ListedRelation:
    """One row of the paper's Table 3: what covers it in our graph and in the reference."""

    name: str
    relation: str | None
    property: str | None


class Figure(NamedTuple):
    caption: str
    part: int
    total: int
    definition: str
    by_origin: dict[str, int]


@dataclass(frozen=True, slots=True)
class Coverage:
    """A graph beside one reference. `summary` defines the counts."""

    graph: str
    """The name of its folder, and of its build."""
    files: list[str]
    """The names of the reference's files, or its endpoints."""
    date: str
    triples: int
    invalid_lines: int
    entities: int
    shared_entities: int
    pairs: int
    shared_pairs: int
    reference_facts: int
    stated_facts: int
    found_facts: int
    contradicted_facts: int
    reference_facts_of_read: int
    stated_facts_of_read: int
    facts: int
    new_facts: int
    new_facts_of_shared: int
    relations: int
    unmatched_relations: int
    by_origin: dict[str, dict[str, int]]
    """The counts above, from the facts that have evidence of each origin, and from prose alone."""
    properties: list[PropertyCoverage]
    alignments: list[Alignment]
    class_alignments: list[ClassAlignment]
    new_relations: list[NewRelation]
    """Ours that have no counterpart, the largest first."""
    shared_examples: list[Example]
    new_examples: list[Example]
    missing_examples: list[Example]
    contradictions: list[Contradiction]
    listed_relations: list[ListedRelation]

    def summary(self) -> list[Figure]:
        rows = [
            Figure(
                caption,
                getattr(self, part),
                getattr(self, total),
                definition,
                {origin: counts[part] for origin, counts in self.by_origin.items()},
            )
            for caption, (part, total), definition in FIGURES
        ]
        if listed := self.listed_relations:
            ours = sum(row.relation is not None for row in listed)
            theirs = sum(row.property is not None for row in listed)
            rows.append(Figure("Listed relations that we cover", ours, len(listed), "", {}))
            rows.append(Figure("Listed relations that it covers", theirs, len(listed), "", {}))
        return rows
