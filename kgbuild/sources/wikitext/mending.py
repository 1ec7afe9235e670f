"""Keeps unpaired braces in one field from closing its infobox early, or never."""

import re
from collections.abc import Iterator

_OPENING = re.compile(
    r"\{\{\s{0,9}[^{}|\n]{0,70}box[^{}\n]{0,200}(?=\n\s{0,9}\|)",
    re.IGNORECASE,
)
_NEXT_FIELD = re.compile(r"\n[ \t]*(?:\|[\w \t-]{1,60}=|(\}\})[ \t]*(?=\n|$))")
_PROSE = re.compile(r"\n(?:==|[^\s|*#{}<!:][^\n]{0,80}?'''|''')")


def without_broken_fields(text: str) -> tuple[str, int]:
    """Mend the boxes that are written a field a line, and count the fields that this costs."""
    pieces, kept_from = [], 0
    for start, end in _broken_fields(text) if _unclosed(text, 0, len(text)) else ():
        pieces.append(text[kept_from:start])
        kept_from = end
    return "".join(pieces) + text[kept_from:], len(pieces)


def _broken_fields(text: str) -> Iterator[tuple[int, int]]:
    position = 0
    while opening := _OPENING.search(text, position):
        prose = _PROSE.search(text, opening.end())
        position, limit = opening.start(), prose.start() if prose else len(text)
        is_sound = not _unclosed(text, position, limit)
        while not is_sound and (opening := _OPENING.search(text, position, limit)):
            broken, position = _suspects(text, opening.end(), limit)
            if len(broken) == 1 and _unclosed(text, opening.start(), position):
                yield broken[0]
        position = limit


def _suspects(text: str, start: int, limit: int) -> tuple[list[tuple[int, int]], int]:
    """A box's fields with unpaired braces, and its end: closing braces on a line of their own."""
    broken = []
    for following in _NEXT_FIELD.finditer(text, start + 1, limit):
        if _unclosed(text, start, following.start()):
            broken.append((start, following.start()))
        start = following.end() if following[1] else following.start()
        if following[1] and not (broken and _NEXT_FIELD.match(text, start)):
            return broken, start
        if following[1]:
            broken.pop()  # They only close a template that a field opened.
    return [], limit


def _unclosed(text: str, start: int, end: int) -> int:
    return text.count("{{", start, end) - text.count("}}", start, end)
