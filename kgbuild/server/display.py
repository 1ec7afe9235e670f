"""Values in words, as the templates' filters."""

import calendar
import re
from collections.abc import Callable
from textwrap import wrap
from typing import Any
from urllib.parse import quote

from kgbuild.document import BARRIER
from kgbuild.rdf.iris import web_iri
from kgbuild.search.thesaurus import DATES
from kgbuild.server.rows import Row

_ROLE = re.compile(r"(is|was) (?:an?|the) (.+) (?:of|in|for)")
_ORIGINS = {
    "infobox": "The infobox of",
    "prose": "A sentence in",
    "list": "A list in",
    "table": "A table in",
    "category": "A category of",
    "user": "A correction in",
}


def date_in_words(value: str) -> str:
    """In XSD 1.1, the year 0 is 1 BC.

    >>> [date_in_words(value) for value in ("1940-10-09", "1942-06", "0800", "-0043")]
    ['9 October 1940', 'June 1942', '800', '44 BC']
    """
    match = re.fullmatch(r"(-?\d+)(?:-(0[1-9]|1[0-2]))?(?:-(\d\d))?", value)
    if not match:
        return value
    year, month, day = (int(part or 0) for part in match.groups())
    era = f"{1 - year} BC" if year < 1 else year
    return f"{day or ''} {calendar.month_name[month]} {era}".strip()


def literal_in_words(value: str, datatype: str, unit: str | None) -> str:
    """
    >>> literal_in_words("11180.5", "decimal", "km2"), literal_in_words("90210", "string", None)
    ('11,180.5 km²', '90210')
    """
    if datatype in DATES:
        return date_in_words(value)
    if datatype != "string":
        value = re.sub(r"^\d{5,30}(?!\d)", lambda whole: f"{int(whole[0]):,}", value)
    return f"{value} {unit_in_words(unit)}" if unit else value


def unit_in_words(unit: str) -> str:
    return unit.translate(str.maketrans("23", "²³"))


def licence_name(url: str) -> str:
    """
    >>> licence_name("https://creativecommons.org/licenses/by-sa/4.0/")
    'CC BY-SA 4.0'
    """
    match = re.search(
        r"creativecommons\.org/(?:licenses/([a-z-]+)|publicdomain/zero)/([\d.]+)", url
    )
    return f"{f'CC {match[1].upper()}' if match[1] else 'CC0'} {match[2]}" if match else url


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def relation_size(relation: Row) -> str:
    """Its own facts, and those that entail it."""
    own = [counted(relation["facts"], "fact")] * bool(relation["facts"] or not relation["beneath"])
    beneath = [f"{relation['beneath']:,} entailed"] * bool(relation["beneath"])
    return ", ".join(own + beneath)


def qualifiers(quote: Row) -> list[str]:
    """
    >>> qualifiers({"qualifier": "drums", "time": "1960", "until": "1962-08"})
    ['drums', '1960–August 1962']
    """
    start, end = (date_in_words(quote[name] or "") for name in ("time", "until"))
    period = f"{start}–{end}" if start and end else f"until {end}" if end else start
    note = quote["qualifier"] or ""
    return list(filter(None, [note, "" if period in note else period]))


def particulars(facts: list[Row], heading: str) -> str:
    """What tells a row from the others under its heading: its period or role, or its wording."""
    quotes = [copies[0] for fact in facts for copies in fact["quotes"]]
    noted = [_brief(quote) for quote in quotes if quote["origin"] != "prose"]
    labels = [fact["label"] for fact in facts if fact["relation"] != heading]
    roles = (m[2] + " (past)" * (m[1] == "was") for m in map(_ROLE.fullmatch, labels) if m)
    fullest: list[str] = max([[], *noted], key=len)
    return ", ".join(fullest or list(dict.fromkeys(roles))[:2])


def _brief(quote: Row) -> list[str]:
    """Of "vocals, guitar (1960–69)", the first part and the period."""
    return qualifiers(quote | {"qualifier": re.split(r", |; | ?\(", quote["qualifier"] or "")[0]})


def support(facts: list[Row]) -> str:
    """Where some facts come from."""
    origins = [name for name in _ORIGINS if any(name in fact["origins"] for fact in facts)]
    if origins == ["prose"]:
        return counted(sum(fact["pieces"] for fact in facts), "sentence")
    return ", ".join(origins) if len(origins) < 3 else f"{origins[0]} and {len(origins) - 1} more"


FILTERS: dict[str, Callable[..., Any]] = {
    "counted": counted,
    "datatype": lambda name: (
        {"string": "text", None: "value"}.get(name) or ("date" if name in DATES else "number")
    ),
    "licence": licence_name,
    "lines": lambda text, width, most: wrap(text, width, max_lines=most, placeholder="…"),
    "literal": literal_in_words,
    "number": "{:,}".format,
    "origin": _ORIGINS.__getitem__,
    "parameter": lambda text: quote(text, safe=""),
    "particulars": particulars,
    "prose": lambda text: text.replace(BARRIER, "…"),
    "qualifiers": qualifiers,
    "size": relation_size,
    "support": support,
    "unit": unit_in_words,
    "web": web_iri,
}
