"""Numbers, money and quantities, each quantity in the one unit of its dimension."""

import re
from collections.abc import Iterable, Iterator
from decimal import Context, Decimal
from pathlib import Path

from kgbuild.language.literals import Literal, Value


def _rows(name: str) -> list[list[str]]:
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _inflected(spellings: str) -> Iterator[str]:
    for spelling in filter(None, spellings.split("|")):
        yield spelling
        if len(spelling) > 3 and spelling[-1].isalpha():
            yield from (f"{spelling}s", spelling.capitalize(), f"{spelling.capitalize()}s")


def _either(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=lambda found: (-len(found), found))))


_CURRENCIES = _rows("currencies.tsv")
_SIGNS = {
    sign: code for code, signs, _ in _CURRENCIES for sign in (code, *signs.split("|")) if sign
}
_UNITS = {
    spelling: (unit, Decimal(size))
    for spellings, unit, size in (
        *_rows("units.tsv"),
        *((f"{code}|{names}", code, "1") for code, _, names in _CURRENCIES),
    )
    for spelling in _inflected(spellings)
}
CURRENCIES = frozenset(_SIGNS.values())

_POWERS = {"thousand": 3, "lakh": 5, "million": 6, "crore": 7, "billion": 9, "trillion": 12}
_SHORT_POWERS = {"k": 3, "m": 6, "mn": 6, "mln": 6, "b": 9, "bn": 9, "bln": 9, "tn": 12}
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,7}|\d{1,20})(?:\.\d{1,20})?"
_BOUND = (
    r"about|around|approximately|approx\.|roughly|nearly|almost|some|an estimated|circa|ca?\."
    r"|just over|just under|over|under|(?:no |not )?(?:more|less|fewer) than|at least|at most"
    r"|up to|as (?:much|many) as|close to|in excess of|upwards of"
)
SIGN = _either(_SIGNS)
_AMOUNT = re.compile(
    rf"""
    (?:(?P<bound>(?i:{_BOUND.replace(" ", "[ ]")}))\s?)?
    (?:(?P<sign>{SIGN})\s?)? (?P<digits>[-−]?{_DIGITS})
    (?: [\s-](?P<power>(?i:{_either(_POWERS)}))\b
      | (?(sign)\s?(?P<short>(?i:{_either(_SHORT_POWERS)}))\b|(?!)) )?
    (?(sign)|(?:[\s-]?(?!in\s[\w"“$£€]|(?<=\d)st)(?P<unit>{_either(_UNITS)})(?![\w/]))?)
    (?![\w%²³°]|[.,:/]\d)
    """,
    re.VERBOSE,
)
_SMALLER = re.compile(rf"\s({_DIGITS})\s?(in|inch|inches|lb|oz|min|minutes?|sec|seconds)\b")
_RANGE_GOES_ON = re.compile(rf"\s?(?:[-–—×x]|to|or)\s?(?:{SIGN})?\d")
_RANGE_BEGAN = re.compile(r"(?:\d\s?[-–—×x]|\d(?<!\b(?:19|20)\d\d) (?:to|or)|between \S+ and)\s?$")
_BOUND_BEFORE = re.compile(rf"(?i)\b({_BOUND}) $")
_START = re.compile(rf"(?<![\w.,:/$£€])(?:(?i:{_BOUND})\s?)?(?:(?:{SIGN})\s?)?\d")
_CLOCK = re.compile(r"\s*(?:(\d{1,3}):(?=\d\d:))?(\d{1,3}):([0-5]\d)(?![\d:])")
_ROUNDING = Context(prec=12)


def quantity(number: str, unit: str) -> Literal | None:
    """None for an unknown unit, or what is no number.

    >>> quantity("1,200", "ft")
    Literal(value='365.76', datatype='decimal', unit='m')
    """
    if unit not in _UNITS or not re.fullmatch(f"[-−]?{_DIGITS}", number):
        return None
    return _literal(_number(number) * _UNITS[unit][1], _UNITS[unit][0])


def amount_at(text: str, start: int = 0) -> Value | None:
    """The amount that begins at `start`. A range is none.

    >>> [amount_at(text).literal[::2] for text in ("4,300", "$1.2bn", "5 ft 11 in", "18%")]
    [('4300', ''), ('1200000000', 'USD'), ('1.8034', 'm'), ('18', '%')]
    """
    found = _AMOUNT.match(text, start)
    if not found:
        return None
    power = _POWERS.get((found["power"] or "").lower()) or _SHORT_POWERS.get(
        (found["short"] or "").lower(), 0
    )
    unit, size = _UNITS.get(found["unit"]) or (_SIGNS.get(found["sign"], ""), Decimal(1))
    number, end = _number(found["digits"]).scaleb(power) * size, found.end()
    if (rest := _SMALLER.match(text, end)) and _UNITS[rest[2]][0] == unit:
        number, end = number + _number(rest[1]) * _UNITS[rest[2]][1], rest.end()
    whole = found["unit"] or power or found["short"]  # "rose 5% to $3 million" holds no range
    if _RANGE_GOES_ON.match(text, end) and not (whole and text.startswith(" to ", end)):
        return None
    return Value(_literal(number, unit), start, end, (found["bound"] or "").lower())


def amounts(text: str) -> Iterator[Value]:
    """Every amount of a text, those in ranges aside. A year is a number like any other."""
    position = 0
    while opening := _START.search(text, position):
        found = None if ends_range(text, opening.start()) else amount_at(text, opening.start())
        position = found.end if found else opening.end()
        if found:
            yield found


def ends_range(text: str, start: int) -> bool:
    """Whether the number at `start` is the 12 of "10 to 12 km"; not that of "in 2020 to 12 km"."""
    return bool(_RANGE_BEGAN.search(text, max(0, start - 30), start))


def bound_before(text: str, start: int) -> str:
    """The words that make the amount at `start` inexact, in lower case."""
    found = _BOUND_BEFORE.search(text, max(0, start - 16), start)
    return found[1].lower() if found else ""


def duration(text: str) -> Literal | None:
    """A running time, in seconds.

    >>> duration("3:45").value, duration("1 hour 30 minutes").value
    ('225', '5400')
    """
    if clock := _CLOCK.match(text):
        hours, minutes, seconds = map(int, clock.groups("0"))
        return _literal(Decimal(3600 * hours + 60 * minutes + seconds), "s")
    found = amount_at(text.strip())
    return found.literal if found and found.literal.unit == "s" else None


def _number(digits: str) -> Decimal:
    return Decimal(digits.replace(",", "").replace("−", "-"))


def _literal(number: Decimal, unit: str) -> Literal:
    exact = not unit or unit in CURRENCIES
    value = f"{(number if exact else _ROUNDING.plus(number)).normalize() + 0:f}"
    return Literal(value, "decimal" if unit or "." in value else "integer", unit)
