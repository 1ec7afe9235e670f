"""Plain text: its paragraphs however they are wrapped, and pieces of bounded size."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO

from kgbuild.document import Paragraph, Record
from kgbuild.sources.formats.decoding import decoded
from kgbuild.sources.formats.footnotes import without_footnote_marks
from kgbuild.sources.formats.line_breaks import BULLET, unwrapped
from kgbuild.sources.origin import Origin, Unread
from kgbuild.sources.prose import (
    LINK_START,
    Target,
    paragraph,
    plain,
    unmarked,
)

PIECE = 100_000
"""The most characters of a text that make one document."""

_CUTS = tuple(map(re.compile, (r"\n\s*\n", r"[a-z]{3}[.!?]\s+(?=[A-Z])", r"\n", r"\s")))


def text_items(stream: IO[bytes], origin: Origin) -> Iterator[Unread[str]]:
    return (Unread(read_text, piece, origin) for piece in pieces(decoded(stream), PIECE))


def read_text(text: str, origin: Origin) -> Record:
    return origin.record(paragraphs(text))


def pieces(stream: IO[str], size: int) -> Iterator[str]:
    """Cut between paragraphs, or failing that between sentences, lines or words."""
    text = _filled("", stream, size)
    while len(text) == size:
        ends = ([cut.end() for cut in cuts.finditer(text, size // 2)] for cuts in _CUTS)
        end = next(filter(None, ends), [size])[-1]
        yield text[:end]
        text = _filled(text[end:], stream, size)
        if not text:
            return
    yield text


def _filled(text: str, stream: IO[str], size: int) -> str:
    while len(text) < size and (more := stream.read(size - len(text))):
        text += more
    return text


def paragraphs(text: str) -> Iterator[Paragraph]:
    """Lines are joined where they were wrapped, and kept apart where the break was meant.

    >>> [p.text for p in paragraphs("History\\nThe mill was built by Ann\\nLee in 1820.")]
    ['History', 'The mill was built by Ann Lee in 1820.']
    """
    encodable = text.encode(errors="replace").decode()  # a command line may hold any bytes
    return marked_paragraphs(unmarked(encodable.replace("\xad\n", "")), ())


def marked_paragraphs(marked: str, targets: Iterable[Target]) -> Iterator[Paragraph]:
    """As `paragraphs`, for a text whose links are marked. No link may hold a line break."""
    remaining = iter(targets)
    for text in unwrapped(without_footnote_marks(plain(marked))):
        bullet = BULLET.match(text)
        own = list(islice(remaining, text.count(LINK_START)))
        yield paragraph(text[bullet.end() :] if bullet else text, own, listed=bool(bullet))
