"""A line of a field, a list or a cell, cut into its values, each with its notes and times."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from kgbuild.document import BARRIER, Link, Paragraph, key_title
from kgbuild.extraction.structure.values.times import When, times
from kgbuild.language.dates import MONTH
from kgbuild.language.word_lists import FUNCTION_WORDS

LINK = "\x01"
"""Stands for a link in a part's shape."""

LONGEST_LINE = 1_500
_LONGEST_JOINED = 300

_IN_LINK, _IN_NOTE, _IN_TIME, _IN_TITLE = "\x02", "\x03", "\x04", "\x05"
_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]")
_QUOTED = re.compile(r'"[^"\x01]{1,100}"')
_SEPARATOR = re.compile(
    rf",(?!\d\d\d)(?! (?:Jr|Sr|Inc|Ltd|LLC|II|III)\b)|[;·•|]| / |/(?=\x01)|(?<=[\x02\x03])/"
    rf"|{BARRIER} |(?<=[\x02\x03\",]) (?:and|&) | (?:and|&) (?=\"?\x01)"
    r"|(?<=\x05) ?/ ?(?=\x05)"
)
_PREFIX = re.compile(r"([^:,;\x03]{1,40}): ")
_PERIOD_PAGE = re.compile(
    rf"(?:\d\d? )?{MONTH}(?: \d+)?|(?:AD )?\d+(?:s|.. century)?(?: BC)?|\d{{4}}(?:[–-]\d+)? in .*"
)
_LINE = re.compile(rf"[^{BARRIER} ](?:[^{BARRIER}]|{BARRIER}(?! ))*")
_EDGES = f" \"'→*†‡,:-–—{BARRIER}"


class Part(NamedTuple):
    text: str
    """Without its notes and times."""
    shape: str
    """That text, with `LINK` for each link."""
    links: tuple[tuple[str, Link], ...]
    """Each with its own text."""
    note: str
    """What stands in brackets, or before a colon."""
    times: tuple[When, ...]
    """Those outside the brackets."""
    title: str
    """What stands in italics or quotes at its opening."""
    after_comma: bool

    @property
    def is_wordy(self) -> bool:
        """Whether it has small words outside its links, as a phrase of prose has."""
        return not FUNCTION_WORDS.isdisjoint(self.shape.lower().split())


def is_period(key: str) -> bool:
    """Whether it is the page of a day or a year, as old pages link every date."""
    return bool(_PERIOD_PAGE.fullmatch(key_title(key)))


def cut(line: Paragraph, wants_time: bool = False, with_prefix: bool = True) -> list[Part]:
    """With `wants_time`, a link whose text is a date is that date, wherever it leads."""
    text = line.text
    if len(text) > LONGEST_LINE:
        return []
    links = [link for link in line.links if not is_period(link.target)]
    found = times(text)
    if wants_time:
        links = [k for k in links if not any(w.start <= k.start and k.end <= w.end for w in found)]
    mask = _masked(text, ((link.start, link.end) for link in links), _IN_LINK, LINK)
    titles = [*line.italic, *(quoted.span() for quoted in _QUOTED.finditer(text))]
    mask = _masked(mask, (s for s in titles if _is_plain(mask[slice(*s)])), _IN_TITLE)
    notes = [note.span() for note in _BRACKETS.finditer(mask)]
    mask = _masked(mask, notes, _IN_NOTE)
    found = [when for when in found if min(mask[when.start : when.end]) >= " "]
    mask = _masked(mask, ((when.start, when.end) for when in found), _IN_TIME)
    prefix = _PREFIX.match(mask) if with_prefix else None
    starts = [link.start for link in links]
    parts = []
    for start, end in _pieces(mask, prefix.end() if prefix else 0):
        own = links[bisect_left(starts, start) : bisect_left(starts, end)]
        said = [text[a + 1 : b - 1] for a, b in notes if start <= a < end]
        pairs = list(zip(text[start:end], mask[start:end], strict=True))
        opening = end - len(mask[start:end].lstrip(f" {_IN_TIME}{_IN_NOTE}{BARRIER}:-–—"))
        parts.append(
            Part(
                _tidy(c for c, m in pairs if m not in (_IN_NOTE, _IN_TIME)),
                _tidy(
                    c if m == _IN_TITLE else m for c, m in pairs if not _IN_LINK <= m <= _IN_TIME
                ),
                tuple((text[k.start : k.end], k) for k in own if mask[k.start] == LINK),
                "; ".join([text[: prefix.end(1)], *said] if prefix else said),
                tuple(when for when in found if start <= when.start < end),
                next((text[a:b].strip('", ') for a, b in titles if a <= opening < b), ""),
                mask[start - 1 : start] == ",",
            )
        )
    return parts


def lines_of(cell: Paragraph) -> list[Paragraph]:
    """The lines of a table's cell."""
    if len(cell.text) > LONGEST_LINE:
        return []
    if BARRIER not in cell.text:
        return [cell] if cell.text else []
    return rejoined(_excerpt(cell, *line.span()) for line in _LINE.finditer(cell.text))


def rejoined(lines: Iterable[Paragraph]) -> list[Paragraph]:
    """Lines that were broken only to fit: before a note in brackets, or within "1990–1995"."""
    joined: list[Paragraph] = []
    for line in lines:
        if joined and len(joined[-1].text) < _LONGEST_JOINED and _goes_on(joined[-1], line):
            above = joined.pop()
            links = (_moved(link, len(above.text) + 1) for link in line.links)
            joined.append(
                replace(above, text=f"{above.text} {line.text}", links=(*above.links, *links))
            )
        else:
            joined.append(line)
    return joined


def _goes_on(above: Paragraph, line: Paragraph) -> bool:
    is_note = line.text[0] == "(" and not line.bold and not without_notes(line.text)
    is_cut_span = above.text[-1] in "–-" and not line.links and " " in above.text
    return is_note or is_cut_span or line.text.startswith(("for ", "of ", "from ", "by ", "as "))


def _moved(link: Link, by: int) -> Link:
    return replace(link, start=link.start + by, end=link.end + by)


def unbracketed(line: Paragraph) -> Paragraph:
    """ "(Linnaeus, 1758)" as "Linnaeus, 1758"."""
    is_whole = line.text[0] == "(" and _BRACKETS.fullmatch(line.text)
    return _excerpt(line, 1, len(line.text) - 1) if is_whole and line.text[2:] else line


def _excerpt(whole: Paragraph, start: int, end: int) -> Paragraph:
    links = tuple(_moved(k, -start) for k in whole.links if start <= k.start and k.end <= end)
    italic = tuple(
        (max(a, start) - start, min(b, end) - start)
        for a, b in whole.italic
        if a < end and start < b
    )
    return Paragraph(whole.text[start:end], links, italic=italic)


def without_notes(text: str) -> str:
    return _tidy(_BRACKETS.sub("", text) if "(" in text or "[" in text else text)


def _is_plain(masked: str) -> bool:
    return LINK not in masked and _IN_LINK not in masked and "(" not in masked[:1]


def _masked(text: str, spans: Iterable[tuple[int, int]], filler: str, first: str = "") -> str:
    for start, end in spans:
        text = text[:start] + first + filler * (end - start - len(first)) + text[end:]
    return text


def _pieces(mask: str, start: int) -> Iterator[tuple[int, int]]:
    for separator in _SEPARATOR.finditer(mask, start):
        if mask[start : separator.start()].strip(_EDGES):
            yield start, separator.start()
        start = separator.end()
    if mask[start:].strip(_EDGES):
        yield start, len(mask)


def _tidy(characters: Iterable[str]) -> str:
    text = " ".join("".join(characters).split())
    return text if text[:1] == "-" and text[1:2].isdigit() else text.strip(_EDGES)
