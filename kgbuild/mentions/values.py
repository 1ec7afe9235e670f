"""Mentions of dates and amounts."""

import re
from functools import cache

from kgbuild.language import amounts, dates
from kgbuild.language.literals import MEASURES, Literal, Value
from kgbuild.mentions.mention import Kind, Mention

_MEASURED = re.compile(rf"(?:{'|'.join(sorted(MEASURES))})\b[^.;\d]{{0,40}} (?:of|was|is) $")
_BEFORE_ERA = re.compile(r"(?:\ds?|century|centuries|millenni(?:um|a)) ?$")
_PLAIN_YEAR = re.compile(
    r"(?:(?<=[Ii]n )|(?<=\())(?:1\d|20)\d\d(?=[,.;)](?!\d)| (?!(?:to|and|or|until) )[a-z])"
)
_DATE = Kind.DATE  # an enum is slow to look in
_MODIFIES = re.compile(r"\S*\d-[a-z]")


def plain_year_at(text: str, start: int) -> Mention | None:
    """A quick way to the commonest value: "in 1921," or "(1921)"."""
    if not _PLAIN_YEAR.match(text, start):
        return None
    return Mention(start, start + 4, _DATE, None, _year(text[start : start + 4]))


@cache
def _year(digits: str) -> Literal | None:
    return dates.make_date(int(digits))


def value_at(text: str, start: int) -> Mention | None:
    """A date; or the number in "a population of 1921"."""
    stated = text.endswith((" of ", " was ", " is "), 0, start)
    measured = stated and _MEASURED.search(text, max(0, start - 60), start)
    if measured and (amount := amounts.amount_at(text, start)):
        return as_mention(amount)
    date = dates.date_at(text, start)
    return as_mention(date) if date else None


def amounts_with_units(text: str) -> list[Mention]:
    """Money, shares and quantities, without their "about"; not the size of "a 16-inch screen"."""
    found = (
        amounts.amount_at(text, value.start + len(value.bound) + 1) if value.bound else value
        for value in amounts.amounts(text)
        if value.literal.unit
    )
    return [
        as_mention(value) for value in found if value and not _MODIFIES.match(text, value.start)
    ]


def is_era(text: str, start: int) -> bool:
    """Tells "the 5th century BC" from "Victoria, BC"."""
    return bool(
        dates.ERA.match(text, start) and _BEFORE_ERA.search(text, max(0, start - 12), start)
    )


def as_mention(value: Value) -> Mention:
    kind = Kind.DATE if value.literal.is_time else Kind.AMOUNT
    return Mention(value.start, value.end, kind, literal=value.literal)
