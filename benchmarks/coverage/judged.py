"""A graph beside the DBpedia and YAGO samples: its figures, its alignments and Table 3.

    python -m benchmarks.coverage.judged figures GRAPH DATA
    python -m benchmarks.coverage.judged alignments|table3 GRAPH DATA [--draw]

With --draw it prints the items that have no verdict yet. A judge follows rubric.md, and adds lines
of `id<TAB>y|n` to verdicts.tsv.
"""

import argparse
import csv
import gzip
import json
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.blind import claim_id, print_unjudged, read_verdicts, score
from benchmarks.halves import half
from kgbuild.coverage.comparison import compare
from kgbuild.coverage.files import File
from kgbuild.coverage.matching import decoded, split_iri
from kgbuild.coverage.results import Coverage
from kgbuild.coverage.terms import last_part
from kgbuild.graph import Graph

HERE = Path(__file__).parent
VERDICTS = read_verdicts(HERE / "verdicts.tsv")

REFERENCES = {
    "dbpedia": ["dbpedia-facts.ttl.bz2", "dbpedia-types.ttl.bz2", "dbpedia-ontology.ttl.gz"],
    "yago3": ["yago3-facts.tsv.gz"],
    "yago4": ["yago4-facts.nt.gz"],
}
_KINDS = {"time": "date", "quantity": "number"}
_EXAMPLES = 4

Results = Mapping[str, Coverage]


class Descriptions:
    """Relations and properties as a judge sees them: with facts picked by hash, shared or not."""

    def __init__(self, graph: Path, references: Mapping[str, list[Path]]) -> None:
        self._uses: dict[str, list[str]] = {}
        with Graph(graph) as opened:
            self._relations = {relation.iri: relation for relation in opened.relations()}
            for fact in opened.facts():
                x, y = (fact.subject, fact.object)[:: -1 if fact.reversed else 1]
                self._uses.setdefault(fact.relation, []).append(f"({x}, {y})")
        for facts, *_ in references.values():
            for batch in File(facts, yago=False).batches():
                for x, iri, y in batch:
                    pair = ", ".join(decoded(split_iri(str(end))[1]) for end in (x, y))
                    self._uses.setdefault(iri, []).append(f"({pair})")

    def relation(self, iri: str) -> str:
        r = self._relations[iri]
        phrases = (f"Y {p} X" if p in r.reversed_phrases else f"X {p} Y" for p in r.phrases[:5])
        return (
            f"{last_part(iri)}(X: {last_part(r.domain)}, Y: {last_part(r.range)}), "
            f"worded as: {'; '.join(phrases)}. {self._examples(iri)}"
        )

    def property(self, iri: str) -> str:
        return f"{iri}. {self._examples(iri)}"

    def _examples(self, iri: str) -> str:
        uses = sorted(set(self._uses.get(iri, ())), key=claim_id)[:_EXAMPLES]
        return f"It holds of {' '.join(uses)}" if uses else ""


def figures(results: Results) -> None:
    for name, coverage in results.items():
        print(name)
        for caption, count, total, _, by_origin in coverage.summary():
            print(f"  {caption}: {count:,} of {total:,} {by_origin}")
        # Today's infoboxes no longer have the field that DBpedia's associated acts came from.
        kept = [p for p in coverage.properties if "/associated" not in p.property]
        kept.sort(key=lambda p: -p.facts_of_read)
        stated, total = sum(p.stated_of_read for p in kept), sum(p.facts_of_read for p in kept)
        print(f"  Stated, of read entities, associated acts aside: {stated:,} of {total:,}")
        for p in kept[:10]:
            print(f"    {last_part(p.property)}: {p.stated_of_read:,} of {p.facts_of_read:,}")


def alignments(results: Results, described: Descriptions, draw: bool) -> None:
    claims = {
        f"{last_part(a.relation)}(X, Y) ~ {a.property}({'Y, X' if a.inverse else 'X, Y'})": (
            name,
            a,
        )
        for name, coverage in results.items()
        for a in coverage.alignments
    }
    if draw:
        items = {
            claim: f"{claim}\nR: {described.relation(a.relation)}\n"
            f"P: {described.property(a.property)}"
            for claim, (_, a) in claims.items()
        }
        print_unjudged("alignment", items, VERDICTS)
        return
    for caption, fits in {
        "all": lambda a: True,
        "relations of the reporting half": lambda a: half(last_part(a.relation)) == "reporting",
        "on three pairs or more": lambda a: a.support >= 3,
        "without the broader ones": lambda a: a.kind != "broader",
        "published as links": lambda a: a.link,
    }.items():
        print(f"{caption}:", score((c for c, (_, a) in claims.items() if fits(a)), VERDICTS))
    for prefix in ("dbpedia", "yago", "yago3", "yago4"):
        reached = {
            c: a for c, (name, a) in claims.items() if name.startswith(prefix) and a.support >= 3
        }
        right = {a.property for claim, a in reached.items() if VERDICTS.get(claim_id(claim))}
        narrow = {a.property for a in reached.values() if a.kind != "broader"}
        print(
            f"{prefix}: {len({a.property for a in reached.values()})} properties on three pairs "
            f"or more, {len(right)} of them by an alignment judged right, and "
            f"{len(narrow)} without broader ones"
        )


def table3(results: Results, described: Descriptions, wanted: list[dict], draw: bool) -> None:
    ours = [row.relation for row in next(iter(results.values())).listed_relations]
    columns = {"kgbuild": ours} | {
        name: [row.property for row in coverage.listed_relations]
        for name, coverage in results.items()
    }
    for name, column in columns.items():
        describe = described.relation if name == "kgbuild" else described.property
        items = {
            f"{entry['id']} ~ {last_part(iri) if name == 'kgbuild' else iri}": (
                f"Wanted: {entry['label']} ({entry['description']})\nOffered: {describe(iri)}"
            )
            for entry, iri in zip(wanted, column, strict=True)
            if iri
        }
        if draw:
            print_unjudged("match", items, VERDICTS)
        else:
            print(f"{name}: {len(items)} of {len(wanted)} matched; {score(items, VERDICTS)}")


def musician_properties(data: Path) -> list[dict]:
    ids = [
        line
        for line in (HERE / "musician-properties.txt").read_text().split("\n")
        if line[:1] == "P"
    ]
    known = json.loads(
        gzip.decompress((data / "relations/wikidata-properties.json.gz").read_bytes())
    )
    by_id = {entry["id"]: entry for entry in known}
    return [by_id[id_] for id_ in ids]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["figures", "alignments", "table3"])
    parser.add_argument("graph", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--draw", action="store_true")
    options = parser.parse_args()
    references = {
        name: [options.data / "kb" / file for file in files] for name, files in REFERENCES.items()
    }
    wanted = musician_properties(options.data)
    with TemporaryDirectory() as scratch:
        listed = Path(scratch, "musicians.csv")
        with listed.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(
                [("name", "wordings", "object")]
                + [
                    (e["label"], "|".join(e["aliases"]), _KINDS.get(e["datatype"], "entity"))
                    for e in wanted
                ]
            )
        results = compare(
            options.graph, references, relations=listed if options.action == "table3" else None
        )
    if options.action == "figures":
        figures(results)
    elif options.action == "alignments":
        alignments(results, Descriptions(options.graph, references), options.draw)
    else:
        table3(results, Descriptions(options.graph, references), wanted, options.draw)


if __name__ == "__main__":
    main()
