"""How concentrated and how well typed a graph's relations are, and what a reasoner makes of them.

python -m benchmarks.relations.shape GRAPH [--reason]
"""

import argparse
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.graphs import open_tables
from kgbuild.classes import EXCLUSIVE, top_class
from kgbuild.graph import Graph
from kgbuild.tables import Tables

MAIN_CLASSES = {"Person", "Place", "Organisation", "Work"}


def report_sizes(tables: Tables) -> None:
    rows = list(
        tables.rows(
            """SELECT count(*), literal, domain, range FROM facts JOIN relations ON name = relation
            GROUP BY name, literal, domain, range ORDER BY 1 DESC, name"""
        )
    )
    facts = sum(row[0] for row in rows)
    large = sum(row[0] for row in rows if row[0] >= 10)
    typed = sum(
        not literal and all(name and top_class(name) in MAIN_CLASSES for name in classes)
        for _, literal, *classes in rows[:100]
    )
    literals = sum(row[1] for row in rows[:100])
    print(f"{facts:,} facts in {len(rows):,} relations; {large / facts:.1%} in those of 10 or more")
    print(f"Of the 100 largest, {typed} have domain and range in {', '.join(sorted(MAIN_CLASSES))}")
    print(f"({literals} of the 100 have dates or numbers as objects, and count against it)")


def report_conflicts(graph: Path) -> None:
    """The OWL RL closure of the published ontology, classes and facts, by owlrl."""
    import owlrl
    import rdflib

    with TemporaryDirectory() as folder:
        file = Path(folder) / "facts.nt"
        Graph(graph).dump(file, part="facts")
        triples = rdflib.Graph().parse(file)
    # These name each entity a second time, which doubles the work and gives it no class.
    triples.remove((None, rdflib.OWL.sameAs, None))
    owlrl.DeductiveClosure(owlrl.OWLRL_Semantics).expand(triples)
    tops = defaultdict(set)
    for entity, kind in triples.subject_objects(rdflib.RDF.type):
        if "/resource/" in entity:
            tops[entity].update({kind.rpartition("/class/")[2]} & set(EXCLUSIVE))
    torn = sum(len(found) > 1 for found in tops.values())
    print(f"Under OWL RL, {torn} of {len(tops):,} entities ({torn / len(tops):.2%}) are in two of")
    print(", ".join(EXCLUSIVE))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    parser.add_argument("--reason", action="store_true", help="takes minutes")
    options = parser.parse_args()
    with open_tables(options.graph) as tables:
        report_sizes(tables)
    if options.reason:
        report_conflicts(options.graph)


if __name__ == "__main__":
    main()
