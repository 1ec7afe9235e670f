"""What a comparison finds. Entities go by their titles, and all else by its IRI."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["label", "pairs", "broader"]
"""The two have one label; or our facts imply theirs; or theirs imply ours, which says less."""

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
class ListedRelation:
    """One row of the paper's Table 3: what covers it in our graph and in the reference."""

    name: str
    relation: str | None
    property: str | None


@dataclass(frozen=True, slots=True)
class Coverage:
    """A graph beside one reference."""

    triples: int
    invalid_lines: int
    entities: int
    shared_entities: int
    pairs: int
    shared_pairs: int
    """Unordered pairs of entities that both relate, in any way."""
    reference_facts: int
    found_facts: int
    facts: int
    new_facts: int
    """Ours whose two ends the reference does not relate."""
    new_facts_of_shared: int
    """Those of them whose entities it has."""
    relations: int
    properties: list[PropertyCoverage]
    alignments: list[Alignment]
    class_alignments: list[ClassAlignment]
    new_relations: list[NewRelation]
    """Ours that are aligned with no property, the largest first."""
    shared_examples: list[Example]
    new_examples: list[Example]
    missing_examples: list[Example]
    listed_relations: list[ListedRelation]

    def summary(self) -> list[tuple[str, int, int]]:
        """The main figures, each as a caption, a count and what it is out of."""
        rows = [
            ("Our entities that it has", self.shared_entities, self.entities),
            ("Our entity pairs that it has", self.shared_pairs, self.pairs),
            ("Its facts about our entities that we found", self.found_facts, self.reference_facts),
            ("Our facts that it lacks", self.new_facts, self.facts),
            ("… of them, between entities that it has", self.new_facts_of_shared, self.new_facts),
            ("Our relations that it lacks", len(self.new_relations), self.relations),
        ]
        if listed := self.listed_relations:
            ours = sum(row.relation is not None for row in listed)
            theirs = sum(row.property is not None for row in listed)
            rows.append(("Listed relations that we cover", ours, len(listed)))
            rows.append(("Listed relations that it covers", theirs, len(listed)))
        return rows
