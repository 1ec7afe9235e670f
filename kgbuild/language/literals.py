"""Dates and quantities, as typed values."""

import re
from datetime import date
from typing import NamedTuple

MONTHS = """January February March April May June July August September October November
December""".split()

_MONTH = "|".join(MONTHS)
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"

DATE = re.compile(
    rf"""
    (?: (?:(?P<day_before>{_DAY})\ (?:of\ )?)? (?P<month>{_MONTH})
        (?:\ (?P<day_after>{_DAY}))? (?:\ ?,|\ of)?\ )?
    (?P<year>1\d{{3}}|20\d\d)
    (?![\w%/]|[.,:]\d|\ (?:BC|BH|AH)E?\b)
    """,
    re.VERBOSE,
)

MEASURES = """population area capacity length height elevation altitude depth width enrollment
enrolment diameter wingspan""".split()

_UNITS = {
    "square kilometres": r"km2|km²|sq km|square kilomet(?:re|er)s?",
    "square miles": r"sq mi|square miles?",
    "kilometres": r"km|kilomet(?:re|er)s?",
    "metres": r"m|met(?:re|er)s?",
    "miles": r"mi|miles?",
    "feet": r"ft|feet",
    "acres": r"acres?",
    "hectares": r"ha|hectares?",
}

_AMOUNT = re.compile(
    r"(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?(?:\ (?:"
    + "|".join(f"({spelling})" for spelling in _UNITS.values())
    + r"))?(?![\w%/²³–-]|[.,]\d|\ (?:\d|million|billion|thousand|percent|per\b|to\ \d|and\ \d))"
)


class Literal(NamedTuple):
    value: str
    datatype: str
    unit: str = ""

    @property
    def is_time(self) -> bool:
        return self.datatype in ("date", "gYearMonth", "gYear")


def read_date(match: re.Match[str]) -> Literal | None:
    """The value of a match of `DATE`, unless no calendar has that day.

    >>> [read_date(DATE.match(text))[:2] for text in ("3 May 1921", "May 1921", "1921")]
    [('1921-05-03', 'date'), ('1921-05', 'gYearMonth'), ('1921', 'gYear')]
    """
    if not match["month"]:
        return Literal(match["year"], "gYear")
    month = MONTHS.index(match["month"]) + 1
    day = match["day_before"] or match["day_after"]
    if not day:
        return Literal(f"{match['year']}-{month:02}", "gYearMonth")
    try:
        return Literal(
            date(int(match["year"]), month, int(day.rstrip("stndrh"))).isoformat(), "date"
        )
    except ValueError:
        return None


def read_amount(text: str, start: int) -> tuple[Literal, int] | None:
    """The exact amount that begins at `start`, and where it ends.

    >>> read_amount("1,200.5 km2 in all", 0)
    (Literal(value='1200.5', datatype='decimal', unit='square kilometres'), 11)
    """
    match = _AMOUNT.match(text, start)
    if not match:
        return None
    whole, fraction, *spellings = match.groups()
    unit = next((unit for unit, found in zip(_UNITS, spellings, strict=True) if found), "")
    value = str(int(whole.replace(",", "")[:30])) + (fraction or "")
    return Literal(value, "decimal" if fraction or unit else "integer", unit), match.end()
