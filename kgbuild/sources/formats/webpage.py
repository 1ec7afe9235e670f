"""The main text of an HTML page, without its menus, footers, captions and comments."""

import re
import warnings
from dataclasses import replace
from typing import Any

from lxml import etree, html
from w3lib.encoding import html_body_declared_encoding, html_to_unicode, http_content_type_encoding

from kgbuild.document import Document, Record, Skipped, key_title
from kgbuild.sources.formats.elements import element_paragraphs
from kgbuild.sources.formats.text import encoding_of
from kgbuild.sources.origin import Origin, published_url
from kgbuild.sources.prose import plain
from kgbuild.sources.site import wikipedia_link

MAX_PAGE_BYTES = 20 * 2**20

_PARSER = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

# trafilatura falls back on all of a short page's text, so these must be gone before it looks.
_FURNITURE = """
    //nav | //footer | //aside | //figcaption | //menu | //dialog | //button | //select | //pre
    | //body/header | //body//*[@hidden] | //*[@role='navigation' or @role='contentinfo'
        or @role='banner' or @role='complementary' or @role='note' or @role='dialog']
    | //body//*[@id='footer' or @id='menu' or @id='nav' or @id='navigation' or @id='sidebar'
        or @class='footer' or @class='menu' or @class='nav' or @class='navigation']
    | //sup[a or contains(@class, 'reference')] | //*[@class='mw-editsection']
    | //table[contains(@class, 'infobox')] | //blockquote[contains(@class, 'twitter-')]
"""


def decoded_page(content: bytes, content_type: str) -> str:
    """As a browser decodes it: by its byte-order mark, the server's word or its own."""
    declared = http_content_type_encoding(content_type) or html_body_declared_encoding(content)
    return html_to_unicode(f"text/html; charset={declared or encoding_of(content)}", content)[1]


def read_html(page: str, origin: Origin) -> Record:
    with warnings.catch_warnings(action="ignore"):  # it warns of a proxy library that it lacks
        import trafilatura  # slow to import
        from trafilatura.metadata import extract_title

    try:
        tree = html.document_fromstring(_CONTROL.sub(" ", page).encode(), _PARSER)
    except etree.ParserError:
        return Skipped("no text", origin.name)
    url = origin.url or published_url(tree.xpath("string(//link[@rel='canonical']/@href)").strip())
    title = " ".join(plain(extract_title(tree) or origin.title).split())
    for element in tree.xpath(_FURNITURE):
        if element.getparent() is not None:
            element.drop_tree()
    main: Any = trafilatura.bare_extraction(
        tree,
        favor_precision=True,
        include_comments=False,
        include_links=True,
        include_formatting=True,
    )
    paragraphs = element_paragraphs(main.body, url) if main else []
    record = replace(origin, title=title, url=url).record(paragraphs)
    if not isinstance(record, Document):
        return record
    if article := wikipedia_link(url.partition("#")[0], title):
        key = article.target
        return replace(record, id=key, subject=key, title=key_title(key))
    return replace(record, id=origin.url or record.id)
