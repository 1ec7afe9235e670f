"""How many of the facts mapped into three ontologies of other fields are right.

python -m benchmarks.own.fields OUT [--graph GRAPH] [--unjudged]

Each ontology in fields/ gets a build in OUT of the texts beside it, and every mapped fact is drawn.
With --graph, they are applied to a copy of that graph's tables instead, and up to --each facts of
each are drawn by their hashes. --unjudged prints the items that lack a verdict, for rubric.md.
"""

import argparse
import shutil
from collections.abc import Iterator
from pathlib import Path

import kgbuild
from benchmarks.blind import claim_id, print_unjudged, read_verdicts, score
from kgbuild.own.corrections import Corrections
from kgbuild.own.mapping import map_graph
from kgbuild.own.ontology import Ontology, read_ontology
from kgbuild.pipeline.folder import current_build
from kgbuild.tables import Tables

HERE = Path(__file__).parent

_MAPPED = """
    SELECT s.title, property, coalesce(o.title, m.object),
        first('[' || documents.title || '] ' || sentence ORDER BY confidence DESC, evidence.id)
    FROM mapped_facts m JOIN entities s ON s.key = m.subject
    LEFT JOIN entities o ON o.key = m.object JOIN evidence USING (fact)
    JOIN documents ON documents.id = document
    WHERE NOT regexp_matches(documents.title, '^Untitled article|\\(file \\d+\\)$') GROUP BY ALL
"""


def items(tables: Tables, ontology: Ontology) -> Iterator[tuple[str, str]]:
    for subject, iri, object_, source in tables.rows(_MAPPED):
        own = ontology.properties[iri]
        domain, range_ = (
            " or ".join(ontology.classes[c].label for c in side if c in ontology.classes) or "any"
            for side in (own.domain, own.range)
        )
        claim = f"{subject} | {own.label} | {object_}"
        yield claim, f"{claim}\nProperty: from {domain} to {range_}. {own.definition}\n{source}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--graph", type=Path)
    parser.add_argument("--each", type=int, default=40)
    parser.add_argument("--ontologies", type=Path, nargs="+", help="others, for --graph")
    parser.add_argument("--unjudged", action="store_true")
    options = parser.parse_args()
    verdicts = read_verdicts(HERE / "verdicts.tsv")
    if options.graph:
        folder = options.out / "tables"
        shutil.copytree(current_build(options.graph).tables, folder, dirs_exist_ok=True)
    claims = []
    for file in options.ontologies or sorted(HERE.glob("fields/*.*")):
        ontology = read_ontology(file)
        if not options.graph:
            kgbuild.build(file.with_suffix(""), options.out / file.stem, ontology=file, workers=1)
            folder = current_build(options.out / file.stem).tables
        with Tables(folder, 1) as tables:
            if options.graph:
                map_graph(tables, ontology, Corrections())
            found = dict(items(tables, ontology))
        drawn = sorted(found, key=claim_id)[: options.each if options.graph else None]
        claims += drawn
        if options.unjudged:
            print_unjudged("mapped", {claim: found[claim] for claim in drawn}, verdicts)
        else:
            print(f"{file.stem}: {score(drawn, verdicts)} of {len(found)}")
    if not options.unjudged:
        print(f"All: {score(claims, verdicts)}")


if __name__ == "__main__":
    main()
