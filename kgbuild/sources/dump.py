"""A MediaWiki XML dump, cut into pages without parsing them."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from urllib.parse import urlsplit

from lxml import etree

from kgbuild.document import Skipped
from kgbuild.errors import SourceError
from kgbuild.sources.compression import DAMAGE, decompressed
from kgbuild.sources.dump_page import OTHER_NAMESPACE, DumpPage, parse_xml, title_in
from kgbuild.sources.english import language_name
from kgbuild.sources.items import Omission
from kgbuild.sources.site import Site, named_site, site_at, wikipedia
from kgbuild.sources.source import Item

MAX_REVISION_BYTES = 64 * 2**20
"""Thirty times what Wikipedia allows a page."""

_CHUNK = 2**16
_ROOT = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<mediawiki\b([^>]*)>")
_LANGUAGE = re.compile(rb"""xml:lang=["']([\w-]+)""")
_OTHER_NAMESPACE = re.compile(rb"<ns>(?!0<|14<)-?\d")
_TIMESTAMP = re.compile(rb"<timestamp>([^<]*)")
_ID = re.compile(rb"<id>(\d{1,18})<")


def is_dump(path: Path) -> bool:
    return bool(_ROOT.match(_head(path)))


def english_dump(
    path: Path, *, accept_partial: bool = False, threads: int = 1, wiki: str = ""
) -> "Dump":
    dump = Dump(path, accept_partial=accept_partial, threads=threads, wiki=wiki)
    require_english(dump.site, str(path))
    return dump


def require_english(site: Site, name: str) -> None:
    if site.language.partition("-")[0] != "en":
        raise SourceError(
            f"{name} is in {language_name(site.language)}, which has no extraction rules; "
            "use an English wiki, such as enwiki or simplewiki."
        )


class Dump:
    """A dump in any language. Its pages stream in bounded memory, full histories included."""

    def __init__(
        self, path: Path, *, accept_partial: bool = False, threads: int = 1, wiki: str = ""
    ) -> None:
        """`wiki` names the wiki of a dump that does not say."""
        self._path = path
        self._accept_partial, self._threads = accept_partial, threads
        self._progress = 0.0
        self.location = str(path.resolve())
        self.site = _site(_head(path), path, wiki)
        self.licence, self.attribution = self.site.credit

    def progress(self) -> float:
        return self._progress

    def items(self) -> Iterator[Item]:
        header = b""
        try:
            with decompressed(self._path, self._threads) as stream:
                for header, revision in _pages(_utf8_chunks(stream.bytes)):
                    self._progress = min(stream.progress(), 1.0)
                    if _OTHER_NAMESPACE.search(header) and not _is_template_redirect(header):
                        yield Omission(OTHER_NAMESPACE, title_in(header))
                    else:
                        yield DumpPage(self.site, b"".join((header, revision, b"</page>")))
        except DAMAGE as error:
            where = f'after the page "{title_in(header)}"' if header else "before its first page"
            if not self._accept_partial:
                raise SourceError(
                    f"{self._path} ends early or is damaged {where}; download it again, or pass "
                    "--accept-partial to use the part that can be read."
                ) from error
            yield Omission(Skipped("end of a dump that is cut short", f"{self._path.name} {where}"))
        self._progress = 1.0


def _is_template_redirect(header: bytes) -> bool:
    """An infobox may be called by such a name."""
    return b"<ns>10<" in header and b"<redirect" in header


def _utf8_chunks(stream: io.BufferedReader) -> Iterator[bytes]:
    """Unlike `read`, `read1` does not lose what it has gathered when the file ends early."""
    first = stream.read(2)
    chunks = chain([first], iter(partial(stream.read1, _CHUNK), b""))
    if first in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return (text.encode() for text in codecs.iterdecode(chunks, "utf-16"))
    return chunks


def _head(path: Path) -> bytes:
    """Damage is reported when the pages are read, with the last good one."""
    head = b""
    with suppress(*DAMAGE), decompressed(path) as stream:
        for chunk in _utf8_chunks(stream.bytes):
            head += chunk
            if len(head) >= _CHUNK:
                break
    return head


def _site(head: bytes, path: Path, named: str) -> Site:
    root = _ROOT.match(head)
    if root is None:
        raise SourceError(f"{path} is not a MediaWiki XML dump.")
    declared = _LANGUAGE.search(root[1])
    language = declared[1].decode() if declared else "en"
    start, end = head.find(b"<siteinfo"), head.find(b"</siteinfo>")
    if not 0 <= start < end:
        site = named_site(named, language)
        return site if language == "en" else replace(site, language=language)
    try:
        info = parse_xml(head[start:end] + b"</siteinfo>")
        base = info.findtext("base", "").strip()
        host = urlsplit(base).hostname
        names = [(n.text.lower(), int(n.get("key", ""))) for n in info.iter("namespace") if n.text]
    except (etree.XMLSyntaxError, ValueError) as error:
        raise SourceError(f"{path} has a malformed <siteinfo>; export it again.") from error
    wiki = (info.findtext("dbname") or host or info.findtext("sitename") or "").strip()
    return replace(
        wikipedia("en") if wiki == "enwiki" and not base else site_at(base, wiki, language),
        namespaces=tuple(names),
        capitalises=info.findtext("case") != "case-sensitive",
    )


def _pages(chunks: Iterator[bytes]) -> Iterator[tuple[bytes, bytes]]:
    """Each page's opening elements with its newest revision. Raises EOFError if the dump is cut."""
    header = newest = b""
    for segment in _segments(chunks):
        before, opening, _ = segment.partition(b"<revision")
        *ended, started = before.split(b"</page>")
        for rest in ended:
            if header or b"<page" in rest:
                yield header or rest[rest.find(b"<page") :], newest
            header = newest = b""
        if b"<page" in started:
            header = started[started.find(b"<page") :]
        if not segment.endswith(b"</revision>"):
            if header or opening or b"</mediawiki>" not in started:
                raise EOFError
        else:
            revision = segment[len(before) :]
            newest = max(newest, revision, key=_recency) if newest else revision


def _segments(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """The stream cut after each revision. Text within XML holds no "<", so none is cut wrongly."""
    end_tag = b"</revision>"
    buffer = bytearray()
    try:
        for chunk in chunks:
            position = max(len(buffer) - len(end_tag), 0)
            buffer += chunk
            while (end := buffer.find(end_tag, position)) >= 0:
                yield bytes(buffer[: end + len(end_tag)])
                del buffer[: end + len(end_tag)]
                position = 0
            if len(buffer) > MAX_REVISION_BYTES:
                raise EOFError
    except DAMAGE:
        yield bytes(buffer)  # it may close the last good page
        raise
    yield bytes(buffer)


@lru_cache(maxsize=2)  # the newest so far is compared again and again
def _recency(revision: bytes) -> tuple[bool, bytes, int]:
    """Orders revisions by age, those whose text was deleted first."""
    timestamp, number = _TIMESTAMP.search(revision), _ID.search(revision)
    visible = not re.search(rb"<text[^>]* deleted=", revision)
    return visible, timestamp[1] if timestamp else b"", int(number[1]) if number else 0
