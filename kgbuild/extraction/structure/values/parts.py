"""A line of a field, a list or a cell, cut into its values, each with its notes and times."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kgbuild.document import BARRIER, Link, Paragraph, key_title
from kgbuild.extraction.structure.values.times import When, times
from kgbuild.language.dates import MONTH
from kgbuild.language.word_lists import FUNCTION_WORDS

LINK = "\x01"
"""Stands for a link in a part's shape."""

LONGEST_LINE = 1_500
_LONGEST_JOINED = 300

_IN_LINK, _ASIDE, _IN_TIME, _IN_TITLE = "\x02", "\x03", "\x04", "\x05"
_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]")
_QUOTED = re.compile(r'"[^"\x01]{1,100}"')
_SEPARATOR = re.compile(
    rf",(?!\d\d\d)(?! (?:Jr|Sr|Inc|Ltd|LLC|II|III)\b)|[;·•|]| / |(?<![.\d])/(?=\x01)"
    rf"|(?<=[\x02\x03])/|{BARRIER} |(?<=[\x02\x03\",]) (?:and|&) | (?:and|&) (?=\"?\x01)"
    r"|(?<=\x05) ?/ ?(?=\x05)"
)
_PREFIX = re.compile(r"([^:,;\x03]{1,40}): ")
_PERIOD_PAGE = re.compile(
    rf"(?:\d\d? )?{MONTH}(?: \d+)?|(?:AD )?\d+(?:s|.. century)?(?: BC)?|\d{{4}}(?:[–-]\d+)? in .*"
)
_LINE = re.compile(rf"[^{BARRIER} ](?:[^{BARRIER}]|{BARRIER}(?! ))*")
_BEFORE_A_TITLE = f" {_IN_TIME}{_ASIDE}{BARRIER}:-–—"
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
    """Or after a slash."""

    @property
    def is_wordy(self) -> bool:
        """Whether it has small words outside its links, as a phrase of prose has."""
        return not FUNCTION_WORDS.isdisjoint(self.shape.lower().split())


@lru_cache(maxsize=50_000)
def is_period(key: str) -> bool:
    """Whether it is the page of a day or a year, as old pages link every date."""
    return bool(_PERIOD_PAGE.fullmatch(key_title(key)))


def cut(line: Paragraph, wants_time: bool = False, with_prefix: bool = True) -> list[Part]:
    """With `wants_time`, a link whose text is a date is that date, wherever it leads."""
    if len(line.text) > LONGEST_LINE:
        return []
    if _is_one_word_or_link(line):  # as most lines are
        links = tuple([(line.text, link) for link in line.links])
        title = line.text if line.italic else ""
        return [Part(line.text, LINK if links else line.text, links, "", (), title, False)]
    masked = _Masked(line, wants_time)
    prefix = _PREFIX.match(masked.mask) if with_prefix and ":" in masked.mask else None
    label = [line.text[: prefix.end(1)]] if prefix else []
    return [
        masked.part(*span, label) for span in _pieces(masked.mask, prefix.end() if prefix else 0)
    ]


def _is_one_word_or_link(line: Paragraph) -> bool:
    if not line.links:
        return line.text.isalpha()
    link = line.links[0]
    is_whole = link.end - link.start == len(line.text) and line.text[0].isalpha()
    return is_whole and line.text[-1].isalpha() and not is_period(link.target)


class _Masked:
    """Copies of a line's text, all of its length, in which control characters hide some spans."""

    def __init__(self, line: Paragraph, wants_time: bool) -> None:
        self._text = text = line.text
        found = times(text)
        self._links = links = [link for link in line.links if not is_period(link.target)]
        if wants_time:
            links[:] = (
                k for k in links if not any(w.start <= k.start and k.end <= w.end for w in found)
            )
        shape = _masked(text, [(link.start, link.end) for link in links], _IN_LINK, LINK)
        quoted = (found.span() for found in _QUOTED.finditer(text)) if '"' in text else ()
        self._titles = [*line.italic, *quoted]
        mask = _masked(shape, [s for s in self._titles if _is_plain(shape[slice(*s)])], _IN_TITLE)
        self._notes = [note.span() for note in _BRACKETS.finditer(mask)]
        mask = _masked(mask, self._notes, _ASIDE)
        self._times = [when for when in found if min(mask[when.start : when.end]) >= " "]
        spans = [(when.start, when.end) for when in self._times]
        self.mask = _masked(mask, spans, _IN_TIME)
        """Hides all within which no separator counts: links, titles, notes and times."""
        self._shape, self._bare = (
            _masked(own, self._notes + spans, _ASIDE) for own in (shape, text)
        )

    def part(self, start: int, end: int, label: list[str]) -> Part:
        text, mask = self._text, self.mask
        links = [k for k in self._links if start <= k.start < end and mask[k.start] == LINK]
        notes = [text[a + 1 : b - 1] for a, b in self._notes if start <= a < end]
        opening = end - len(mask[start:end].lstrip(_BEFORE_A_TITLE))
        titles = [text[a:b].strip('", ') for a, b in self._titles if a <= opening < b]
        return Part(
            _tidy(self._bare[start:end]),
            _tidy(self._shape[start:end].replace(_IN_LINK, "")),
            tuple([(text[link.start : link.end], link) for link in links]),
            "; ".join(label + notes),
            tuple([when for when in self._times if start <= when.start < end]),
            titles[0] if titles else "",
            mask[start - 1 : start] in (",", "/"),
        )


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
    is_cut_phrase = above.text.endswith((" the", " of", " in", " for", " to"))
    return (
        is_note
        or is_cut_span
        or is_cut_phrase
        or line.text.startswith(("for ", "of ", "from ", "by ", "as "))
    )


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


def _tidy(text: str) -> str:
    text = " ".join(text.replace(_ASIDE, "").split())
    return text if text[:1] == "-" and text[1:2].isdigit() else text.strip(_EDGES)
