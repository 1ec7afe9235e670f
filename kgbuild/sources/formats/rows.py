"""One document as named fields, which is what JSON and CSV have in common."""

import math
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from kgbuild.document import USER_IDS, Link, Paragraph, Record, entity_key
from kgbuild.sources.formats.dating import date_among
from kgbuild.sources.formats.html_contents import contents
from kgbuild.sources.formats.html_tree import mark_inline, parse_html
from kgbuild.sources.formats.text import marked_paragraphs
from kgbuild.sources.items import digest_of
from kgbuild.sources.origin import Origin
from kgbuild.sources.prose import LINK_END, LINK_START, unmarked
from kgbuild.sources.site import wikipedia_link
from kgbuild.sources.urls import published_url

MAX_ROW = 10_000_000
"""Characters."""

_TEXT_FIELDS = ("text", "body", "content", "article", "abstract", "description")
_FOLDERS = re.compile(r"^(?:file:|~?/|[A-Za-z]:[\\/]|\\\\)(?:.*[\\/])?")
_HTML = re.compile(r"(?i)</(?:p|div|span|td|li|a|b|i|em|strong)>|<br ?/?>|&(?:amp|nbsp|quot|#\d+);")
_SURROGATE = re.compile("[\ud800-\udfff]")


class BadRow(ValueError):
    """Says what is wrong with one row. The other rows are still read."""


@dataclass(frozen=True, slots=True)
class Row:
    """It does not know its line number, so a row put in above it does not make it new."""

    text: str
    links: tuple[Link, ...]
    origin: Origin

    @property
    def digest(self) -> str:
        return digest_of(self)

    @property
    def size(self) -> int:
        return len(self.text)

    def read(self) -> Iterator[Record]:
        is_html = not self.links and _HTML.search(self.text)
        yield self._from_html() if is_html else self.origin.record(self._plain_paragraphs())

    def _from_html(self) -> Record:
        """Publishing systems export tags and entities, often with blank lines for paragraphs."""
        root = parse_html(re.sub(r"\n[^\S\n]*\n", "<br><br>", unmarked(self.text)))
        return self.origin.record(*contents(root, mark_inline(root, self.origin.url)))

    def _plain_paragraphs(self) -> Iterator[Paragraph]:
        marked, position = [], 0
        for link in self.links:
            shown = re.sub(r"\s+", " ", unmarked(self.text[link.start : link.end]))
            marked += [unmarked(self.text[position : link.start]), LINK_START, shown, LINK_END]
            position = link.end
        marked.append(unmarked(self.text[position:]))
        targets = [(link.target, link.section) for link in self.links]
        return marked_paragraphs("".join(marked), targets)


def field_name(written: str) -> str:
    """
    >>> field_name(" Article_Text ")
    'article text'
    """
    return " ".join(unmarked(written).replace("_", " ").casefold().split())


def text_fields(text_column: str | None) -> tuple[str, ...]:
    """The names that the text's field may have, the likeliest first."""
    return (field_name(text_column),) if text_column else _TEXT_FIELDS


def row(fields: Mapping[str, object], text_field: str, file: Origin) -> Row:
    text = fields[text_field]
    if not isinstance(text, str):
        raise BadRow(f'"{text_field}" is not a string')
    label, title = (_harmless(_line(fields.get(name))) for name in ("id", "title"))
    origin = replace(
        file,
        name=f'{file.name}, "{title or label or _line(text[:30])}"',
        title=title or file.title,
        url=published_url(_line(fields.get("url"))) or file.url,
        label=label,
        categories=_categories(fields.get("categories")),
        date=date_among(fields.items()),
    )
    return Row(_SURROGATE.sub("\ufffd", text), _links(fields.get("links"), text), origin)


def _harmless(name: str) -> str:
    """An id or a title may be a file's path, or an address with a token."""
    return published_url(name) or _FOLDERS.sub("", name)


def _line(value: object) -> str:
    if isinstance(value, float):  # dataframes write 7 as 7.0, and a gap as NaN
        value = None if math.isnan(value) else str(value).removesuffix(".0")
    text = "" if value is None else _SURROGATE.sub("\ufffd", str(value))
    return " ".join(unicodedata.normalize("NFC", unmarked(text)).split())


def _categories(value: object) -> tuple[str, ...]:
    names = value if isinstance(value, list) else re.split("[;|]", _line(value))
    return tuple(filter(None, (_line(name).removeprefix("Category:") for name in names)))


def _links(value: object, text: str) -> tuple[Link, ...]:
    """Of links that overlap, the first and longest is kept."""
    if not isinstance(value, list | None):
        raise BadRow('"links" is not a list')
    kept: list[Link] = []
    links = filter(None, (_link(entry, text) for entry in value or ()))
    for link in sorted(links, key=lambda link: (link.start, -link.end)):
        if not kept or link.start >= kept[-1].end:
            kept.append(link)
    return tuple(kept)


def _link(entry: object, text: str) -> Link | None:
    match entry:
        case {"start": first, "end": last, "target": str() | int() | float() | None as written}:
            start, end = _offset(first), _offset(last)
            if not 0 <= start < end <= len(text):
                raise BadRow(f"the link {start}-{end} is not within the {len(text)} characters")
            if not (target := _line(written)):
                return None  # a linker's mention of something that it does not know
            own = Link(start, end, entity_key(USER_IDS, target))
            return wikipedia_link(target, text[start:end], start) or own
    raise BadRow('a link needs a "start", an "end" and a "target"')


def _offset(value: object) -> int:
    """Dataframes write 7 as 7.0 or "7"."""
    if number := re.fullmatch(r"([0-9]{1,9})(?:\.0+)?", str(value)):
        return int(number[1])
    raise BadRow("a link's offset is not a whole number")
