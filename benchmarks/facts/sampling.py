"""Draw published facts for a blind judge, and score the verdicts (see rubric.md).

python -m benchmarks.facts.sampling draw GRAPH SOURCE... > items.jsonl
python -m benchmarks.facts.sampling score GRAPH SOURCE...
"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.blind import print_unjudged, read_verdicts, score
from benchmarks.graphs import UNTITLED, open_tables
from kgbuild.document import Document
from kgbuild.settings import WIKI_CONFIDENCE
from kgbuild.sources.opening import open_source, read_records
from kgbuild.tables import Tables

VERDICTS = Path(__file__).with_name("verdicts.tsv")

_CONTEXT = 500

SAMPLES = {
    "prose": (300, "origin = 'prose'"),
    "pairs": (200, "reader = 'pairs' AND facts.id NOT IN (SELECT fact FROM clause_evidence)"),
    "confirmed": (150, "origin = 'prose' AND facts.id IN (FROM confirmed)"),
    "infobox": (200, "origin = 'infobox'"),
    "list": (100, "origin = 'list'"),
    "table": (100, "origin = 'table'"),
    "category": (100, "origin = 'category'"),
}
"""The size of each sample, and the evidence that it is drawn from."""

# Two readers' facts from one sentence about one pair count as one.
_COUNTS = """
    WITH cited AS (
        SELECT *, origin = 'prose' AS prose,
            (document, sentence, list_sort([subject, object])) AS spot
        FROM evidence
    ), echoes AS (
        SELECT fact FROM cited WHERE prose GROUP BY fact HAVING bool_and(
            reader = 'pairs' AND spot IN (SELECT spot FROM cited WHERE reader <> 'pairs')
        )
    )
    SELECT 'all origins', count(*) FROM facts
    UNION ALL SELECT 'page structure', count(DISTINCT fact) FROM cited WHERE NOT prose
    UNION ALL SELECT 'prose, less echoes', count(DISTINCT fact) FROM cited ANTI JOIN echoes
        USING (fact) WHERE prose
    UNION ALL (SELECT origin, count(DISTINCT fact) FROM cited GROUP BY 1 ORDER BY 1)
    UNION ALL (SELECT 'reader ' || reader, count(DISTINCT fact) FROM cited GROUP BY 1 ORDER BY 1)
"""

# No statement that joins their ends is sure enough alone, so they test the weights of agreement.
_CONFIRMED = f"""
    SELECT id FROM facts ANTI JOIN (FROM statements WHERE confidence >= {WIKI_CONFIDENCE}) AS sure
    ON list_sort([facts.subject, facts.object]) = list_sort([sure.subject, sure.object])
"""

# A year is evidence for a day in it, but is judged as a year.
_CITED = f"""
    WITH clause_evidence AS (FROM evidence WHERE origin = 'prose' AND reader <> 'pairs'),
    confirmed AS ({_CONFIRMED})
    SELECT facts.id, facts.subject, facts.object, facts.datatype, document, documents.title AS page,
           sentence, concat_ws(' | ', s.label, relations.label, coalesce(o.label, evidence.object))
           AS triple, facts.confidence
    FROM facts JOIN relations ON relations.name = relation
    JOIN evidence ON evidence.fact = facts.id JOIN documents ON documents.id = document
    JOIN entities AS s ON s.key = facts.subject
    LEFT JOIN entities AS o ON o.key = facts.object AND facts.datatype IS NULL
    WHERE NOT regexp_matches(documents.title, '{UNTITLED}')
"""


def facts_with(evidence: str) -> str:
    """SQL for each fact once, as SPARQL returns it, with one such piece of its evidence."""
    one = "row_number() OVER (PARTITION BY facts.id ORDER BY evidence.id) = 1"
    return f"{_CITED} AND {evidence} QUALIFY {one}"


class Drawn(NamedTuple):
    document: str
    page: str
    sentence: str
    triple: str
    confidence: float

    @property
    def claim(self) -> str:
        return f"{self.triple}\n{self.sentence}"


def draw_facts(
    tables: Tables, condition: str, size: int, seed: int, evidence: str = "true"
) -> list[Drawn]:
    rows = tables.rows(f"""
        SELECT document, page, sentence, triple, confidence FROM ({facts_with(evidence)})
        WHERE {condition}
        ORDER BY md5(concat(id, {seed})) LIMIT {size}
    """)
    return [Drawn(*row) for row in rows]


def report(samples: Mapping[str, Sequence[Drawn]], sources: Sequence[Path], action: str) -> None:
    """Print the items that await a verdict, or the scores."""
    verdicts = read_verdicts(VERDICTS)
    if action == "score":
        for name, sample in samples.items():
            expected = sum(drawn.confidence for drawn in sample) / max(len(sample), 1)
            found = score((drawn.claim for drawn in sample), verdicts)
            print(f"{name}: {found}; their confidence averages {expected:.1%}")
        return
    facts = [drawn for sample in samples.values() for drawn in sample]
    wanted = {drawn.document for drawn in facts}
    texts = {
        record.id: "\n".join(paragraph.text for paragraph in record.paragraphs)
        for source in sources
        for record in read_records(open_source(str(source)))
        if isinstance(record, Document) and record.id in wanted
    }
    items = {}
    for drawn in facts:
        text = texts.get(drawn.document, "")
        before = text[: max(text.find(drawn.sentence), 0)][-_CONTEXT:]
        items[drawn.claim] = f"[{drawn.page}] …{before}»{drawn.sentence}« TRIPLE: {drawn.triple}"
    print_unjudged("fact", items, verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["draw", "score"])
    parser.add_argument("graph", type=Path)
    parser.add_argument("sources", nargs="+", type=Path, help="what the graph was built from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=SAMPLES, default=list(SAMPLES))
    options = parser.parse_args()
    with open_tables(options.graph) as tables:
        samples = {
            name: draw_facts(tables, "true", SAMPLES[name][0], options.seed, SAMPLES[name][1])
            for name in options.only
        }
        documents = tables.value("SELECT count(*) FROM documents")
        counts = list(tables.rows(_COUNTS))
    report(samples, options.sources, options.action)
    for name, facts in counts if options.action == "score" else ():
        print(f"{name}: {facts:,} facts in {documents:,} documents, {facts / documents:.2f} each")


if __name__ == "__main__":
    main()
