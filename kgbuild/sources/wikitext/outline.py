"""A walk down a page, which puts each paragraph, box, list and table under its headings."""

import re
from collections.abc import Iterator

from kgbuild.document import BARRIER, Paragraph
from kgbuild.sources.wikitext.collector import Collector
from kgbuild.sources.wikitext.held import MARK, without_marks
from kgbuild.sources.wikitext.inline import InlineReader
from kgbuild.sources.wikitext.templates import SOUND

_APPARATUS = re.compile(
    r"(?:(?:references?|(?:foot|end)?notes?|citations|sources|bibliography|further reading"
    r"|external links?|see also|works cited|other websites|related pages|literature)"
    r"(?:,? and |, | & |$))+"
)
_HATNOTE = re.compile(r"(?:For|This (?:article|page) is) .{,200}, see .{,100}")
_WORD = re.compile(r"[^\W\d_]")
_NO_TEXT = BARRIER + SOUND + " \t\r"
_LEADING_MARKS = re.compile(rf"(?:[{_NO_TEXT}]|{MARK}\d+{MARK})*")


def is_apparatus(heading: str) -> bool:
    """Whether a section lists sources and further pages, and so holds no prose."""
    return bool(_APPARATUS.fullmatch(heading.lower()))


def paragraphs(text: str, inline: InlineReader, collector: Collector) -> Iterator[Paragraph]:
    """The page's prose. All else that is met on the way goes to the collector."""
    above: list[tuple[int, str]] = []
    apparatus_level = 0  # that of the heading of the references being passed over, if any
    for block in _blocks(text):
        if block[0] == "=" and block[-1] == "=":
            level = len(block) - len(block.lstrip("="))
            if apparatus_level and level > apparatus_level:
                continue
            words = inline.read(block.strip("=")).text.strip(_NO_TEXT)
            apparatus_level = level if is_apparatus(words) else 0
            level = max(level, 2)
            above = [*(outer for outer in above if outer[0] < level), (level, words)]
            collector.enter(tuple(words for _, words in above))
        elif block[0] == MARK:
            collector.add_held(block, in_apparatus=bool(apparatus_level))
        elif not apparatus_level:
            content = block.lstrip("*#:; ")
            heading = above[0][1] if above else ""
            paragraph = inline.read(content, heading, listed=block[0] in "*#:;")
            if _WORD.search(paragraph.text) and (heading or not _is_hatnote(paragraph)):
                collector.add_line(block[: len(block) - len(content)].strip(), paragraph)
                yield paragraph


def _is_hatnote(paragraph: Paragraph) -> bool:
    """Older pages write out what templates now say, mostly in italics: "For the horse, see X"."""
    is_italic = any(end - start >= len(paragraph.text) - 1 for start, end in paragraph.italic)
    return is_italic or bool(_HATNOTE.fullmatch(paragraph.text))


def _blocks(text: str) -> Iterator[str]:
    """Headings, list items, the marks that open a line, and runs of other lines joined into one."""
    run: list[str] = []
    for line in text.split("\n"):
        line = line.strip()
        marks = ""
        if MARK in line:
            leading = _LEADING_MARKS.match(line)
            marks = leading[0].lstrip(_NO_TEXT) if leading else ""
            line = without_marks(line).strip()
        if not line.strip(_NO_TEXT) or line[0] in "|!" or line.startswith("----"):
            line = ""
        if run and (not line or line[0] in "=*#:;"):
            yield " ".join(run)
            run = []
        if marks:
            yield marks
        if line and line[0] not in "=*#:;":
            run.append(line)
        elif line:
            yield line.rstrip(_NO_TEXT) if line[0] == "=" else line
    if run:
        yield " ".join(run)
