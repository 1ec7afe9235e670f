"""HTML as a tree, and the text of its elements.

Links and styles are first written into the text as marks. trafilatura keeps text faithfully, but
loses spaces and words around nested elements.
"""

import re
from urllib.parse import urljoin

from lxml import etree, html

from kgbuild.document import Link
from kgbuild.sources import prose
from kgbuild.sources.formats.footnotes import raised, without_footnote_marks
from kgbuild.sources.site import wikipedia_link

# Without `huge_tree`, a page ends silently at an embedded picture of 10 MB or 256 unclosed tags.
_PARSER = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
"""Browsers read on after it, and lxml does not."""
_CONTROL = re.compile(
    r"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
    r"|&#0*(?:[0-8]|1[124-9]|2\d|3[01]|6553[45])(?!\d);?"
    r"|(?i:&#x0*(?:[0-8bcef]|1[\da-f]|fff[ef])(?![\da-f]);?)"
)
"""What HTML lets through and lxml then refuses."""
_LONG_GAP = re.compile(r"\s{100,}")
"""trafilatura takes quadratic time over one."""
_BREAKS = re.compile(r"(?:<br\s*/?>\s*)+", re.IGNORECASE)

# XML allows no control characters, and trafilatura drops private ones, so these are rare symbols.
_OPEN, _CLOSE, _BOLD, _ITALIC, LINE_BREAK = "⦃⦄⦅⦆⦇"
_STYLES = {"b": _BOLD, "strong": _BOLD, "i": _ITALIC, "em": _ITALIC}
_MARKED_LINK = re.compile(rf"{_OPEN}(\d{{1,9}}){_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")
_STRAY = re.compile(rf"{_OPEN}(?:\d+{_OPEN})?|{_CLOSE}")


def parse_html(page: str) -> html.HtmlElement:
    """Of any text, however broken."""
    # One line break may only wrap a sentence, and more end a paragraph.
    page = _BREAKS.sub(lambda run: f" {LINE_BREAK} " if run[0].count("<") == 1 else "<br>", page)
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
    for element in root.xpath("//sup[not(.//sup)]"):
        text = "" if element.find(".//a") is not None else raised("".join(element.itertext()))
        element.clear(keep_tail=True)
        element.text = text
    for element in list(root.iter("a", *_STYLES)):
        if element.tag != "a":
            _surround(element, _STYLES[element.tag], _STYLES[element.tag])
        elif link := _link(element, base):
            _surround(element, f"{_OPEN}{len(links)}{_OPEN}", _CLOSE)
            links.append(link)
            element.tag = "b"  # or a paragraph full of links would pass for a menu
    etree.strip_tags(root, "sup", *_STYLES)
    return links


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


def one_line(text: str) -> str:
    return " ".join(prose.plain(text).replace(LINE_BREAK, " ").split())


def marked_text(text: str, links: list[Link]) -> tuple[str, list[prose.Target]]:
    """An element's text with the marks that `prose` reads, and its links' targets."""
    targets: list[prose.Target] = []

    def linked(match: re.Match[str]) -> str:
        if int(match[1]) >= len(links):
            return match[2]
        link = links[int(match[1])]
        targets.append((link.target, link.section))
        return prose.LINK_START + match[2].replace(LINE_BREAK, " ") + prose.LINK_END

    text = _STRAY.sub("", _MARKED_LINK.sub(linked, prose.plain(prose.unmarked(text))))
    text = text.replace(_BOLD, prose.BOLD).replace(_ITALIC, prose.ITALIC)
    return without_footnote_marks(text), targets
