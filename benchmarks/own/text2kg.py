"""Text2KGBench (Wikidata-TekGen): F1 of the facts that `--ontology` states.

python -m benchmarks.own.text2kg DATA OUT [--half tuning] [--errors]

DATA is the folder text2kg. Each ontology gets a build in OUT, with default settings and a sentence
a document. Its properties' IRIs are the benchmark's own, so they are matched by their words alone.
"""

import argparse
import gzip
import json
import re
from collections import defaultdict
from datetime import date
from pathlib import Path
from statistics import mean

import kgbuild
from benchmarks.halves import HALVES, half
from kgbuild.own.ontology import read_ontology

Triple = tuple[str, str, str]


def folded(*parts: str) -> Triple:
    subject, relation, object_ = (re.sub(r"[\s_]+", "", part).lower() for part in parts)
    return subject, relation, object_


def as_gold_writes(value: str) -> str:
    """A bare year is its first of January."""
    if not (parts := re.fullmatch(r"([12]\d{3})(?:-(\d\d))?(?:-(\d\d))?", value)):
        return value
    return date(*(int(part or 1) for part in parts.groups())).strftime("%d %B %Y")


def mapped_triples(folder: Path, ontology: Path) -> dict[str, set[Triple]]:
    """By the id of the sentence that states them."""
    properties = read_ontology(ontology).properties
    found = defaultdict(set)
    with kgbuild.Graph(folder) as graph:
        for fact in graph.facts():
            for subject, iri, object_ in fact.mapped:
                value = as_gold_writes(object_) if fact.literal else object_
                found[fact.document].add(folded(subject, properties[iri].label, value))
    return found


def scores(found: set[Triple], gold: set[Triple]) -> tuple[float, float, float]:
    """Precision, recall and F1, of the triples whose relation is among the gold ones."""
    kept = {triple for triple in found if triple[1] in {relation for _, relation, _ in gold}}
    if not (right := len(kept & gold)):
        return 0, 0, 0
    return right / len(kept), right / len(gold), 2 * right / (len(kept) + len(gold))


def sentences(data: Path, which: str) -> dict[str, list[dict]]:
    by_ontology = defaultdict(list)
    with gzip.open(data / "test.jsonl.gz") as lines:
        for row in map(json.loads, lines):
            if half(row["sentence"]) == which:
                by_ontology[row["ontology"]].append(row)
    return by_ontology


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--half", choices=HALVES, default="reporting")
    parser.add_argument("--errors", action="store_true", help="list the tuning half's misses")
    options = parser.parse_args()
    if options.errors and options.half != "tuning":
        parser.error("errors are read on the tuning half alone")
    options.out.mkdir(parents=True, exist_ok=True)
    totals = []
    for name, rows in sentences(options.data, options.half).items():
        ontology, folder = options.data / f"{name}.ttl", options.out / f"{name}-{options.half}"
        source = folder.with_suffix(".jsonl")
        documents = ({"title": f"s{n}", "text": row["sentence"]} for n, row in enumerate(rows))
        source.write_text("".join(json.dumps(document) + "\n" for document in documents))
        kgbuild.build(source, folder, ontology=ontology, workers=1)
        found, each = mapped_triples(folder, ontology), []
        for number, row in enumerate(rows):
            ours, gold = (
                found[f"s{number}"],
                {folded(t["sub"], t["rel"], t["obj"]) for t in row["triples"]},
            )
            each.append(scores(ours, gold))
            if options.errors and each[-1][2] < 1:
                print(row["sentence"], "\n  missed:", gold - ours, "\n  other:", ours - gold)
        totals.append([mean(column) for column in zip(*each, strict=True)])
        print(
            "{:12} {:4} sentences  P {:.2f}  R {:.2f}  F1 {:.2f}".format(
                name, len(rows), *totals[-1]
            )
        )
    print("Mean: P {:.3f}  R {:.3f}  F1 {:.3f}".format(*map(mean, zip(*totals, strict=True))))


if __name__ == "__main__":
    main()
