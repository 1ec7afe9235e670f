"""The paragraphs, lists and tables of a tree of HTML, or of trafilatura's simpler elements."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from lxml import etree

from kgbuild.document import BARRIER, Link, Paragraph
from kgbuild.language.word_lists import word_list
from kgbuild.sources import prose
from kgbuild.sources.formats.html_tree import LINE_BREAK, marked_text
from kgbuild.sources.formats.line_breaks import sentence_ends
from kgbuild.sources.wikitext import grid
from kgbuild.structure import ItemList, Table

_HEADINGS = frozenset("head h1 h2 h3 h4 h5 h6".split())
_LISTS = frozenset("list ul ol dl".split())
_ITEMS = frozenset("item li dd dt".split())
_BLOCKS = _HEADINGS | _LISTS | _ITEMS | set("p div quote blockquote hr br lb section table".split())
_NO_PROSE = frozenset("pre script style graphic figure del s nav footer".split())


class Contents(NamedTuple):
    paragraphs: list[Paragraph]
    lists: list[ItemList]
    tables: list[Table]


def heads_references(heading: str) -> bool:
    return heading.lower() in word_list("sources.reference_headings")


def contents(
    root: etree._Element, links: list[Link], is_left_out: Callable[[str], bool] = heads_references
) -> Contents:
    """`is_left_out` judges a section by its heading. The first is the document's own."""
    reader = _Reader(links, is_left_out)
    reader.read(root)
    reader.end_block()
    return reader.found


@dataclass(slots=True)
class _Reader:
    links: list[Link]
    is_left_out: Callable[[str], bool]
    found: Contents = field(default_factory=lambda: Contents([], [], []))
    headings: dict[int, str] = field(default_factory=dict)
    """The open ones, by level."""
    is_skipping: bool = False
    texts: list[str] = field(default_factory=list)
    open_items: int = 0
    introduction: tuple[str, ...] = ()
    """The line before the open list, if that ends in a colon."""
    items: list[Paragraph] = field(default_factory=list)

    def read(self, root: etree._Element) -> None:
        """Without recursion, since unclosed tags nest deeply."""
        walk = etree.iterwalk(root, ("start", "end"))
        for event, element in walk:
            tag = element.tag
            if tag in _BLOCKS:
                self.end_block()
            if tag in _ITEMS:
                self.open_items += 1 if event == "start" else -1
            if event == "end":
                if tag in _LISTS and not self.open_items:
                    self._end_list()
                self.texts.append(element.tail or "")
            elif tag in _NO_PROSE or tag in _HEADINGS or tag == "table":
                self._read_whole(element)
                walk.skip_subtree()
            else:
                self.texts.append(element.text or "")

    def end_block(self) -> None:
        text, self.texts = "".join(self.texts), []
        if self.is_skipping or not text.strip():
            return
        heading = next(reversed(self.headings.values()), "")
        for paragraph in _paragraphs(text, self.links):
            self.found.paragraphs.append(
                replace(paragraph, heading=heading, listed=self.open_items > 0)
            )
            if self.open_items == 1:  # a deeper item is about the one above it
                self.items.append(self.found.paragraphs[-1])
            elif not self.open_items:
                self.introduction = (paragraph.text[:-1],) if paragraph.text[-1] == ":" else ()

    def _end_list(self) -> None:
        if self.items:
            headings = (*self.headings.values(), *self.introduction)
            self.found.lists.append(ItemList(headings, tuple(self.items)))
        self.items, self.introduction = [], ()

    def _read_whole(self, element: etree._Element) -> None:
        if element.tag in _HEADINGS and (rank := element.get("rend", element.tag)[1:]).isdecimal():
            heading = " ".join(p.text for p in _paragraphs("".join(element.itertext()), self.links))
            self.headings = {n: text for n, text in self.headings.items() if n < int(rank)}
            self.headings[int(rank)] = heading
            self.is_skipping = bool(self.found.paragraphs) and self.is_left_out(heading)
            self.introduction = ()
        elif element.tag == "table" and not self.is_skipping:
            headings = tuple(self.headings.values())
            tables = (_table(inner, headings, self.links) for inner in innermost_tables(element))
            self.found.tables.extend(filter(None, tables))


def innermost_tables(root: etree._Element) -> list[etree._Element]:
    """A table around another only lays out the page."""
    return [t for t in root.iter("table") if next(t.iterdescendants("table"), None) is None]


def _table(element: etree._Element, headings: tuple[str, ...], links: list[Link]) -> Table | None:
    rows = (
        [
            grid.Cell(
                _cell_text(cell, links),
                cell.tag == "th" or row.getparent().tag == "thead",
                *(_span(cell.get(name, "")) for name in ("rowspan", "colspan")),
            )
            for cell in row.iterchildren("th", "td")
        ]
        for row in element.xpath("tr | thead/tr | tbody/tr")
    )
    captions = (_cell_text(caption, links).text for caption in element.iterchildren("caption"))
    return grid.table(rows, headings, next(captions, ""))


def _span(written: str) -> int:
    return int(written[:9]) if (written := written.strip()).isdecimal() else 1


def _cell_text(cell: etree._Element, links: list[Link]) -> Paragraph:
    etree.strip_elements(cell, *_NO_PROSE, with_tail=False)
    for block in cell.iterdescendants(*_BLOCKS):
        block.text, block.tail = (LINE_BREAK + (text or "") for text in (block.text, block.tail))
    marked, targets = marked_text("".join(cell.itertext()), links)
    lines = filter(str.strip, marked.split(LINE_BREAK))
    return prose.paragraph(f" {BARRIER} ".join(lines), targets)


def _paragraphs(text: str, links: list[Link]) -> Iterator[Paragraph]:
    """A line break ends one only where it stands for a full stop."""
    marked, targets = marked_text(text, links)
    lines = [" ".join(line.split()) for line in marked.split(LINE_BREAK) if line.strip()]
    remaining, start = iter(targets), 0
    for end in [*sorted(sentence_ends(lines) if len(lines) > 1 else ()), len(lines)]:
        joined, start = " ".join(lines[start : end + 1]), end + 1
        paragraph = prose.paragraph(joined, list(islice(remaining, joined.count(prose.LINK_START))))
        if paragraph.text:
            yield paragraph
