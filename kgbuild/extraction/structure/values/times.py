"""Dates and spans of time as fields and lists abbreviate them: "3–5 May 1921", "1985–present"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgbuild.language.dates import MONTH, date_at, dates, make_date, period
from kgbuild.language.literals import Literal

_DASH = r"\s?(?:[-–—−]|to |until )\s?"
_SHARED_YEAR = re.compile(
    rf"""(?<![\w,.])(?:
        (?P<day>\d\d?)(?:\ (?P<month>{MONTH}))?{_DASH}(?P<end>\d\d?\ (?P<last>{MONTH}))
      | (?P<first>{MONTH}(?:\ \d\d?)?){_DASH}(?P<second>{MONTH}(?:\ \d\d?)?)
      | (?P<both>{MONTH})\ (?P<from>\d\d?){_DASH}(?P<to>\d\d?)
    ),?\ (?P<year>\d{{3,4}})\b(?!\ BC)""",
    re.VERBOSE,
)
_GOES_ON = re.compile(
    rf"{_DASH}(?:(?P<open>(?i:present|current|date|now|today)\b|(?=[),;]|$))|\d\d\b)"
)
_JOINT = re.compile(rf"{_DASH}(?:ca?\. ?)?")
_EARLY_YEARS = re.compile(rf"(?:ca?\. ?)?(\d{{3}})(?:{_DASH}(\d{{3,4}}))?")
_OF_A_LIFE = re.compile(r"(?:\b(?:born|died|deceased|death|[bd]\.)(?: in| on)?|†) ?$")
_DIGITS = re.compile(r"\d\d")


class When(NamedTuple):
    start: int
    end: int
    since: Literal
    until: Literal | None = None
    is_open: bool = False
    """It still goes on."""


def times(text: str) -> list[When]:
    """
    >>> [(w.since.value, w.until and w.until.value) for w in times("3–5 May 1921, 1973–85, 1990")]
    [('1921-05-03', '1921-05-05'), ('1973', '1985'), ('1990', None)]
    """
    if not _DIGITS.search(text):
        return []
    if len(text) == 4 and (year := date_at(text)):
        return [When(0, 4, year.literal)]
    found = list(_with_shared_year(text))
    for when in found:
        text = text[: when.start] + " " * (when.end - when.start) + text[when.end :]
    return sorted([*found, *_spelt_in_full(text)])


def spell(text: str) -> When | None:
    """The whole span that a note gives, leaving aside a birth or a death.

    >>> spell("1960–1969, 1972; died 1980").until.value
    '1972'
    """
    return whole_span([w for w in times(text) if not _OF_A_LIFE.search(text[: w.start][-12:])])


def early_years(text: str) -> list[When]:
    """ "750–770", which is a time only where one is asked for."""
    found = _EARLY_YEARS.fullmatch(text)
    since = found and make_date(int(found[1]))
    return [When(0, len(text), since, make_date(int(found[2] or 0)))] if found and since else []


def _with_shared_year(text: str) -> Iterator[When]:
    for found in _SHARED_YEAR.finditer(text):
        if found["day"]:
            ends = f"{found['day']} {found['month'] or found['last']}", found["end"]
        elif found["first"]:
            ends = found["first"], found["second"]
        else:
            ends = f"{found['both']} {found['from']}", f"{found['both']} {found['to']}"
        since, until = period(" – ".join(f"{end} {found['year']}" for end in ends))
        if since and until and since.value <= until.value:
            yield When(*found.span(), since, until)


def _spelt_in_full(text: str) -> Iterator[When]:
    found = list(dates(text))[::-1]
    while found:
        date = found.pop()
        if found and _JOINT.fullmatch(text, date.end, found[-1].start):
            last = found.pop()
            yield When(date.start, last.end, date.literal, last.literal)
        elif rest := _GOES_ON.match(text, date.end):
            until = period(text[date.start : rest.end()])[1]
            yield When(date.start, rest.end(), date.literal, until, rest["open"] is not None)
        else:
            yield When(date.start, date.end, date.literal)


def whole_span(found: Sequence[When]) -> When | None:
    """From the first start to the last end of "1984–1997, 2010–2017"."""
    if len(found) < 2:
        return found[0] if found else None
    last = max(found, key=lambda when: (when.is_open, (when.until or when.since).value))
    since = min(when.since for when in found)
    return last._replace(since=since, until=None if last.is_open else last.until or last.since)
