"""What a long list of terms adds to a build.

python -m benchmarks.own.terms SOURCE OUT [--terms 100000]

The list holds the names that a first build finds, so that the text is full of them, and then
made-up ones that begin with English words. Each build is a fresh process with one worker.
"""

import argparse
import csv
import random
import shutil
from pathlib import Path

from benchmarks import measure
from kgbuild import Graph
from kgbuild.language.wordnet import proper_adjectives


def write_terms(path: Path, graph: Graph, count: int) -> None:
    rows = graph.catalogue.tables.rows("SELECT title FROM entities WHERE key NOT LIKE 'concept:%'")
    names = [title for (title,) in rows][:count]
    words = sorted({word for name in (*names, *proper_adjectives()) for word in name.split()})
    choose = random.Random(0)
    names += (
        " ".join(choose.sample(words, choose.randint(2, 4))) for _ in range(count - len(names))
    )
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["iri", "name", "class"])
        table.writerows(
            (f"https://example.org/id/{n}", name, "Item") for n, name in enumerate(names)
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--terms", type=int, default=100_000)
    options = parser.parse_args()

    def build(name: str, *more: object) -> measure.Cost:
        shutil.rmtree(options.out / name, ignore_errors=True)
        return measure.kgbuild(
            "build", options.source, "-o", options.out / name, "--workers", 1, *more
        )

    plain = build("plain")
    write_terms(options.out / "terms.csv", Graph(options.out / "plain"), options.terms)
    with_terms = build("terms", "--terms", options.out / "terms.csv")
    print(f"{measure.machine()}\nWithout: {plain}\nWith {options.terms:,} terms: {with_terms}")
    print(f"They add {with_terms.cpu / plain.cpu - 1:.0%} of the CPU time.")


if __name__ == "__main__":
    main()
