"""Draw published facts and phrases for a blind judge, and score the verdicts (see rubric.md).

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
from kgbuild.sources.opening import open_source, read_records
from kgbuild.tables import Tables

VERDICTS = Path(__file__).with_name("verdicts.tsv")

_CONTEXT = 500

# Each distinct fact once, as SPARQL returns it, with one of its pieces of evidence.
FACTS = f"""
    SELECT facts.id, facts.subject, facts.object, facts.datatype, document, documents.title AS page,
           sentence, concat_ws(' | ', s.label, relations.label, coalesce(o.label, facts.object))
           AS triple
    FROM facts JOIN relations ON relations.name = relation
    JOIN evidence ON evidence.fact = facts.id JOIN documents ON documents.id = document
    JOIN entities AS s ON s.key = facts.subject
    LEFT JOIN entities AS o ON o.key = facts.object AND facts.datatype IS NULL
    WHERE NOT regexp_matches(documents.title, '{UNTITLED}')
    QUALIFY row_number() OVER (PARTITION BY facts.id ORDER BY evidence.id) = 1
"""


class Drawn(NamedTuple):
    document: str
    page: str
    sentence: str
    triple: str

    @property
    def claim(self) -> str:
        return f"{self.triple}\n{self.sentence}"


def draw_facts(tables: Tables, condition: str, size: int, seed: int) -> list[Drawn]:
    rows = tables.rows(f"""
        SELECT document, page, sentence, triple FROM ({FACTS}) WHERE {condition}
        ORDER BY md5(concat(id, {seed})) LIMIT {size}
    """)
    return [Drawn(*row) for row in rows]


def report(samples: Mapping[str, Sequence[Drawn]], sources: Sequence[Path], action: str) -> None:
    """Print the items that await a verdict, or the scores."""
    verdicts = read_verdicts(VERDICTS)
    if action == "score":
        for name, sample in samples.items():
            print(f"{name}:", score((drawn.claim for drawn in sample), verdicts))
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
        before = texts[drawn.document].partition(drawn.sentence)[0][-_CONTEXT:]
        items[drawn.claim] = f"[{drawn.page}] …{before}»{drawn.sentence}« TRIPLE: {drawn.triple}"
    print_unjudged("fact", items, verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["draw", "score"])
    parser.add_argument("graph", type=Path)
    parser.add_argument("sources", nargs="+", type=Path, help="what the graph was built from")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with open_tables(options.graph) as tables:
        samples = {
            "entity facts": draw_facts(tables, "datatype IS NULL", 300, options.seed),
            "literal facts": draw_facts(tables, "datatype IS NOT NULL", 100, options.seed),
        }
        rows = tables.rows(f"""
            FROM (SELECT DISTINCT phrase FROM evidence)
            ORDER BY md5(concat(phrase, {options.seed})) LIMIT 200
        """)
        phrases = {phrase: phrase for (phrase,) in rows}
        facts = tables.value("SELECT count(*) FROM facts WHERE datatype IS NULL")
        documents = tables.value("SELECT count(*) FROM documents")
    report(samples, options.sources, options.action)
    if options.action == "draw":
        print_unjudged("phrase", phrases, read_verdicts(VERDICTS))
    else:
        print("phrases:", score(phrases, read_verdicts(VERDICTS)))
        print(f"{facts:,} entity facts in {documents:,} documents: {facts / documents:.2f} each")


if __name__ == "__main__":
    main()
