"""Typed values. dates.py and amounts.py read them from text."""

from typing import NamedTuple

from kgbuild.language.word_lists import word_list

MONTHS = """January February March April May June July August September October November
December""".split()
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
MEASURES = word_list("mentions.measures")


class Literal(NamedTuple):
    value: str
    datatype: str
    unit: str = ""
    """The one unit of its dimension (m, km2, kg, s...), "%", or a currency's code."""

    @property
    def is_time(self) -> bool:
        return self.datatype in ("date", "gYearMonth", "gYear")


class Value(NamedTuple):
    """A literal and the characters that spell it."""

    literal: Literal
    start: int
    end: int
    bound: str = ""
    """The words before an amount that make it inexact, such as "about" or "more than"."""
