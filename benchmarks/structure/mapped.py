"""What becomes of the filled fields that DBpedia's hand-written mappings cover.

    python -m benchmarks.structure.mapped draw|score GRAPH DUMP MAPPINGS

`score` gives the share of those fields that give a fact or a name, and the judge's verdicts on
whether 200 of the facts are under a relation that means what DBpedia's property means (rubric.md).
MAPPINGS is DATA/kb/dbpedia-infobox-mappings.xml.gz, which serves for this score alone.
"""

import argparse
import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from benchmarks.blind import claim_id, print_unjudged, read_verdicts, score
from benchmarks.graphs import open_tables
from benchmarks.structure.infoboxes import articles, filled_fields
from kgbuild.document import Document
from kgbuild.extraction.statement import Name, Statement
from kgbuild.extraction.structure.infoboxes.fields import read_boxes
from kgbuild.extraction.structure.page import Page
from kgbuild.mentions.finder import Mentions, find_mentions
from kgbuild.sources.dump_page import article_records
from kgbuild.sources.site import Site

VERDICTS = Path(__file__).with_name("verdicts.tsv")
SAMPLE = 200

_MAPPING = re.compile(r"\{\{\s*(?:Property|DateInterval|Geocoordinates)Mapping([^{}]*)\}\}")
_ARGUMENT = re.compile(r"\|\s*(\w+)\s*=\s*([^|]*?)\s*(?=\||$)")
_PICTURES = {"picture", "foaf:depiction", "thumbnail", "logo", "foaf:logo", "signature", "map"}
_TRIPLES = """
    SELECT document, sentence, evidence.phrase,
           concat_ws(' | ', s.label, relations.label, coalesce(o.label, facts.object))
    FROM evidence JOIN facts ON facts.id = fact JOIN relations ON relations.name = facts.relation
    JOIN entities AS s ON s.key = facts.subject
    LEFT JOIN entities AS o ON o.key = facts.object AND facts.datatype IS NULL
    WHERE origin = 'infobox' ORDER BY evidence.id
"""


def read_mappings(path: Path) -> dict[tuple[str, str], set[str]]:
    """DBpedia's properties for each template and field."""
    properties: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    with gzip.open(path) as file:
        for _, page in etree.iterparse(file, tag="{*}page"):
            template = page.findtext("{*}title", "").partition(":")[2].lower()
            for mapping in _MAPPING.findall(page.findtext("{*}revision/{*}text", "")):
                arguments = dict(_ARGUMENT.findall(mapping))
                fields = [v for k, v in arguments.items() if re.match("templateP|coord|l[ao]", k)]
                targets = {
                    v for k, v in arguments.items() if k.lower().endswith("ontologyproperty")
                }
                for field in filter(None, fields):
                    properties[template, field] |= targets or {"geo:lat", "geo:long"}
    return dict(properties)


def findings(mentions: Mentions) -> Iterator[tuple[str, bool, Statement | Name]]:
    """Each field's name with what is read from it, and whether it only qualifies that."""
    for entry, found in read_boxes(Page(mentions)):
        yield from ((name, False, found) for name in entry.fields)
        if isinstance(found, Statement):
            beside = [*(entry.times if found.time else ()), *entry.remarks]
            yield from ((name, True, found) for other in beside for name in other.fields)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["draw", "score"])
    for name in ("graph", "dump", "mappings"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--limit", type=int, help="pages of the dump")
    options = parser.parse_args()
    mappings = read_mappings(options.mappings)
    with open_tables(options.graph) as tables:
        triples = {tuple(row[:3]): row[3] for row in tables.rows(_TRIPLES)}
    outcomes: Counter[str] = Counter()
    items = {}
    for title, wikitext in articles(options.dump, options.limit):
        mapped = {f[:2]: mappings[f[:2]] for f in filled_fields(wikitext) if f[:2] in mappings}
        document = mapped and next(article_records(Site(), title, wikitext))
        given: dict[str, str] = {}
        for name, dates, found in (
            findings(find_mentions(document)) if isinstance(document, Document) else ()
        ):
            if isinstance(found, Name):
                given[name] = "a fact or a name"
            elif triple := triples.get((document.id, found.sentence, found.phrase)):
                given[name] = (
                    given.get(name, "a fact's time or qualifier") if dates else "a fact or a name"
                )
                for (template, field), targets in mapped.items() if not dates else ():
                    if field == name:
                        claim = f"TRIPLE: {triple} DBPEDIA: {', '.join(sorted(targets))}"
                        items[claim] = f"[{title}] {template}, {field} »{found.sentence}« {claim}"
        for (_, name), targets in mapped.items():
            outcomes[
                given.get(name, "nothing: a picture" if targets <= _PICTURES else "nothing")
            ] += 1
    drawn = {claim: items[claim] for claim in sorted(items, key=claim_id)[:SAMPLE]}
    if options.action == "draw":
        print_unjudged("mapping", drawn, read_verdicts(VERDICTS))
        return
    for outcome, fields in sorted(outcomes.items()):
        print(
            f"{fields:,} of {outcomes.total():,} ({fields / outcomes.total():.1%}) give {outcome}"
        )
    print("meaning:", score(drawn, read_verdicts(VERDICTS)))


if __name__ == "__main__":
    main()
