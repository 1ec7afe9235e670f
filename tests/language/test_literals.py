from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgbuild.language.amounts import amounts, duration, quantity
from kgbuild.language.dates import dates, period
from kgbuild.language.relative_dates import relative_dates


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("on 3rd of May 1921, or Sept. 4, 1922", ["1921-05-03", "1922-09-04"]),
        ("2024-02-29 but not 2023-02-29", ["2024-02-29"]),
        ("in 106 BC, 1200 BCE, AD 79 and 9 CE", ["-0105", "-1199", "0079", "0009"]),
        ("3 January 106 – 7 December 43 BC", ["-0105-01-03", "-0042-12-07"]),
        ("753 men, 1,921 women, $1921, 1400 AH", []),
    ],
)
def test_dates(text, expected):
    assert [found.literal.value for found in dates(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1998–02", ["1998", "2002"]),
        ("1990–present", ["1990", None]),
        ("until 1990", [None, "1990"]),
    ],
)
def test_periods(text, expected):
    assert [end and end.value for end in period(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "US$1.5 billion, £250,000 and €3m",
            [("1500000000", "USD"), ("250000", "GBP"), ("3000000", "EUR")],
        ),
        ("3m or so, and 2 million euros", [("3", "m"), ("2000000", "EUR")]),
        ("12 km; 100 ha; 6 ft 2 in", [("12000", "m"), ("1", "km2"), ("1.8796", "m")]),
        ("rose 5 per cent to $3", [("5", "%"), ("3", "USD")]),
        ("7 in Leeds", [("7", "")]),
        ("10–12 km, $5 to $6 million", []),
    ],
)
def test_amounts(text, expected):
    assert [found.literal[::2] for found in amounts(text)] == expected


def test_an_inexact_amount_says_so():
    assert [found.bound for found in amounts("More than 40 of 90")] == ["more than", ""]


def test_what_is_no_quantity():
    assert quantity("12", "cubits") is quantity("NaN", "km") is duration("12 km") is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It closed on Friday.", ["2019-11-15"]),
        ("It will be closed on Friday.", ["2019-11-22"]),
        ("It will close, she said Monday.", ["2019-11-18"]),
        ("It closed in December last year and reopened in March.", ["2018", "2019-03"]),
        ("It will close on March 3.", ["2020-03-03"]),
        ("It closed yesterday, not last month.", ["2019-11-18", "2019-10"]),
        ("It opened in 2012 and closed in March.", []),
        ("It closed every Monday and on Black Friday, said Theresa May.", []),
        ("Today it is a shop.", []),
    ],
)
def test_relative_dates(text, expected):
    assert [found.literal.value for found in relative_dates(text, date(2019, 11, 19))] == expected


PIECES = "1|12|1921|0|,000|.5| |-|–|$|May|Feb.|BC|AD|km|ft|in|%|million|bn|about|last|Monday|to|٣"


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=12).map("".join))
def test_values_lie_within_any_text_and_in_order(text):
    period(text), duration(text)
    for values in (dates(text), amounts(text), relative_dates(text, date.min)):
        edges = [edge for found in values for edge in (found.start, found.end)]
        assert edges == sorted(edges)
        assert all(0 <= edge <= len(text) for edge in edges)
