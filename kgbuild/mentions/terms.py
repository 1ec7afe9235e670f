"""A user's terms, found in a document and made links before it is read."""

import hashlib
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from kgbuild.document import Document, Link, Paragraph, key_title
from kgbuild.language import wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS, TITLES
from kgbuild.mentions import names

_WORD = re.compile(r"\w+")
_JOINED_BEFORE = re.compile(r"(?:\w[-/@.]|[$#])$")
_JOINED_AFTER = re.compile(r"[-/@.]\w|[+#]")
_CAPITAL_BEFORE = re.compile(r"(?<![\w'])([A-Z][\w&]*) (?:& )?$")
_CAPITAL_AFTER = re.compile(r" (?:& )?([A-Z]\w*)")
_LEGAL_FORM = re.compile(rf",? (?:{names.LEGAL_FORMS})\b")

PROPER, COMMON, UNKNOWN = "p", "c", "u"
"""What a term's class says of its names: whether a text may write them in lower case."""


@dataclass(frozen=True, slots=True)
class TermIndex:
    """Packed, since it travels to every worker, which unpacks it once."""

    packed: bytes

    @classmethod
    def of(cls, entries: Iterable[tuple[str, str, str]]) -> "TermIndex":
        """Each is a name without tabs or line breaks, its sort and its entity's key."""
        return cls(zlib.compress("\n".join(map("\t".join, entries)).encode(), 1))

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.packed).hexdigest()[:16]

    def link(self, document: Document) -> Document:
        """The document with a link on each of the names, in its prose, lists and tables."""
        finder = _unpacked(self.packed)
        # A wiki's page has its own way with these names; they join the terms by their titles.
        taken = {key_title(document.subject)} | {
            key_title(link.target)
            for paragraph in (document.paragraphs if document.subject else ())
            for link in paragraph.links
        }
        done: dict[int, Paragraph] = {}  # a cell that spans columns must stay one object

        def linked(paragraphs: tuple[Paragraph, ...]) -> tuple[Paragraph, ...]:
            for paragraph in paragraphs:
                if id(paragraph) not in done:
                    done[id(paragraph)] = finder.link(paragraph, taken)
            return tuple(done[id(paragraph)] for paragraph in paragraphs)

        return replace(
            document,
            paragraphs=linked(document.paragraphs),
            lists=tuple(replace(own, items=linked(own.items)) for own in document.lists),
            tables=tuple(
                replace(own, rows=tuple(map(linked, own.rows))) for own in document.tables
            ),
        )


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> "_Finder":
    return _Finder(zlib.decompress(packed).decode().split("\n"))


class _Finder:
    def __init__(self, entries: list[str]) -> None:
        self._entries: dict[str, list[str]] = {}
        self._shapes: dict[str, set[tuple[int, int]]] = {}
        """By a name's first word: its length, and what precedes that word, as in .NET."""
        for entry in entries:
            name = entry[: entry.find("\t")]
            self._entries.setdefault(name.lower(), []).append(entry)
            if first := _WORD.search(name):
                self._shapes.setdefault(first[0].lower(), set()).add((len(name), first.start()))

    def link(self, paragraph: Paragraph, taken: set[str]) -> Paragraph:
        text = paragraph.text
        found = [link for link in self._links(text) if text[link.start : link.end] not in taken]
        if not found:
            return paragraph
        free = bytearray(len(text))
        for link in paragraph.links:
            free[link.start : link.end] = b"x" * (link.end - link.start)
        for start, end in paragraph.italic:  # a title that holds a term is not that term
            free[start:end] = b"i" * (end - start)
        titles = set(paragraph.italic)
        new = [
            link
            for link in found
            if b"x" not in (marks := free[link.start : link.end])
            and (b"i" not in marks or (link.start, link.end) in titles)
            and not any(own.start == link.start for own in paragraph.links)
        ]
        return replace(paragraph, links=tuple(sorted([*paragraph.links, *new], key=_start)))

    def _links(self, text: str) -> Iterator[Link]:
        """From left to right, the longest first."""
        done = 0
        for word in _WORD.finditer(text):
            lower = word[0].lower()
            shapes = self._shapes.get(lower) or self._shapes.get(lower.removesuffix("s"))
            for length, before in sorted(shapes, reverse=True) if shapes else ():
                start = word.start() - before
                if start >= done and (link := self._link_at(text, start, start + length)):
                    done = link.end
                    yield link
                    break

    def _link_at(self, text: str, start: int, end: int) -> Link | None:
        written = text[start:end]
        entries = self._entries.get(written.lower())
        if not entries or end > len(text):
            return None
        candidates = [entry.split("\t") for entry in entries]
        common = [key for name, sort, key in candidates if _is_common(name, sort)]
        exact = [key for name, _, key in candidates if name == written]
        shouted = [key for name, _, key in candidates if written.isupper() and " " in name]
        if common and written[-1].islower() and text[end : end + 1] == "s":
            end += 1
        keys = set(exact or common or shouted)
        if len(keys) != 1 or _is_part_of_word(text, start, end):
            return None
        if written.lower() in FUNCTION_WORDS and not (written.isupper() and len(written) > 1):
            return None
        if not written.islower():
            if legal := _LEGAL_FORM.match(text, end):
                end = legal.end()
            if _is_part_of_name(text, start, end):
                return None
        return Link(start, end, keys.pop())


def _start(link: Link) -> int:
    return link.start


def _is_common(name: str, sort: str) -> bool:
    """Lists give "Aspirin" and "Lung cancer" a capital that a text does not; but not so "Apple"."""
    if sort == PROPER or name.isupper():
        return name.islower()
    if sort == COMMON or name.islower():
        return True
    is_plain = name[1:].islower()
    return is_plain and (" " in name or len(wordnet.senses(name.lower())) <= 1)


def _is_part_of_word(text: str, start: int, end: int) -> bool:
    """Not "C" in "C++", nor "insulin" in "insulin-like"; but "Leeds" in "Leeds-based"."""
    if text[end : end + 1].isalnum() or _JOINED_BEFORE.search(text, max(0, start - 2), start):
        return True
    return bool(_JOINED_AFTER.match(text, end)) and not text.startswith(("-based", "-owned"), end)


def _is_part_of_name(text: str, start: int, end: int) -> bool:
    """Not "Paris" in "Paris Hilton"; but "Acme" in "Yesterday Acme" and "Acme CEO Ann Lee"."""
    after = _CAPITAL_AFTER.match(text, end)
    if after and after[1].lower() not in TITLES and after[1] != "I":
        return True
    before = _CAPITAL_BEFORE.search(text, max(0, start - 40), start)
    if not before or (word := before[1].lower()) in TITLES or word in FUNCTION_WORDS:
        return False
    opens = text[max(0, before.start() - 2) : before.start()].strip() in ("", ".", "?", "!", '"')
    is_adjective = wordnet.can_be(word, "a")  # New York
    return not (opens and names.is_common_word(before[1])) or is_adjective
