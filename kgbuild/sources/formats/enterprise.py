"""A row of Wikimedia Enterprise, which holds one page of a wiki."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from kgbuild.document import Document, Record, Redirect, Skipped, WikidataId
from kgbuild.sources.dump_page import OTHER_NAMESPACE, article_records
from kgbuild.sources.english import language_name
from kgbuild.sources.formats.rows import BadRow
from kgbuild.sources.formats.webpage import read_html
from kgbuild.sources.items import Omission, digest_of
from kgbuild.sources.origin import Origin
from kgbuild.sources.site import ARTICLE, Site, site_at
from kgbuild.sources.urls import published_url


@dataclass(frozen=True, slots=True)
class EnterprisePage:
    site: Site
    title: str
    wikitext: str
    html: str
    """Kept only where there is no wikitext."""
    revision: str
    categories: tuple[str, ...]
    """Those that templates add too, which the wikitext does not show."""
    redirects: tuple[str, ...]
    wikidata: str

    @property
    def digest(self) -> str:
        return digest_of(self)

    @property
    def size(self) -> int:
        return len(self.wikitext or self.html)

    def read(self) -> Iterator[Record]:
        if self.site.language.partition("-")[0] not in ("en", "simple"):
            yield Skipped("not in English", f"{self.title}: {language_name(self.site.language)}")
            return
        parsed = article_records(self.site, self.title, self.wikitext)
        for record in parsed if self.wikitext else self._from_html():
            if not isinstance(record, Document):
                yield record
                continue
            categories = tuple(dict.fromkeys((*record.categories, *self.categories)))
            yield replace(record, revision=self.revision, categories=categories)
            yield from (Redirect(self.site.key(name), record.id) for name in self.redirects)
            if self.wikidata:
                yield WikidataId(record.id, self.wikidata)

    def _from_html(self) -> Iterator[Record]:
        site, title = self.site, self.title
        record = read_html(self.html, Origin(title, title, site.url(title), not site.is_wikimedia))
        if isinstance(record, Document):
            record = replace(record, id=site.key(title), subject=site.key(title), title=title)
        yield record


def enterprise_item(row: Mapping[str, Any]) -> EnterprisePage | Omission | None:
    """None if it is another kind of row."""
    if not (isinstance(row.get("article_body"), dict) and "name" in row):
        return None
    if _field(row, "namespace", "identifier") not in ("", str(ARTICLE)):
        return Omission(OTHER_NAMESPACE, _field(row, "name"))
    language = _field(row, "in_language", "identifier").strip().lower() or "en"
    try:
        site = replace(site_at(published_url(_field(row, "url"))), language=language)
    except ValueError as error:
        raise BadRow('"url" is not a valid address') from error
    wikitext = _field(row, "article_body", "wikitext")
    return EnterprisePage(
        site,
        title=" ".join(_field(row, "name").split()),
        wikitext=wikitext,
        html="" if wikitext else _field(row, "article_body", "html"),
        revision=_field(row, "version", "identifier"),
        categories=tuple(name.split(":", 1)[-1] for name in _names(row, "categories")),
        redirects=tuple(n for n in _names(row, "redirects") if site.namespace(n) == ARTICLE),
        wikidata=_field(row, "main_entity", "identifier"),
    )


def _field(value: object, *path: str) -> str:
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return "" if value is None else str(value).encode(errors="replace").decode()


def _names(row: Mapping[str, Any], field: str) -> list[str]:
    entries = row[field] if isinstance(row.get(field), list) else []
    return [name for entry in entries if (name := _field(entry, "name"))]
