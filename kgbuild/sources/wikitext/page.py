"""A page's wikitext as paragraphs, boxes, lists, tables and categories."""

import re
from dataclasses import dataclass
from functools import cache

from kgbuild.document import BARRIER, Paragraph, Skipped
from kgbuild.language.dates import date_at
from kgbuild.sources.prose import unmarked
from kgbuild.sources.site import CATEGORY, FILE, Site
from kgbuild.sources.wikitext import blocks, boxes, mending, outline
from kgbuild.sources.wikitext.collector import Collector
from kgbuild.sources.wikitext.held import MARK, Held, RawTable, Template, marks_in
from kgbuild.sources.wikitext.inline import InlineReader
from kgbuild.sources.wikitext.outline import is_apparatus
from kgbuild.sources.wikitext.templates import (
    arguments_of,
    is_known,
    render_template,
    template_name,
)
from kgbuild.structure import Box, Field, ItemList, Table

__all__ = ["ScannedPage", "is_apparatus", "scan"]

_DISAMBIGUATION = re.compile(
    r"(?:[\w -]+ )?disambiguation(?: cleanup)?|disambig(?:-\w+)?|dab|disamb|(?:hn|geo|road|school"
    r"|number|mil-unit-)dis|surname|given name|(?:set|ship|mountain|road|lake) ?index(?: article)?"
)
_DATELINE = re.compile(r"\s*\{\{[Dd]ate\|([^{}|]*)\}\}(?=\s*\n|\s*\{\{)")
_BY_THE_TITLE = re.compile(r"display *= *(?:[a-z]+, *)?(?:title|i?t)\b")


@dataclass(frozen=True, slots=True)
class ScannedPage:
    paragraphs: tuple[Paragraph, ...]
    categories: tuple[str, ...]
    infoboxes: tuple[str, ...]
    disambiguation: bool
    boxes: tuple[Box, ...]
    lists: tuple[ItemList, ...]
    tables: tuple[Table, ...]
    short_description: str
    date: str
    skipped: tuple[Skipped, ...]
    """The fields, rows and tables that could not be read."""


def scan(wikitext: str, site: Site, title: str = "") -> ScannedPage:
    """Read a page in time linear in its length, whatever markup is left unclosed.

    >>> lead, = scan("'''Otley''' lies {{convert|16|km}} from [[leeds]].", Site()).paragraphs
    >>> lead.text, lead.links[0].target, lead.bold
    ('Otley lies 16 km from leeds.', 'enwiki:Leeds', ((0, 5),))
    """
    inline, placements = _readers(site)
    held = Held()
    templates = _Templates(title, held, placements)
    text, date = _without_dateline(blocks.without_elements(unmarked(wikitext)))
    text, broken = mending.without_broken_fields(text)
    pieces = placements.split(blocks.expand_templates(text, templates.render))
    categories = (site.title(name) for name in pieces[1::2] if name and BARRIER not in name)
    text = blocks.replace_tables("".join(pieces[::2]), lambda inside: held.hold(RawTable(inside)))
    found = Collector(held, inline, title)
    paragraphs = tuple(outline.paragraphs(text, inline, found))
    found.enter(())
    if templates.coordinates:
        found.boxes.append(Box("", (Field("coordinates", (inline.read(templates.coordinates),)),)))
    return ScannedPage(
        paragraphs,
        tuple(dict.fromkeys(filter(None, categories))),
        tuple(dict.fromkeys(box.kind for box in found.boxes if box.kind)),
        templates.disambiguation or title.endswith("(disambiguation)") or "__DISAMBIG__" in text,
        tuple(found.boxes),
        tuple(found.lists),
        tuple(found.tables),
        inline.read(templates.short_description).text,
        date,
        (*found.skipped, *[Skipped("infobox field with broken markup")] * broken),
    )


class _Templates:
    """Renders a page's templates, and notes what they say of the page as a whole."""

    def __init__(self, title: str, held: Held, placements: re.Pattern[str]) -> None:
        self._title, self._held, self._placements = title, held, placements
        self.disambiguation = False
        self.short_description = self.coordinates = ""

    def render(self, inside: str) -> str:
        name = template_name(inside)
        if boxes.infobox_kind(name) is not None:
            return f"\n\n{self._hold(name, inside)}\n\n"
        if name == "pagename":
            return self._title
        if name == "short description":
            description = arguments_of(inside).get("1", "")
            self.short_description = "" if description.lower() == "none" else description
        self.disambiguation = self.disambiguation or bool(_DISAMBIGUATION.fullmatch(name))
        shown = render_template(name, inside)
        if name.startswith("coor") and _BY_THE_TITLE.search(inside):
            self.coordinates = self.coordinates or shown
            return shown if "inline" in inside else ""
        if BARRIER in shown and "=" in inside and not is_known(name):
            return self._hold(name, inside) + shown
        return marks_in(inside) + shown if MARK in inside and MARK not in shown else shown

    def _hold(self, name: str, inside: str) -> str:
        """Pictures go first, since the bars in their captions would part its arguments."""
        return self._held.hold(Template(name, self._placements.sub("", inside)))


def _without_dateline(text: str) -> tuple[str, str]:
    """A news wiki opens each story with its date."""
    dateline = _DATELINE.match(text)
    written = dateline and date_at(dateline[1].strip())
    return (text[dateline.end() :], written.literal.value) if dateline and written else (text, "")


@cache
def _readers(site: Site) -> tuple[InlineReader, re.Pattern[str]]:
    numbers = site.namespace_numbers()
    files, categories = (
        [name for name, number in numbers.items() if number == wanted]
        for wanted in (FILE, CATEGORY)
    )
    return InlineReader(site), blocks.placement_pattern(files, categories)
