"""The share of the pairs that infoboxes link which a fact joins.

    python -m benchmarks.structure.pairs GRAPH DUMP

A pair is a page and an article that one of its infoboxes links. Left aside are pictures with their
captions, fields that hold the label of another, and links to the pages of days and years.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.graphs import open_tables
from benchmarks.structure.infoboxes import Field, articles, filled_fields
from kgbuild.language.literals import MONTHS
from kgbuild.sources.site import ARTICLE, Site

_PICTURE = re.compile(r"(?i)image|img|capt|photo|map|logo|flag|signature|(?:^|[ _])alt$|^cover$")
_LABEL = re.compile(r"(?i)(?<=.)(?:_type|_title|label)\d*$|^label\d+$|^title_|^blank\d*_name")
_MONTH = "|".join(MONTHS)
_DATE = re.compile(rf"(?:\d\d? )?(?:{_MONTH})(?: \d+)?|\d+s?(?: BC)?|\d{{4}} in .*")
_SITE = Site()


def linked(wikitext: str) -> Iterator[tuple[str, Field]]:
    """The key of each article that an infobox links, with the field."""
    for field in filled_fields(wikitext):
        if _PICTURE.search(field.name) or _LABEL.search(field.name):
            continue
        links = field.value.filter_wikilinks()
        nested = (t for t in field.value.filter_templates() if "infobox" in t.name.lower())
        holders = [*nested, *(link.text for link in links if link.text)]
        within = {id(link) for holder in holders for link in _links_within(holder)}
        for link in links:
            title = _SITE.title(str(link.title)).partition("#")[0].strip()
            is_article = _SITE.namespace(title) == ARTICLE and not re.match(r":|\w{1,4}:\S", title)
            if title and is_article and id(link) not in within and not _DATE.fullmatch(title):
                yield _SITE.key(title), field


def _links_within(holder: object) -> list[object]:
    values = [p.value for p in holder.params] if hasattr(holder, "params") else [holder]
    return [link for value in values for link in value.filter_wikilinks()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    parser.add_argument("dump", type=Path)
    options = parser.parse_args()
    with open_tables(options.graph) as tables:
        pages = {subject for (subject,) in tables.rows("SELECT subject FROM documents")}
        final = dict(tables.rows("SELECT source, entity FROM redirects"))
        facts = tables.rows("SELECT subject, object FROM facts WHERE datatype IS NULL")
        joined = set(map(frozenset, facts))
    pairs = {
        (page, frozenset(final.get(key, key) for key in (page, target)))
        for title, wikitext in articles(options.dump)
        if (page := _SITE.key(title)) in pages
        for target, _ in linked(wikitext)
    }
    wanted = [pair for _, pair in pairs if len(pair) == 2]
    found = sum(pair in joined for pair in wanted)
    print(f"{found:,} of {len(wanted):,} pairs are joined: {found / len(wanted):.1%}")


if __name__ == "__main__":
    main()
