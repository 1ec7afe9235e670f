"""Which of our entities an IRI of a reference stands for."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from urllib.parse import quote, unquote

from kgbuild.coverage.terms import last_part
from kgbuild.rdf.iris import local_name
from kgbuild.tables import Tables

WIKIPEDIA = "https://en.wikipedia.org/wiki/"

_PAGE = re.compile(r"https?://en\.wikipedia\.org/wiki/([^#]+)")
_YAGO_ESCAPE = re.compile(r"_u([0-9A-Fa-f]{4}|1[0-9A-Fa-f]{4})_")


def split_iri(iri: str) -> tuple[str, str]:
    """The namespace and the name. Only known layouts can have a slash in the name.

    >>> split_iri("http://dbpedia.org/resource/AC/DC"), split_iri("AC/DC")
    (('http://dbpedia.org/resource/', 'AC/DC'), ('', 'AC/DC'))
    """
    for marker in ("/resource/", "/wiki/"):
        namespace, found, name = iri.partition(marker)
        if found:
            return namespace + found, name
    name = last_part(iri) if iri.startswith(("http://", "https://")) else iri
    return iri.removesuffix(name), name


def decoded(name: str) -> str:
    """A name with underscores for spaces, and no other escape of any release.

    >>> decoded("AC%2FDC"), decoded("Queen__u0028_band_u0029_")
    ('AC/DC', 'Queen_(band)')
    """
    plain = _YAGO_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), unquote(name))
    return unicodedata.normalize("NFC", plain).replace(" ", "_")


def spellings(name: str) -> set[str]:
    """The ways in which releases of DBpedia and YAGO write a name as part of a valid IRI."""
    current = local_name(name)
    return {
        current,
        current.replace("/", "%2F"),
        *(quote(name, safe=safe) for safe in ("", "/,:&*", ";@$!*(),/:", "!$&'()*+,/:;=@")),
        re.sub(r"[^A-Za-z0-9_\-]", lambda character: f"_u{ord(character[0]):04X}_", name),
        re.sub(r"[^\w\-]", lambda character: f"_u{ord(character[0]):04X}_", name),
    }


def page_name(address: str) -> str | None:
    """The name of the English Wikipedia page at an address."""
    page = _PAGE.fullmatch(address)
    return unquote(page[1]).replace(" ", "_") if page else None


def read_names(tables: Tables) -> dict[str, str]:
    """Our entities' keys by their titles and their redirects' titles."""
    rows = tables.rows("""
        SELECT source[strpos(source, ':') + 1:], entity, 0 AS rank
        FROM redirects SEMI JOIN entities ON key = entity
        UNION ALL SELECT title, key, 1 FROM entities ORDER BY rank, 1, 2
    """)
    # A user's own entity linker may have given whole IRIs as ids.
    return {
        decoded(split_iri(title)[1]) if "://" in title else title.replace(" ", "_"): key
        for title, key, _ in rows
    }


class Matcher:
    """Matches by name, until the reference's own redirects and page addresses teach it better.

    It keeps only what bears on our entities, so its size follows the graph.
    """

    def __init__(self, names: dict[str, str]) -> None:
        self._names = names
        self._redirected: dict[str, str] = {}
        self._by_page: dict[str, str | None] = {}
        self.merged: dict[str, str] = {}
        """Our entities that the reference redirects to another of ours."""

    @property
    def lessons(self) -> int:
        """It grows whenever some IRI comes to match otherwise than before."""
        return len(self._redirected) + len(self._by_page)

    def key(self, iri: str) -> str | None:
        if iri in self._by_page:
            return self._by_page[iri]
        raw = iri.partition("/resource/")[2] or split_iri(iri)[1]
        if key := self._names.get(raw):
            return key
        name = decoded(raw) if "%" in raw or "_u" in raw or " " in raw or not raw.isascii() else raw
        return self._names.get(name) or self._redirected.get(name)

    def is_redirected(self, iri: str) -> bool:
        """Whether it matches only through one of the reference's redirects."""
        return decoded(split_iri(iri)[1]) in self._redirected

    def learn_page(self, iri: str, page: str) -> None:
        """YAGO's Help may be the page Help!, and then it is not our Help."""
        key = self._names.get(page)
        if key != self.key(iri) and (key or not self.is_redirected(iri)):
            self._by_page[iri] = key
            if key:
                self._by_page.setdefault(split_iri(iri)[0] + local_name(page), None)

    def learn_redirects(self, redirects: Callable[[], Iterable[tuple[str, str]]]) -> None:
        """Follow redirects both ways, going over them again for as long as a chain grows."""
        known = None
        while known != self.lessons:
            known = self.lessons
            for source, target in redirects():
                first, second = self.key(source), self.key(target)
                if first and second:
                    self._merge(first, second)
                elif key := first or second:
                    self._redirected[decoded(split_iri(target if first else source)[1])] = key
        self.merged = {key: self._final(key) for key in self.merged}

    def _merge(self, source: str, target: str) -> None:
        if (source := self._final(source)) != (target := self._final(target)):
            self.merged[source] = target

    def _final(self, key: str) -> str:
        while key in self.merged:
            key = self.merged[key]
        return key
