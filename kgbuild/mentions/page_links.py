"""The names that a wiki page links anywhere: further down, or in its infobox, lists and tables."""

import re
from collections.abc import Iterator
from functools import cached_property

from kgbuild.document import Document, Paragraph, key_title
from kgbuild.mentions import names

_WIKIPEDIA = re.compile(r"(?:en|simple)wiki:")
_SELDOM = 400
"""Characters of prose for each link, above which a page leaves most of its names unlinked."""


def is_linked(document: Document) -> bool:
    """Whether it is a wiki page that links the things worth a node, as Wikipedia's do."""
    if not document.subject or _WIKIPEDIA.match(document.subject):
        return bool(document.subject)
    links = sum(len(paragraph.links) for paragraph in document.paragraphs)
    return links * _SELDOM > sum(len(paragraph.text) for paragraph in document.paragraphs)


class PageLinks:
    def __init__(self, document: Document) -> None:
        self._document = document

    def target(self, name: str) -> str | None:
        """The one entity that the page links under this name, if that is its own."""
        key = self._targets.get(name)
        if key and name in names.short_forms(key_title(key)):
            return key
        return key if " " in name and key and names.name_gender(name) is not None else None

    @cached_property
    def _targets(self) -> dict[str, str | None]:
        targets: dict[str, str | None] = {}
        for paragraph in self._paragraphs():
            for link in paragraph.links:
                name, target = paragraph.text[link.start : link.end], link.target
                # A song or a film is often named after a person or a place.
                usable = not link.section and not _is_set_apart(paragraph, link.start, link.end)
                if usable and targets.setdefault(name, target) != target:
                    targets[name] = None
        return targets

    def _paragraphs(self) -> Iterator[Paragraph]:
        document = self._document
        yield from document.paragraphs
        boxes = list(document.boxes)
        for box in boxes:
            boxes += box.parts
            for field in box.fields:
                yield from field.lines
        for listed in document.lists:
            yield from listed.items
        for table in document.tables:
            for row in table.rows:
                yield from row


def _is_set_apart(paragraph: Paragraph, start: int, end: int) -> bool:
    return paragraph.text[start - 1 : start] in ('"', "“") or (start, end) in paragraph.italic
