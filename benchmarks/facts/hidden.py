"""With infoboxes hidden: how many of the pairs that they link does prose join?

python -m benchmarks.facts.hidden GRAPH DUMP

Only pairs count whose second article the page's prose links too. A fact must be sure enough from
prose alone, though the boxes of GRAPH have helped to identify names and classes.
"""

import sys
from pathlib import Path

from benchmarks.graphs import open_tables
from benchmarks.structure.infoboxes import articles
from benchmarks.structure.pairs import linked
from kgbuild.document import Document
from kgbuild.facts.confidence import combined_confidence
from kgbuild.settings import WIKI_CONFIDENCE
from kgbuild.sources.opening import open_source, read_records
from kgbuild.sources.site import Site

_FROM_PROSE = f"""
    WITH prose AS (FROM evidence WHERE origin = 'prose')
    SELECT subject, object FROM facts JOIN ({combined_confidence("prose", "fact")}) AS alone
    ON alone.fact = facts.id WHERE datatype IS NULL AND alone.confidence >= {WIKI_CONFIDENCE}
"""


def main(graph: Path, dump: Path) -> None:
    with open_tables(graph) as tables:
        pages = {subject for (subject,) in tables.rows("SELECT subject FROM documents")}
        final = dict(tables.rows("SELECT source, entity FROM redirects"))
        joined = set(map(frozenset, tables.rows(_FROM_PROSE)))
    in_prose = {
        record.subject: {link.target for part in record.paragraphs for link in part.links}
        for record in read_records(open_source(str(dump)))
        if isinstance(record, Document) and record.subject in pages
    }
    site = Site()
    pairs = {
        (page, frozenset(final.get(key, key) for key in (page, target)))
        for title, wikitext in articles(dump)
        if (page := site.key(title)) in in_prose
        for target, _ in linked(wikitext)
        if target in in_prose[page]
    }
    wanted = [pair for _, pair in pairs if len(pair) == 2]
    found = sum(pair in joined for pair in wanted)
    print(f"prose joins {found:,} of {len(wanted):,} pairs ({found / len(wanted):.1%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
