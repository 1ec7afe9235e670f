"""A tree of HTML as paragraphs.

Links and styles are first written into the text as marks. trafilatura keeps text faithfully, but
loses spaces and words around nested elements.
"""

import re
from dataclasses import dataclass, field
from urllib.parse import urljoin

from lxml import etree, html

from kgbuild.document import Link, Paragraph
from kgbuild.sources import prose
from kgbuild.sources.site import wikipedia_link
from kgbuild.sources.wikitext.page import is_apparatus

_HEADINGS = frozenset("head h1 h2 h3 h4 h5 h6".split())
_ITEMS = frozenset("item li dd dt".split())
_BLOCKS = _HEADINGS | _ITEMS | set("p div list ul ol dl quote blockquote hr br lb section".split())
_NO_PROSE = frozenset("table pre script style graphic figure del s nav footer".split())

# Without `huge_tree`, a page ends silently at an embedded picture of 10 MB or 256 unclosed tags.
_PARSER = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
_END = re.compile(r"</(?:body|html)\s*+>", re.IGNORECASE)
"""Browsers read on after it, and lxml does not."""
_CONTROL = re.compile(
    r"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
    r"|&#0*(?:[0-8]|1[124-9]|2\d|3[01]|6553[45])(?!\d);?"
    r"|(?i:&#x0*(?:[0-8bcef]|1[\da-f]|fff[ef])(?![\da-f]);?)"
)
"""What HTML lets through and lxml then refuses."""
_LONG_GAP = re.compile(r"\s{100,}")
"""trafilatura takes quadratic time over one."""
_BREAKS = re.compile(r"(?:<br\s*+/?>\s*+)++", re.IGNORECASE)

# XML allows no control characters, and trafilatura drops private ones, so these are rare symbols.
_OPEN, _CLOSE, _BOLD, _ITALIC = "⦃⦄⦅⦆"
_STYLES = {"b": _BOLD, "strong": _BOLD, "i": _ITALIC, "em": _ITALIC}
_MARKED_LINK = re.compile(rf"{_OPEN}(\d{{1,9}}){_OPEN}([^{_OPEN}{_CLOSE}]*+){_CLOSE}")
_STRAY = re.compile(rf"{_OPEN}(?:\d+{_OPEN})?|{_CLOSE}")


def parse_html(page: str) -> html.HtmlElement:
    """Of any text, however broken."""
    # One line break is a space, and more end a paragraph.
    page = _BREAKS.sub(lambda run: " " if run[0].count("<") == 1 else "<br>", page)
    page = _LONG_GAP.sub(" ", _CONTROL.sub(" ", _END.sub("", page)))
    try:
        return html.document_fromstring(page.encode(), _PARSER)
    except etree.ParserError:
        return html.Element("html")


def mark_inline(root: etree._Element, base: str) -> list[Link]:
    """Mark styles and links to Wikipedia, and return the links that the marks number.

    `base` is the address that relative links start from.
    """
    links: list[Link] = []
    for element in list(root.iter("a", *_STYLES)):
        if element.tag != "a":
            _surround(element, _STYLES[element.tag], _STYLES[element.tag])
        elif link := _link(element, base):
            _surround(element, f"{_OPEN}{len(links)}{_OPEN}", _CLOSE)
            links.append(link)
            element.tag = "b"  # or a paragraph full of links would pass for a menu
    etree.strip_tags(root, *_STYLES)
    return links


def element_paragraphs(root: etree._Element, links: list[Link]) -> list[Paragraph]:
    """The tree may be of HTML, or of trafilatura's simpler elements."""
    writer = _Writer(links)
    writer.write(root)
    writer.end_block(listed=False)
    return writer.paragraphs


def _link(element: etree._Element, base: str) -> Link | None:
    address = element.get("href", "#").strip()
    try:
        url = "" if address.startswith("#") else urljoin(base, address)
    except ValueError:
        return None
    return wikipedia_link(url, "".join(element.itertext()).strip(_BOLD + _ITALIC))


def _surround(element: etree._Element, before: str, after: str) -> None:
    if "".join(element.itertext()).strip():
        element.text = before + (element.text or "")
        element.tail = after + (element.tail or "")


@dataclass(slots=True)
class _Writer:
    links: list[Link]
    paragraphs: list[Paragraph] = field(default_factory=list)
    heading: str = ""
    texts: list[str] = field(default_factory=list)

    def write(self, root: etree._Element) -> None:
        """Without recursion, since unclosed tags nest deeply."""
        walk, open_items = etree.iterwalk(root, ("start", "end")), 0
        for event, element in walk:
            tag = element.tag
            if tag in _BLOCKS:
                self.end_block(listed=open_items > 0)
            if tag in _ITEMS:
                open_items += 1 if event == "start" else -1
            if event == "end":
                self.texts.append(element.tail or "")
            elif tag in _NO_PROSE:
                walk.skip_subtree()
            elif tag in _HEADINGS:
                self.heading = self._paragraph("".join(element.itertext()), False).text
                walk.skip_subtree()
            else:
                self.texts.append(element.text or "")

    def end_block(self, listed: bool) -> None:
        block = self._paragraph("".join(self.texts), listed)
        if block.text and not is_apparatus(self.heading):
            self.paragraphs.append(block)
        self.texts = []

    def _paragraph(self, text: str, listed: bool) -> Paragraph:
        targets: list[prose.Target] = []

        def linked(match: re.Match[str]) -> str:
            if int(match[1]) >= len(self.links):
                return match[2]
            link = self.links[int(match[1])]
            targets.append((link.target, link.section))
            return prose.LINK_START + match[2] + prose.LINK_END

        text = _STRAY.sub("", _MARKED_LINK.sub(linked, prose.plain(prose.unmarked(text))))
        text = text.replace(_BOLD, prose.BOLD).replace(_ITALIC, prose.ITALIC)
        return prose.paragraph(text, targets, self.heading, listed)
