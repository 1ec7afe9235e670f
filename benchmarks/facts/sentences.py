"""Build a graph from single sentences, and print what is published from each for a judge.

python -m benchmarks.facts.sentences SENTENCES.jsonl [--fast] > items.jsonl

Each line of the input has an `id`, a `kind`, a `text`, and in `true` and `false` short lists of
statements in words. Each line of the output is the same with `facts` added. Every sentence is a
document of its own, and the graph is built with default settings.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import kgbuild
from benchmarks.graphs import open_tables

FACTS = """
    SELECT DISTINCT documents.title,
           concat_ws(' | ', s.label, relations.label, coalesce(o.label, facts.object))
    FROM facts JOIN relations ON relations.name = facts.relation
    JOIN evidence ON evidence.fact = facts.id JOIN documents ON documents.id = document
    JOIN entities AS s ON s.key = facts.subject
    LEFT JOIN entities AS o ON o.key = facts.object AND facts.datatype IS NULL
    ORDER BY ALL
"""


def published(texts: Mapping[str, str], fast: bool) -> dict[str, list[str]]:
    """The facts of each text, by its id."""
    found = defaultdict(list)
    with TemporaryDirectory() as scratch:
        source, graph = Path(scratch, "sentences.jsonl"), Path(scratch, "graph")
        rows = (json.dumps({"id": id_, "title": id_, "text": text}) for id_, text in texts.items())
        source.write_text("\n".join(rows))
        # Older versions, with which the figures are compared, know no such option.
        kgbuild.build(source, graph, workers=1, **({"fast": True} if fast else {}))
        with open_tables(graph) as tables:
            for id_, fact in tables.rows(FACTS):
                found[id_].append(fact)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", type=Path)
    parser.add_argument("--fast", action="store_true")
    options = parser.parse_args()
    rows = list(map(json.loads, options.sentences.read_text().splitlines()))
    facts = published({row["id"]: row["text"] for row in rows}, options.fast)
    for row in rows:
        print(json.dumps(row | {"facts": facts[row["id"]]}, ensure_ascii=False))


if __name__ == "__main__":
    main()
