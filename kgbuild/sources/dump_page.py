"""One page of a dump: raw XML where the dump is split, a record where a worker reads it."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree

from kgbuild.document import Category, Document, Record, Redirect, Skipped
from kgbuild.sources.items import digest_of
from kgbuild.sources.site import ARTICLE, CATEGORY, Site
from kgbuild.sources.wikitext.page import scan

OTHER_NAMESPACE = Skipped("page outside the article and category namespaces")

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
            yield self._record(page)

    def _record(self, page: etree._Element) -> Record:
        site = self.site
        title = " ".join(page.findtext("title", "").split())
        text = page.findtext("revision/text", "")
        namespace = page.findtext("ns", "").strip() or str(site.namespace(title))
        if namespace == str(CATEGORY):
            return Category(title.partition(":")[2], scan(text, site).categories)
        if namespace != str(ARTICLE):
            return OTHER_NAMESPACE
        if redirect := self._redirect(page, title, text):
            return redirect
        if page.findtext("revision/model", "wikitext") != "wikitext":
            return Skipped("page that is not wikitext")
        if not title or not text.strip():
            return Skipped("empty page")
        scanned = scan(text, site, title)
        if scanned.disambiguation:
            return Skipped("disambiguation page")
        return Document(
            id=site.key(title),
            title=title,
            paragraphs=scanned.paragraphs,
            url=site.url(title),
            revision=page.findtext("revision/id", ""),
            categories=scanned.categories,
            subject=site.key(title),
            infoboxes=scanned.infoboxes,
            private=not site.is_wikimedia,
        )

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
