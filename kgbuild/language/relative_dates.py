"""Dates that count from the day on which a text was written: "on Monday", "last year"."""

import re
from collections.abc import Iterator
from datetime import date

from kgbuild.language import wordnet
from kgbuild.language.dates import DAY, MONTH, MONTH_NUMBERS, date_at, dates, make_date
from kgbuild.language.literals import WEEKDAYS, Literal, Value
from kgbuild.language.word_lists import word_list

_RELATIVE = re.compile(
    rf"""\b(?:
      (?P<near>[Yy]esterday|[Tt]oday|[Tt]omorrow|[Ll]ast\ night)
    | (?:[Ee]arlier\ |[Ll]ater\ )?(?P<step>(?i:last|this|next))\ (?P<span>year|month)
    | (?:(?P<side>(?i:last|next))\ )?
      (?: (?P<weekday>{"|".join(WEEKDAYS)})(?:\ (?:morning|afternoon|evening|night))?
          (?!,?\ (?:{MONTH}|\d)|\ [A-Z])
        | (?P<calendar>(?:(?P<day_before>{DAY})\ )? (?P<month>{MONTH}) (?:\ (?P<day_after>{DAY}))?)
          (?!\ [A-Z\d]|\ (?:of\ )?(?:last|next)\ year) )
    )(?![\w'’-])""",
    re.VERBOSE,
)
_STEPS = {"yesterday": -1, "last night": -1, "today": 0, "tomorrow": 1, "last": -1, "next": 1}
_FUTURE = word_list("mentions.future")
_NOT_FROM_TODAY = word_list("mentions.not_from_today")
_BEFORE_MONTH = word_list("mentions.before_month")


def relative_dates(text: str, today: date, earlier: str = "") -> Iterator[Value]:
    """Those of one sentence, whose tense tells the coming Monday from the last.

    "In March" is not read where the sentence, or the `earlier` text, has moved to another year.

    >>> text = "It said on Monday that it will open on Friday."
    >>> [found.literal.value for found in relative_dates(text, date(2019, 11, 19))]
    ['2019-11-18', '2019-11-22']
    """
    for found in _RELATIVE.finditer(text):
        start = found.start()
        before = text[max(0, start - 100) : start].split()
        last = before[-1] if before else ""
        if last.lower() in _NOT_FROM_TODAY:
            continue
        side = _STEPS.get((found["side"] or "").lower()) or _side(before)
        if near := found["near"]:
            nowadays = near.lower() == "today" and not side
            literal = None if nowadays else _day(today, _STEPS[near.lower()])
        elif found["span"]:
            literal = _span(today, found["span"], _STEPS.get(found["step"].lower(), 0))
        elif len(before) > 1 and last.istitle() and last.isalpha():
            continue  # Black Friday; Theresa May
        elif found["weekday"]:
            moved = _has_other_year(" ".join(before), today)
            literal = None if moved or not side else _weekday(found, today, side)
        elif date_at(text, found.start("calendar")):
            continue
        else:
            moved = _has_other_year(f"{earlier} {text[max(0, start - 300) : start]}", today)
            literal = None if moved else _in_month(found, last.lower(), today, side)
        if literal:
            yield Value(literal, start, found.end())


def _has_other_year(text: str, today: date) -> bool:
    return any(found.literal.value[:4] != str(today.year) for found in dates(text))


def _side(before: list[str]) -> int:
    """1 if the nearest verb before a date looks ahead, -1 if it looks back, and 0 if none does."""
    for at in reversed(range(len(before))):
        word = before[at]
        if word in _FUTURE:
            return 1
        inflected = word.islower() and wordnet.lemma(word, "v") != word
        if word in ("was", "has") or (inflected and word[-1] not in "sg" and word != "are"):
            return 1 if "be" in before[max(0, at - 2) : at] else -1
    return -1 if before == ["On"] else 0


def _day(today: date, days: int) -> Literal | None:
    day = date.fromordinal(min(max(today.toordinal() + days, 1), date.max.toordinal()))
    return make_date(day.year, day.month, day.day)


def _span(today: date, span: str, step: int) -> Literal | None:
    year, month = divmod(12 * today.year + today.month - 1 + step, 12)
    return make_date(today.year + step) if span == "year" else make_date(year, month + 1)


def _weekday(found: re.Match[str], today: date, side: int) -> Literal | None:
    days = (WEEKDAYS.index(found["weekday"]) - today.weekday()) * side % 7
    return _day(today, side * (days or (7 if found["side"] else 0)))


def _in_month(found: re.Match[str], before: str, today: date, side: int) -> Literal | None:
    """The last or the coming 3 March; with no tense to go by, only one that is near."""
    month = MONTH_NUMBERS[found["month"].rstrip(".")]
    day = int((found["day_before"] or found["day_after"] or "0").rstrip("stndrh"))
    if not (day or found["side"] or before in _BEFORE_MONTH):
        return None  # a first name, perhaps
    if abs(month - today.month) <= 1 and not found["side"]:
        return make_date(today.year, month, day)
    if not side:
        return None
    passed = (month - today.month) * side <= 0
    return make_date(today.year + side * passed, month, day)
