"""What each command that reads a graph costs, start-up included, on graphs of several sizes.

python -m benchmarks.rdf.export GRAPH... [--only WORD]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import kgbuild, machine
from kgbuild.graph import Graph
from kgbuild.rdf import shipped

_BEST_KNOWN = """
    SELECT title FROM facts JOIN entities ON key = subject
    GROUP BY title ORDER BY count(*) DESC, title LIMIT 1
"""


def commands(graph: Graph, scratch: Path) -> Iterator[tuple[str, tuple[object, ...]]]:
    folder, title = graph.folder, graph.catalogue.tables.value(_BEST_KNOWN)
    yield "query, one entity", ("query", folder, f"DESCRIBE <{graph.iris.entity(title)}>")
    for name in shipped.queries():
        yield f"query {name}", ("query", folder, name)
    yield "facts ENTITY", ("facts", folder, title)
    yield "facts --format jsonl", ("facts", folder, "--format", "jsonl", "--claims")
    yield "relations", ("relations", folder)
    yield "relations WORD", ("relations", folder, "born")
    for ending in ("ttl", "csv", "parquet", "graphml"):
        yield f"dump .{ending}", ("dump", folder, "-o", scratch / f"graph.{ending}")
    yield "dump neo4j", ("dump", folder, "-o", scratch / "neo4j", "--format", "neo4j")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graphs", type=Path, nargs="+")
    parser.add_argument("--only", default="", help="the commands whose names have this word")
    options = parser.parse_args()
    graphs = list(map(Graph, options.graphs))
    print(f"CPU seconds and peak MB; {machine()}")
    print(f"{'Facts':26}" + "".join(f"{graph.manifest.counts['facts']:>16,}" for graph in graphs))
    with TemporaryDirectory() as scratch:
        for row in zip(*(commands(graph, Path(scratch)) for graph in graphs), strict=True):
            if options.only in (name := row[0][0]):
                costs = (kgbuild(*command) for _, command in row)
                cells = "".join(f"{cost.cpu:9.2f}{cost.memory:7,.0f}" for cost in costs)
                print(f"{name:26}{cells}", flush=True)


if __name__ == "__main__":
    main()
