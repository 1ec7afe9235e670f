"""A page's wikitext as paragraphs, categories and infobox kinds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from kgbuild.document import BARRIER, Paragraph
from kgbuild.sources.prose import unmarked
from kgbuild.sources.site import CATEGORY, FILE, Site
from kgbuild.sources.wikitext import blocks
from kgbuild.sources.wikitext.inline import InlineReader
from kgbuild.sources.wikitext.templates import SOUND, render_template, template_name

_APPARATUS = re.compile(
    r"(?:(?:references?|(?:foot|end)?notes?|citations|sources|bibliography|further reading"
    r"|external links?|see also|works cited|other websites|related pages|literature)"
    r"(?:,? and |, | & |$))+"
)
_DISAMBIGUATION = re.compile(
    r"(?:[\w -]+ )?disambiguation(?: cleanup)?|disambig(?:-\w+)?|dab|disamb|(?:hn|geo|road|school"
    r"|number|mil-unit-)dis|surname|given name|(?:set|ship|mountain|road|lake) ?index(?: article)?"
)
_INFOBOX = re.compile(r"infobox[ -]+(.+)|(.+) infobox|(taxo|species|chem|drug)box")
_HATNOTE = re.compile(r"(?:For|This (?:article|page) is) .{,200}, see .{,100}")
_WORD = re.compile(r"[^\W\d_]")
_NO_TEXT = BARRIER + SOUND + " \t\r"


@dataclass(frozen=True, slots=True)
class ScannedPage:
    paragraphs: tuple[Paragraph, ...]
    categories: tuple[str, ...]
    infoboxes: tuple[str, ...]
    disambiguation: bool


def scan(wikitext: str, site: Site, title: str = "") -> ScannedPage:
    """Read a page in time linear in its length, whatever markup is left unclosed.

    >>> lead, = scan("'''Otley''' lies {{convert|16|km}} from [[leeds]].", Site()).paragraphs
    >>> lead.text, lead.links[0].target, lead.bold
    ('Otley lies 16 km from leeds.', 'enwiki:Leeds', ((0, 5),))
    """
    inline, placements = _readers(site)
    infoboxes: dict[str, None] = {}
    disambiguation = title.endswith("(disambiguation)") or "__DISAMBIG__" in wikitext

    def render(inside: str) -> str:
        nonlocal disambiguation
        name = template_name(inside)
        if "box" in name and (infobox := _INFOBOX.fullmatch(name)):
            infoboxes[infobox[1] or infobox[2] or name] = None
            return "\n\n"
        disambiguation = disambiguation or bool(_DISAMBIGUATION.fullmatch(name))
        return title if name == "pagename" else render_template(name, inside)

    text = blocks.without_elements(unmarked(wikitext))
    pieces = placements.split(blocks.expand_templates(text, render))
    categories = (site.title(name) for name in pieces[1::2] if name and BARRIER not in name)
    paragraphs = tuple(_paragraphs(blocks.without_tables("".join(pieces[::2])), inline))
    return ScannedPage(
        paragraphs, tuple(dict.fromkeys(filter(None, categories))), tuple(infoboxes), disambiguation
    )


def is_apparatus(heading: str) -> bool:
    """Whether a section lists sources and further pages, and so holds no prose."""
    return bool(_APPARATUS.fullmatch(heading.lower()))


@cache
def _readers(site: Site) -> tuple[InlineReader, re.Pattern[str]]:
    numbers = site.namespace_numbers()
    files, categories = (
        [name for name, number in numbers.items() if number == wanted]
        for wanted in (FILE, CATEGORY)
    )
    return InlineReader(site), blocks.placement_pattern(files, categories)


def _paragraphs(text: str, inline: InlineReader) -> Iterator[Paragraph]:
    heading = ""
    top_level = 6
    apparatus_level = 0  # that of the heading of the references being passed over, if any
    for block in _blocks(text):
        if block[0] == "=" and block[-1] == "=":
            level = len(block) - len(block.lstrip("="))
            if apparatus_level and level > apparatus_level:
                continue
            words = inline.read(block.strip("=")).text.strip(_NO_TEXT)
            apparatus_level = level if is_apparatus(words) else 0
            if level <= top_level:
                heading, top_level = words, max(level, 2)
        elif not apparatus_level:
            listed = block[0] in "*#:;"
            paragraph = inline.read(block.lstrip("*#:; "), heading, listed)
            if _WORD.search(paragraph.text) and (heading or not _is_hatnote(paragraph)):
                yield paragraph


def _is_hatnote(paragraph: Paragraph) -> bool:
    """Older pages write out what templates now say, mostly in italics: "For the horse, see X"."""
    is_italic = any(end - start >= len(paragraph.text) - 1 for start, end in paragraph.italic)
    return is_italic or bool(_HATNOTE.fullmatch(paragraph.text))


def _blocks(text: str) -> Iterator[str]:
    """Headings, list items, and runs of other lines joined into one."""
    run: list[str] = []
    for line in text.split("\n"):
        line = line.strip()
        if not line.strip(_NO_TEXT) or line[0] in "|!" or line.startswith("----"):
            line = ""
        elif line[0] not in "=*#:;":
            run.append(line)
            continue
        if run:
            yield " ".join(run)
            run = []
        if line:
            yield line.rstrip(_NO_TEXT) if line[0] == "=" else line
    if run:
        yield " ".join(run)
