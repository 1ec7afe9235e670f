"""How many gold pairs of Wiki80 and Re-DocRED a fact joins, and how many of those are right.

python -m benchmarks.facts.pairs draw|score DATA FOLDER

The graphs are built in FOLDER. Wiki80's sample is from the half on which nothing was trained.
"""

import sys
from pathlib import Path

from benchmarks.facts import gold
from benchmarks.facts.sampling import draw_facts, report
from benchmarks.graphs import open_tables
from benchmarks.halves import HALVES, half
from kgbuild.document import key_title
from kgbuild.pipeline.build import build
from kgbuild.tables import Tables


def joined(tables: Tables, examples: list[gold.Example]) -> list[tuple[str, frozenset[str], str]]:
    """Each (document's title, gold pair, fact's id) where the document states that fact."""
    pairs = {example.document["title"]: example.pairs for example in examples}
    rows = tables.rows("""
        SELECT title, evidence.subject, object, fact
        FROM evidence JOIN documents ON documents.id = document
    """)
    found = ((title, frozenset(map(key_title, ends)), fact) for title, *ends, fact in rows)
    return [row for row in found if row[1] in pairs[row[0]]]


def main(action: str, data: Path, folder: Path) -> None:
    for reader in (gold.redocred, gold.wiki80) if action == "score" else (gold.wiki80,):
        examples, name = list(reader(data)), reader.__name__
        source = folder / f"{name}.jsonl"
        gold.write_documents(examples, source)
        build(source, folder / name)
        with open_tables(folder / name) as tables:
            found = joined(tables, examples)
            held_out = {(fact,) for title, _, fact in found if half(title) == "reporting"}
            tables.scratch("held_out", "id VARCHAR", held_out)
            sample = draw_facts(tables, "id IN (FROM held_out)", 200, 1)
        for part in HALVES if action == "score" else ():
            total = sum(len(e.pairs) for e in examples if half(e.document["title"]) == part)
            hit = len({(title, pair) for title, pair, _ in found if half(title) == part})
            print(f"{name}, {part} half: {hit:,} of {total:,} pairs joined ({hit / total:.1%})")
    report({"Wiki80's facts": sample}, [source], action)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
