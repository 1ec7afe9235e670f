"""A tree of HTML, or of trafilatura's simpler elements, as paragraphs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import urljoin

from lxml import etree

from kgbuild.document import Link, Paragraph
from kgbuild.sources.prose import (
    BOLD,
    ITALIC,
    LINK_END,
    LINK_START,
    Target,
    paragraph,
    plain,
    unmarked,
)
from kgbuild.sources.site import wikipedia_link
from kgbuild.sources.wikitext.page import is_apparatus

_HEADINGS = frozenset("head h1 h2 h3 h4 h5 h6".split())
_ITEMS = frozenset("item li dd dt".split())
_BLOCKS = _HEADINGS | _ITEMS | set("p div list ul ol dl quote blockquote hr lb section".split())
_NO_PROSE = frozenset("table pre script style graphic figure del s nav footer".split())
_STYLES = {"b": BOLD, "strong": BOLD, "#b": BOLD, "i": ITALIC, "em": ITALIC, "#i": ITALIC}


def element_paragraphs(root: etree._Element, base: str = "") -> list[Paragraph]:
    """Links to Wikipedia are kept. `base` is the address that relative links start from."""
    writer = _Writer(base)
    writer.write(root)
    writer.end_block(listed=False)
    return writer.paragraphs


@dataclass(slots=True)
class _Writer:
    base: str
    paragraphs: list[Paragraph] = field(default_factory=list)
    heading: str = ""
    marked: list[str] = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)

    def write(self, element: etree._Element, listed: bool = False) -> None:
        tag = element.tag
        if not isinstance(tag, str) or tag in _NO_PROSE:
            return
        if tag in _BLOCKS:
            self.end_block(listed)
        if tag in _HEADINGS:
            self.heading = _clean(" ".join(_text(element).split()))
        elif link := self._link(element):
            self.marked += [LINK_START, _clean(_text(element)), LINK_END]
            self.targets.append((link.target, link.section))
        else:
            listed = listed or tag in _ITEMS
            style = " " if tag == "br" else _STYLES.get(element.get("rend", tag), "")
            self.marked += [style, _clean(element.text)]
            for child in element:
                self.write(child, listed)
                self.marked.append(_clean(child.tail))
            self.marked.append(style)
            if tag in _BLOCKS:
                self.end_block(listed)

    def end_block(self, listed: bool) -> None:
        block = paragraph("".join(self.marked), self.targets, self.heading, listed)
        if block.text and not is_apparatus(self.heading):
            self.paragraphs.append(block)
        self.marked, self.targets = [], []

    def _link(self, element: etree._Element) -> Link | None:
        address = element.get({"a": "href", "ref": "target"}.get(element.tag, "none"), "")
        if not address or address.startswith("#"):
            return None
        try:
            return wikipedia_link(urljoin(self.base, address.strip()), _text(element))
        except ValueError:
            return None


def _text(element: etree._Element) -> str:
    parts: Iterator[str] = element.itertext()
    return "".join(parts)


def _clean(text: str | None) -> str:
    return plain(unmarked(text or ""))
