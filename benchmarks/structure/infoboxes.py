"""A dump's infoboxes as mwparserfromhell reads them, so that no measure rests on our own parser."""

import bz2
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import mwparserfromhell
from lxml import etree

from benchmarks.graphs import UNTITLED

_NOTES = re.compile(r"(?is)<!--.*?-->|<ref[^<>]*/>|<ref[ >].*?</ref>")
_OPENING = re.compile(r"(?i)\{\{[^{}|]*(?:infobox|taxobox|speciesbox|geobox|drugbox|chembox)")
_BRACES = re.compile(r"\{\{|\}\}")


class Field(NamedTuple):
    template: str
    name: str
    value: mwparserfromhell.wikicode.Wikicode


def articles(dump: Path, limit: int | None = None) -> Iterator[tuple[str, str]]:
    """The title and the wikitext of each article among the first `limit` pages."""
    with bz2.open(dump) as file:
        for _, page in islice(etree.iterparse(file, tag="{*}page"), limit):
            title, text = page.findtext("{*}title", ""), page.findtext("{*}revision/{*}text", "")
            page.clear()
            if text[:9].upper() != "#REDIRECT" and not re.search(UNTITLED, title):
                yield title, text


def filled_fields(wikitext: str) -> Iterator[Field]:
    """Those of every template that is called an infobox, nested ones included."""
    for source in _outermost(_NOTES.sub("", wikitext)):
        for template in mwparserfromhell.parse(source, skip_style_tags=True).filter_templates():
            if _OPENING.match(str(template)):
                name = " ".join(template.name.lower().replace("_", " ").split())
                filled = (field for field in template.params if field.value.strip())
                yield from (Field(name, field.name.strip(), field.value) for field in filled)


def _outermost(text: str) -> Iterator[str]:
    position = 0
    while opening := _OPENING.search(text, position):
        depth, position = 0, opening.end()
        for brace in _BRACES.finditer(text, opening.start()):
            depth += 1 if brace[0] == "{{" else -1
            if not depth:
                position = brace.end()
                yield text[opening.start() : position]
                break
