"""Marked text, which readers of markup write, and the paragraph that it becomes.

Marks are control characters, so text can be tidied freely before any offset is counted.
"""

import re
import unicodedata
from collections.abc import Iterable

from kgbuild.document import Link, Paragraph

LINK_START, LINK_END = "\x01", "\x02"
BOLD, ITALIC = "\x03", "\x04"
"""Each switches its style on, or off again."""

Target = tuple[str, bool]
"""An entity's key, and whether the link leads only to a section of its page."""

_MARK = re.compile("([\x01-\x04])")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_INVISIBLE = [*map(chr, range(9)), *"\x1a\x1b\xad\u200b\u200e\u200f\u2060\ufeff"]
_TYPOGRAPHY = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "\u2010": "-", "\u2011": "-", "\u200c": ""}
    | {ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄ"}
)


def plain(text: str) -> str:
    """One spelling for what editors and keyboards write in several ways.

    >>> plain("“O’Neill”")
    '"O\\'Neill"'
    """
    return text if text.isascii() else unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY)


def unmarked(text: str) -> str:
    """The text without characters that a reader cannot see, or that would pass for marks."""
    if "\x1b" in text:
        text = _TERMINAL_COLOUR.sub("", text)
    for character in _INVISIBLE:
        if character in text:
            text = text.replace(character, "")
    return text


def paragraph(
    marked: str, targets: Iterable[Target] = (), heading: str = "", listed: bool = False
) -> Paragraph:
    """Count the offsets of marks. `targets` has one entry for each link, in order.

    A style that is never switched off is ignored.
    """
    text, *rest = _MARK.split(" ".join(marked.split()))
    if not rest:
        return Paragraph(text, heading=heading, listed=listed)
    pieces, length, after_space = [text], len(text), text[-1:] in ("", " ")
    opened: dict[str, int] = {}
    spans: dict[str, list[tuple[int, int]]] = {LINK_END: [], BOLD: [], ITALIC: []}
    for mark, piece in zip(rest[::2], rest[1::2], strict=True):
        if after_space:
            piece = piece.lstrip(" ")
        if mark in opened:
            spans[mark].append((opened.pop(mark), length - after_space))
        else:
            opened[LINK_END if mark == LINK_START else mark] = length + (piece[:1] == " ")
        if piece:
            pieces.append(piece)
            length += len(piece)
            after_space = piece[-1] == " "
    text = "".join(pieces).rstrip(" ")
    links = [
        Link(start, end, key, section)
        for (start, end), (key, section) in zip(spans[LINK_END], targets, strict=False)
        if start < end
    ]
    bold, italic = _trimmed(spans[BOLD], text), _trimmed(spans[ITALIC], text)
    return Paragraph(text, tuple(links), bold, italic, heading, listed)


def _trimmed(spans: list[tuple[int, int]], text: str) -> tuple[tuple[int, int], ...]:
    if not spans:
        return ()
    return tuple((start + (text[start] == " "), end) for start, end in spans if start < end)
