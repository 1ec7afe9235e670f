"""What a graph holds from each of its documents, as a judge is shown it."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from benchmarks.graphs import open_tables

VERDICTS = Path(__file__).with_name("verdicts.tsv")

_HELD = """
    WITH held AS (
        SELECT id, subject, relation, object, datatype, NULL AS kind, NULL AS claimant FROM facts
        UNION ALL SELECT id, subject, relation, object, datatype, kind, claimant FROM claims
    )
    SELECT DISTINCT ON (cited.document, held.id)
           cited.document, sentence, s.label, relations.label,
           coalesce(o.label, held.object), kind, held.claimant,
           concat_ws('; ', cited.unit, 'in ' || cited.time, cited.qualifier)
    FROM held JOIN relations ON relations.name = relation
    JOIN (FROM evidence UNION ALL FROM claim_evidence) AS cited ON cited.fact = held.id
    JOIN entities AS s ON s.key = held.subject
    LEFT JOIN entities AS o ON o.key = held.object AND held.datatype IS NULL
    ORDER BY cited.document, held.id, cited.id
"""


class Held(NamedTuple):
    """A fact or a claim, with one piece of its evidence."""

    sentence: str
    subject: str
    relation: str
    object: str
    kind: str | None
    claimant: str | None
    notes: str
    """The unit, time and qualifier on its evidence."""

    @property
    def triple(self) -> str:
        source = f", says {self.claimant}" if self.claimant else ""
        claim = f" [claim: {self.kind}{source}]" if self.kind else ""
        return f"{self.subject} | {self.relation} | {self.object}{claim}"


def by_document(graph: Path) -> dict[str, list[Held]]:
    found = defaultdict(list)
    with open_tables(graph) as tables:
        for document, *row in tables.rows(_HELD):
            found[document].append(Held(*row))
    return found
