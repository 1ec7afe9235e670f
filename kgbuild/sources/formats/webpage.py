"""The main text of an HTML page, without its menus, footers, captions and comments."""

import io
import re
import warnings
from dataclasses import replace
from typing import Any

from lxml.etree import strip_tags
from lxml.html import Element, HtmlElement
from w3lib.encoding import html_body_declared_encoding, http_content_type_encoding

from kgbuild.document import Document, Record, key_title
from kgbuild.sources.formats.dating import date_among, iso_date
from kgbuild.sources.formats.decoding import decoded
from kgbuild.sources.formats.html_contents import contents, heads_references, innermost_tables
from kgbuild.sources.formats.html_tree import mark_inline, one_line, parse_html
from kgbuild.sources.origin import Origin
from kgbuild.sources.site import wikipedia_at, wikipedia_link
from kgbuild.sources.urls import published_url
from kgbuild.sources.wikitext.page import is_apparatus

MAX_PAGE_BYTES = 20 * 2**20

# trafilatura falls back on all of a short page's text, so these must be gone before it looks.
_FURNITURE = """
    //nav | //footer | //aside | //figcaption | //menu | //dialog | //button | //select | //pre
    | //body/header | //*[@hidden] | //*[@role='navigation' or @role='contentinfo'
        or @role='banner' or @role='complementary' or @role='note' or @role='dialog']
    | //*[@id='footer' or @id='menu' or @id='nav' or @id='navigation' or @id='sidebar'
        or @id='comments'
        or @class='footer' or @class='menu' or @class='nav' or @class='navigation']
    | //sup[a or contains(@class, 'reference')] | //*[@class='mw-editsection']
    | //table[contains(@class, 'infobox')] | //blockquote[contains(@class, 'twitter-')]
    | //a[@href]//p | //*[contains(@class, 'caption')][string-length(normalize-space()) < 500]
"""
_NOTICE = re.compile(r"(?i)^(?:copyright )?©|\ball rights reserved\.?$")
_LAYOUT_TABLES = """
    //table[not(.//tr/th[2])][.//td[count(p) > 1 or string-length(normalize-space()) > 400]]
"""
_ARTICLES = "(//article | //main)[not(ancestor::article or ancestor::main)]"
_LOOSE_PROSE = "//div[text()[string-length(normalize-space()) > 100]]"
_INLINE = frozenset("a abbr cite code font mark q small span sub sup time u".split())
_SENTENCE_HOLDERS = """
    //*[self::p or self::li or self::dd or self::div or self::blockquote]
    [text()[string-length(normalize-space()) > 5]]
"""
_DELETED_INLINE = ("time", "nobr", "label", "output", "blink", "span")
_UNSEEN = re.compile(r"hid|sr-only|screen-?reader|tooltip|popup|display: ?none")
_LINKED_DATA_DATE = re.compile(r'"(datePublished|dateCreated)"\s*:\s*"([^"]{1,100})"')
_PROSE_HOLDERS = "//div[@class][count(p[string-length() > 150]) > 1]"


def decoded_page(content: bytes, content_type: str) -> str:
    declared = http_content_type_encoding(content_type) or html_body_declared_encoding(content)
    return decoded(io.BytesIO(content), declared, len(content) + 1).read()


def read_html(page: str, origin: Origin) -> Record:
    with warnings.catch_warnings(action="ignore"):  # it warns of a proxy library that it lacks
        import trafilatura  # slow to import
        from trafilatura.metadata import extract_title

    tree = parse_html(page)
    url = origin.url or published_url(tree.xpath("string(//link[@rel='canonical']/@href)").strip())
    title = one_line(extract_title(tree) or origin.title)
    found_at = replace(origin, title=title, url=url, date=_date(tree))
    is_left_out = is_apparatus if wikipedia_at(url) else heads_references
    _drop(tree.xpath(_FURNITURE))
    links = mark_inline(tree, url)
    _drop([block for block in tree.iter("p", "li") if _is_teaser(block)])
    _unfold_layout(tree)
    _keep_inline_words(tree)
    holders = (tree.xpath(_ARTICLES) or [tree]) if tree.find(".//table") is not None else []
    tables = [table for holder in holders for table in contents(holder, links, is_left_out).tables]
    _drop([table for table in innermost_tables(tree) if table.find(".//th") is not None])
    for strict in (True, False):
        main: Any = trafilatura.bare_extraction(
            tree, favor_precision=strict, include_comments=False
        )
        paragraphs, lists, _ = contents(main.body if main else Element("p"), links, is_left_out)
        # The strict reading sometimes discards a whole story for the name of its class.
        if sum(len(p.text) for p in paragraphs) > 500 or not tree.xpath(_PROSE_HOLDERS):
            break
    prose = (paragraph for paragraph in paragraphs if not _NOTICE.search(paragraph.text))
    record = found_at.record(prose, lists, tables)
    if not isinstance(record, Document):
        return record
    if article := wikipedia_link(url.partition("#")[0], title):
        key = article.target
        return replace(record, id=key, subject=key, title=key_title(key))
    # A private page's address may have lost the parameter that tells it from another.
    return record if origin.private else replace(record, id=origin.url or record.id)


def _date(tree: HtmlElement) -> str:
    """From the page's metadata alone, since a date in its text may be any event's."""
    scripts = " ".join(tree.xpath("//script[@type='application/ld+json']/text()"))
    fields = [
        (name, element.get("content") or element.get("datetime") or element.text)
        for element in tree.xpath("//meta | //*[@itemprop]")
        for name in element.xpath("@property | @name | @itemprop")
    ]
    dateline = tree.xpath("string((//time[@pubdate] | //article//header//time)/@datetime)")
    return date_among([*fields, *_LINKED_DATA_DATE.findall(scripts)]) or iso_date(dateline)


def _drop(elements: list[HtmlElement]) -> None:
    for element in elements:
        if element.tag not in ("html", "body"):
            element.drop_tree()


def _is_teaser(block: HtmlElement) -> bool:
    """Another page's headline with at most a label, as in "Read more: <a>Acme buys Zeta</a>"."""
    words = block.text_content().split()
    linked = sum(len(link.text_content().split()) for link in block.iter("a"))
    return linked >= max(4, len(words) - 2) and "." not in words[-1][-2:]


def _keep_inline_words(tree: HtmlElement) -> None:
    """trafilatura deletes a <time> or a <span class="author">: right for a byline, not in prose."""
    for block in tree.xpath(_SENTENCE_HOLDERS):
        for element in block.xpath("* | a/*"):
            if element.tag in _DELETED_INLINE and not _UNSEEN.search(str(element.attrib)):
                for part in element.iter(*_DELETED_INLINE):
                    part.tag = "words"
    strip_tags(tree, "words")


def _unfold_layout(tree: HtmlElement) -> None:
    """Free prose from tables, and join a story that adverts cut into like boxes."""
    for table in tree.xpath(_LAYOUT_TABLES):
        for part in (table, *table.xpath("tbody | tr | tbody/tr | tr/td | tbody/tr/td")):
            part.tag = "div"
    first: dict[tuple[str, str | None], HtmlElement] = {}
    for box in tree.xpath(_PROSE_HOLDERS):
        classes = box.get("class"), box.getparent().get("class")
        if (story := first.setdefault(classes, box)) is not box:
            story.extend(list(box))
    for box in tree.xpath(_LOOSE_PROSE):
        _wrap_loose_text(box)


def _wrap_loose_text(box: HtmlElement) -> None:
    """Put paragraphs around text that only line breaks divide, or trafilatura loses some."""
    children, paragraph = list(box), Element("p")
    paragraph.text, box.text = box.text, None
    box.insert(0, paragraph)
    for child in children:
        if child.tag in _INLINE:
            paragraph.append(child)
        else:
            paragraph = Element("p")
            paragraph.text, child.tail = child.tail, None
            child.addnext(paragraph)
