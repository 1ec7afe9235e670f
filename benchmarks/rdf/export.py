"""What it costs to load a graph's store, and to run each command that reads the graph.

python -m benchmarks.rdf.export GRAPH
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from pyoxigraph import Store

from benchmarks.measure import kgbuild, machine, measured
from kgbuild.graph import Graph
from kgbuild.rdf import shipped
from kgbuild.rdf.store import load_store
from kgbuild.tables import Tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    graph = Graph(parser.parse_args().graph)
    facts, folder = graph.manifest.counts["facts"], graph.folder
    print(f"{machine()}; {facts:,} facts")
    with TemporaryDirectory() as scratch:
        subject = next(graph.facts()).subject
        commands = [
            ("query", "--help"),
            ("query", folder, f"SELECT * {{ <{graph.iris.entity(subject)}> ?p ?o }}"),
            *(("query", folder, name) for name in shipped.queries()),
            ("facts", folder, subject),
            ("facts", folder, "--format", "jsonl"),
            ("relations", folder),
            ("relations", folder, "born"),
            ("dump", folder, "-o", Path(scratch, "graph.ttl")),
            ("dump", folder, "-o", Path(scratch, "graph.nt.gz")),
        ]
        for command in commands:
            cost = kgbuild(*command)
            words = " ".join(getattr(word, "name", word) for word in command if word != folder)
            print(f"{words[:30]:32}{cost.cpu:6.2f} CPU s{cost.wall:7.2f} s{cost.memory:7,.0f} MB")

        for threads in (1, 2):
            store = Path(scratch, f"store-{threads}")
            with measured() as cost, Tables(graph.build.tables, threads) as tables:
                load_store(tables, graph.manifest, store)
            print(f"Loading with {threads} thread(s): {cost}")
        triples = len(Store.read_only(str(store)))
        print(
            f"{triples:,} triples: {triples / facts:.1f} a fact, {triples / cost.cpu:,.0f} a CPU s"
        )


if __name__ == "__main__":
    main()
