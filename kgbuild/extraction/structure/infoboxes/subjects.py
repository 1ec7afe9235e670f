"""Whom each infobox is about. Most are about their page's subject, but not all."""

import re
from collections.abc import Iterator

from kgbuild.document import Paragraph
from kgbuild.extraction.structure.labels import read_label
from kgbuild.extraction.structure.page import Page, words_of
from kgbuild.extraction.structure.statements import DOUBTFUL
from kgbuild.extraction.structure.values.parts import without_notes
from kgbuild.mentions.topic import is_aspect
from kgbuild.structure import Box

OWN, OTHER = 1.0, 0.93
"""The most that a statement deserves about the page's subject, and about something else."""

_MOST_KINDS = 10
_ABOUT_SOMEONE = re.compile(r"[A-Z][a-z]+(?: and [a-z]+)? of (.+)")


def box_subjects(page: Page) -> Iterator[tuple[Box, str, float]]:
    """Each box and each box within it, with its subject's key and the trust that it deserves."""
    kinds: list[str] = []
    for box in page.document.boxes:
        subject, confidence = _subject(box, kinds, page)
        if subject == page.subject and box.kind and confidence == OWN and len(kinds) < _MOST_KINDS:
            kinds.append(box.kind)
        pending = [box]
        while pending and subject:
            yield (part := pending.pop()), subject, confidence
            pending += part.parts[::-1]


def _subject(box: Box, earlier_kinds: list[str], page: Page) -> tuple[str | None, float]:
    line = _name(box)
    name = without_notes(line.text) if line else ""
    is_own = bool(name) and page.is_own_name(name) and not _is_told_of(name, box, page)
    if box.headings:  # a film's soundtrack, a song's later recording
        if is_own or not line:
            return page.subject, OWN if is_own and not earlier_kinds else DOUBTFUL
        return _other(line, name, page), OTHER
    if not line or is_own:
        is_second_version = (
            is_own and box.kind in earlier_kinds and not _continues(box, earlier_kinds)
        )
        return page.subject, OTHER if is_second_version else OWN
    if _continues(box, earlier_kinds):
        return page.subject, OWN
    if box.kind and (earlier_kinds or _is_told_of(name, box, page)):
        return _other(line, name, page), OTHER
    return page.subject, OWN


def _name(box: Box) -> Paragraph | None:
    for field in box.fields[:8]:
        *stem, last = read_label(field.name).words or ("",)
        is_title = last == "title" and not stem and field is box.fields[0]
        if is_title or (
            last == "name" and all(word in f"{box.kind} subject official" for word in stem)
        ):
            return field.lines[0]
    return None


def _is_told_of(name: str, box: Box, page: Page) -> bool:
    """The box on "Murder of Ann Lee" may be Ann Lee's."""
    about = _ABOUT_SOMEONE.fullmatch(page.title)
    if not about or words_of(page.title) <= words_of(name):
        return False
    is_born = any("birth" in field.name.lower() for field in box.fields)
    return is_aspect(page.title) or (
        is_born and words_of(name) == words_of(about[1]) and " " in name
    )


def _continues(box: Box, earlier_kinds: list[str]) -> bool:
    """One box may be written in pieces: "ship begin", "ship career", "ship career"."""
    family = re.split("[ /]", box.kind)[0]
    return any(kind != box.kind and re.split("[ /]", kind)[0] == family for kind in earlier_kinds)


def _other(line: Paragraph, name: str, page: Page) -> str | None:
    for link in line.links[:1]:
        if line.text[link.start : link.end] == name:
            return page.linked(name, link)
    if words_of(name) < words_of(page.title) and " " not in name:
        return None  # The cabinet of "Lincoln"
    key = page.named(name)
    if key is None and name[:1].isupper() and len(name) < 100 and " " in name:
        key = page.work(name)
    return None if key == page.subject else key
