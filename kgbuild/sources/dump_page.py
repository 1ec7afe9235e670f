"""One page of a dump: raw XML where the dump is split, a record where a worker reads it."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree

from kgbuild.document import Category, Document, Record, Redirect, Skipped, entity_key
from kgbuild.language.word_lists import word_list
from kgbuild.sources.english import foreign_language
from kgbuild.sources.items import digest_of
from kgbuild.sources.site import ARTICLE, CATEGORY, Site
from kgbuild.sources.wikitext.boxes import infobox_kind
from kgbuild.sources.wikitext.page import ScannedPage, scan
from kgbuild.sources.wikitext.templates import template_name
from kgbuild.structure import INFOBOXES

OTHER_NAMESPACE = Skipped("page outside the article and category namespaces")

TEMPLATE = 10

_LANGUAGE_SUBPAGE = re.compile(r"(?<=.)/([a-z]{2,3})(?:-[A-Za-z]{2,8}){0,2}$")
_SURE_LANGUAGES = word_list("page.language_codes")
_REDIRECT = re.compile(r"\s*#(\w+)\s*:?\s*\[\[:?([^\[\]|]+)")


def parse_xml(xml: bytes) -> etree._Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False, huge_tree=True))


def title_in(xml: bytes) -> str:
    """The title of a page whose XML may be broken."""
    title = re.search(rb"<title>([^<]*)", xml)
    return html.unescape(title[1].decode(errors="replace")) if title else ""


@dataclass(frozen=True, slots=True)
class DumpPage:
    site: Site
    xml: bytes
    """A `page` element with one revision, in UTF-8."""

    @property
    def digest(self) -> str:
        return digest_of(self.site, self.xml)

    @property
    def size(self) -> int:
        return len(self.xml)

    def read(self) -> Iterator[Record]:
        try:
            page = parse_xml(self.xml)
        except etree.XMLSyntaxError:
            yield Skipped("page whose XML is malformed", title_in(self.xml))
        else:
            yield from self._records(page)

    def _records(self, page: etree._Element) -> Iterator[Record]:
        site = self.site
        title = " ".join(page.findtext("title", "").split())
        text = page.findtext("revision/text", "")
        namespace = page.findtext("ns", "").strip() or str(site.namespace(title))
        if namespace == str(CATEGORY):
            yield Category(title.partition(":")[2], scan(text, site).categories)
        elif namespace != str(ARTICLE):
            yield (namespace == str(TEMPLATE) and _infobox_redirect(title, text)) or OTHER_NAMESPACE
        elif redirect := self._redirect(page, title, text):
            yield redirect
        elif page.findtext("revision/model", "wikitext") != "wikitext":
            yield Skipped("page that is not wikitext")
        else:
            revision, number = (page.findtext(tag, "").strip() for tag in ("revision/id", "id"))
            yield from article_records(site, title, text, revision, number)

    def _redirect(self, page: etree._Element, title: str, text: str) -> Redirect | Skipped | None:
        # Older schemas name no target, and no schema names the section.
        element, written = page.find("redirect"), _REDIRECT.match(text)
        if element is None and not (written and written[1].upper() == "REDIRECT"):
            return None
        target, _, section = self.site.title(written[2] if written else "").partition("#")
        target = target.strip() if element is None else element.get("title", target.strip())
        if not target or self.site.namespace(target) != ARTICLE:
            return Skipped("redirect that leads to no article")
        return Redirect(self.site.key(title), self.site.key(target), bool(section))


def article_records(
    site: Site, title: str, wikitext: str, revision: str = "", page_number: str = ""
) -> Iterator[Record]:
    """An article's document and the parts of it that are skipped, or why it is skipped whole."""
    if not title or not wikitext.strip():
        yield Skipped("empty page")
        return
    page = scan(wikitext, site, title)
    if page.disambiguation:
        yield Skipped("disambiguation page")
    elif _is_translation(title, page):
        yield Skipped("translation of another page")
    else:
        yield Document(
            id=site.key(title),
            title=title,
            paragraphs=page.paragraphs,
            url=site.url(title),
            revision=revision,
            categories=page.categories,
            subject=site.key(title),
            infoboxes=page.infoboxes,
            private=not site.is_wikimedia,
            boxes=page.boxes,
            lists=page.lists,
            tables=page.tables,
            short_description=page.short_description,
            date=page.date,
            page_id=site.key(f"#{page_number}") if page_number else "",
        )
        yield from page.skipped


def _is_translation(title: str, page: ScannedPage) -> bool:
    """ "Tilebar/ru" is one, but "Tilebar/sh" may be about a shell. "Tilebar/en" is a copy."""
    subpage = _LANGUAGE_SUBPAGE.search(title)
    if not subpage:
        return False
    prose = " ".join(paragraph.text for paragraph in page.paragraphs)
    return subpage[1] in _SURE_LANGUAGES or foreign_language(prose) is not None


def _infobox_redirect(title: str, text: str) -> Redirect | None:
    """A template that is another name for an infobox, as a redirect between their kinds."""
    written = _REDIRECT.match(text)
    pages = title, written[2] if written else ""
    name, target = (template_name(page.partition(":")[2]) for page in pages)
    source, kind = infobox_kind(name) or name, infobox_kind(target)
    if not kind or kind == source:
        return None
    return Redirect(entity_key(INFOBOXES, source), entity_key(INFOBOXES, kind))
