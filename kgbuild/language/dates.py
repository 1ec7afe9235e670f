"""Dates as English writes them, each as exact as its text and no more."""

import calendar
import re
from collections.abc import Iterator

from kgbuild.language.literals import MONTHS, Literal, Value

MONTH_NUMBERS = {
    spelling: number
    for number, month in enumerate(MONTHS, 1)
    for spelling in (month, month[:3], *(["Sept"] if number == 9 else []))
}
MONTH = rf"(?:{'|'.join(MONTHS)}|(?:{'|'.join(m for m in MONTH_NUMBERS if m not in MONTHS)})\.?)"
DAY = r"\d{1,2}(?:st|nd|rd|th)?"

_BEFORE = r"(?:BCE?\b|B\.\s?C\.(?:E\.)?)"
_AFTER = r"(?:(?:AD|CE)\b|A\.D\.|C\.E\.)"
ERA = re.compile(rf"{_BEFORE}|{_AFTER}|[AB]H\b|BP\b")
"""Also those of calendars whose years are not read."""

_DATE = re.compile(
    rf"""
    (?: (?:(?P<day_before>{DAY})\s(?:(?:day\s)?of\s)?)? (?P<month>{MONTH})
        (?:\s(?P<day_after>{DAY}))? (?:\s?,|\sof)?\s )?
    (?P<ad>{_AFTER}\s)? (?P<year>\d,\d{{3}}(?=\s{_BEFORE})|\d{{1,4}})
    (?: \s?(?:(?P<bc>{_BEFORE})|(?P<ce>{_AFTER})) | (?![\w%/]|[.,:]\d|\s(?:[AB]H|BP)\b) )
    """,
    re.VERBOSE,
)
_ISO = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?![\d-])")
_JOINT = r"\s?(?:[-–—−]|to|until|and|or)\s?"
_ENDS_BEFORE_CHRIST = re.compile(
    rf"{_JOINT}(?:c\.\s?)?(?:{DAY}\s)?(?:{MONTH}(?:\s{DAY},)?\s)?\d{{1,4}}\s?{_BEFORE}"
)
_START = re.compile(rf"(?<![\w.,$£€#])(?:\d|{MONTH}\s|{_AFTER}\s)")
_DASH = re.compile(r"\s*(?:[-–—−]|to\b|until\b|through\b)\s*")
_SHORT_YEAR = re.compile(r"\d\d(?![\w/-]|\s[A-Z])")


def make_date(year: int, month: int = 0, day: int = 0) -> Literal | None:
    """None if no calendar has it. A negative year is BC, and XSD calls 1 BC the year 0.

    >>> [make_date(*parts)[:2] for parts in [(1921, 5, 3), (79, 8), (-106,)]]
    [('1921-05-03', 'date'), ('0079-08', 'gYearMonth'), ('-0105', 'gYear')]
    """
    if not 0 < abs(year) < 10_000 or not 0 <= month <= 12 or (day and not month):
        return None
    year += year < 0
    spelled = f"{year:0{4 + (year < 0)}}"
    if not month:
        return Literal(spelled, "gYear")
    if not day:
        return Literal(f"{spelled}-{month:02}", "gYearMonth")
    exists = 0 < day <= calendar.monthrange(2000 + year % 400, month)[1]
    return Literal(f"{spelled}-{month:02}-{day:02}", "date") if exists else None


def date_at(text: str, start: int = 0) -> Value | None:
    """The date that begins at `start`. A year alone, with no era, must be from 1000 to 2099.

    >>> [date_at(text).literal.value for text in ("May 3, 1921", "1921", "1200–1100 BC")]
    ['1921-05-03', '1921', '-1199']
    """
    if iso := _ISO.match(text, start):
        literal = make_date(*map(int, iso.groups()))
        return literal and Value(literal, start, iso.end())
    found = _DATE.match(text, start)
    if not found:
        return None
    year = int(found["year"].replace(",", ""))
    day = found["day_before"] or found["day_after"] or "0"
    if found["bc"] or (not found["ce"] and _ENDS_BEFORE_CHRIST.match(text, found.end())):
        if found["month"] and day == "0" and not found["bc"] and year <= 31:
            return None  # the day in "March 15 – April 2, 44 BC"
        year = -year
    elif not (found["ad"] or found["ce"] or (100 if day != "0" else 1000) <= year < 2100):
        return None
    month = MONTH_NUMBERS[found["month"].rstrip(".")] if found["month"] else 0
    literal = make_date(year, month, int(day.rstrip("stndrh")))
    return literal and Value(literal, start, found.end())


def dates(text: str) -> Iterator[Value]:
    position = 0
    while opening := _START.search(text, position):
        found = date_at(text, opening.start())
        position = found.end if found else opening.end()
        if found:
            yield found


def period(text: str) -> tuple[Literal | None, Literal | None]:
    """The first date of a text, and the end of the span that it opens, if any.

    >>> [end and end.value for text in ("(1973–85)", "May 1990 – now") for end in period(text)]
    ['1973', '1985', '1990-05', None]
    """
    first = next(dates(text), None)
    if not first:
        return None, None
    if text[: first.start].lower().endswith(("until ", "till ")):
        return None, first.literal
    dash = _DASH.match(text, first.end)
    if dash and (last := date_at(text, dash.end())):
        return first.literal, last.literal
    short = dash and first.literal.datatype == "gYear" and _SHORT_YEAR.match(text, dash.end())
    if not short or (since := int(first.literal.value)) < 1000:
        return first.literal, None
    years = (int(short[0]) - since) % 100
    wraps = int(short[0]) < since % 100
    return first.literal, None if wraps and years > 30 else make_date(since + years)
