"""Which format some bytes are in, and the items that they make."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import IO, Literal
from urllib.parse import unquote

from kgbuild.document import Skipped
from kgbuild.errors import SourceError
from kgbuild.sources.compression import SUFFIXES
from kgbuild.sources.formats import page_props
from kgbuild.sources.formats.csv_rows import csv_items
from kgbuild.sources.formats.json_rows import json_items
from kgbuild.sources.formats.markdown import markdown_items
from kgbuild.sources.formats.pdf import MAX_PDF_BYTES, read_pdf
from kgbuild.sources.formats.text import text_items
from kgbuild.sources.formats.warc import captures
from kgbuild.sources.formats.webpage import MAX_PAGE_BYTES, decoded_page, read_html
from kgbuild.sources.items import Omission
from kgbuild.sources.origin import Origin, Unread
from kgbuild.sources.source import Item

Format = Literal["text", "markdown", "html", "pdf", "json", "csv", "warc", "page_props"]

HEAD_BYTES = 2048
"""How much of a file `format_of` looks at."""

_NAMES: dict[Format, str] = {
    "text": ".txt .text text/plain",
    "markdown": ".md .markdown .mdown text/markdown text/x-markdown",
    "html": ".html .htm .xhtml text/html application/xhtml+xml",
    "pdf": ".pdf application/pdf",
    "json": ".jsonl .ndjson .json application/json application/jsonl application/x-ndjson",
    "csv": ".csv .tsv text/csv text/tab-separated-values",
    "warc": ".warc .wet application/warc",
}
_FORMATS = {name: format for format, names in _NAMES.items() for name in names.split()}
_SIGNATURES: dict[Format, re.Pattern[bytes]] = {
    "pdf": re.compile(rb"%PDF-"),
    "warc": re.compile(rb"WARC/\d"),
    "page_props": page_props.SIGNATURE,
    "html": re.compile(rb"(?i)(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)"),
}
_RTF = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf\d")
_BINARY = re.compile(rb"(?!\xff\xfe|\xfe\xff)(?:[^\0]*\0){2}")


def split_name(name: str) -> tuple[str, str]:
    """A file's title and its extension, under any compression.

    >>> split_name("Ann_Lee.JSONL.gz"), split_name("Dr. Lee")
    (('Ann Lee', '.jsonl'), ('Dr. Lee', ''))
    """
    path = PurePath(name)
    if path.suffix.lower() in SUFFIXES:
        path = PurePath(path.stem)
    suffix = path.suffix.lower() if re.fullmatch(r"\.[A-Za-z]\w*", path.suffix) else ""
    return (path.stem if suffix else path.name).replace("_", " "), suffix


def name_at(url: str) -> str:
    """The name of the file at a web address."""
    return unquote(url.partition("?")[0].partition("//")[2].partition("/")[2].rpartition("/")[2])


def title_at(url: str) -> str:
    """Titles are published, and the address of a private page is not.

    >>> title_at("https://example.org/a/Ann_Lee.html?p=1"), title_at("https://example.org")
    ('Ann Lee', 'Untitled')
    """
    return split_name(name_at(url))[0] or "Untitled"


def is_rtf(head: bytes) -> bool:
    """RTF is ASCII, so under the name of a text file its markup would pass for prose."""
    return bool(_RTF.match(head))


def format_of(head: bytes, name: str, content_type: str = "") -> Format | None:
    """By the first bytes, else by the server's word, else by the extension."""
    if is_rtf(head):
        return None
    for format, signature in _SIGNATURES.items():
        if signature.match(head):
            return format
    served = _FORMATS.get(content_type.partition(";")[0].strip().lower())
    suffix = split_name(name)[1]
    named = _FORMATS.get(suffix) if suffix or content_type else "text"
    # Servers call Markdown and CSV plain text.
    chosen = served if served not in (None, "text") else named or served
    return None if chosen not in ("pdf", "html") and _BINARY.match(head) else chosen


def format_items(
    format: Format,
    stream: IO[bytes],
    origin: Origin,
    text_column: str | None = None,
    content_type: str = "",
) -> Iterator[Item]:
    match format:
        case "text":
            yield from text_items(stream, origin)
        case "markdown":
            yield from markdown_items(stream, origin)
        case "json":
            yield from json_items(stream, origin, text_column)
        case "csv":
            yield from csv_items(stream, origin, text_column)
        case "pdf":
            yield Unread(read_pdf, _whole(stream, MAX_PDF_BYTES, origin), origin)
        case "html":
            page = decoded_page(_whole(stream, MAX_PAGE_BYTES, origin), content_type)
            yield Unread(read_html, page, origin)
        case "page_props":
            yield from page_props.page_props_items(stream, origin)
        case "warc":
            yield from _archived(stream, origin)


def _whole(stream: IO[bytes], limit: int, origin: Origin) -> bytes:
    content = stream.read(limit + 1)
    if len(content) > limit:
        raise SourceError(f"{origin.name} is larger than {limit // 2**20} MB; split it.")
    return content


def _archived(stream: IO[bytes], archive: Origin) -> Iterator[Item]:
    for capture in captures(stream, archive.name, MAX_PAGE_BYTES):
        if isinstance(capture, Skipped):
            yield Omission(capture)
            continue
        url, content_type, content = capture
        format = format_of(content[:HEAD_BYTES], "", content_type or "unknown")
        if format not in ("html", "pdf", "text", "markdown") or url.endswith("/robots.txt"):
            yield Omission(Skipped("capture that is not a document"), url)
            continue
        origin = replace(archive, name=url, title=title_at(url), url=url)
        try:
            yield from format_items(format, io.BytesIO(content), origin, None, content_type)
        except UnicodeError:
            yield Omission(Skipped("capture in an unknown encoding", url))
