"""What a query may miss even though it returns rows."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kgbuild.search.catalogue import Catalogue

LONGEST_QUERY = 5000
"""Advice reads this many characters, as anyone may ask a server for it."""

_COMMENT = re.compile(r"""(<[^<>\s]*>|"[^"\n]*"|'[^'\n]*')|#.*""")
_RELATION = r"(?:\brel:|/relation/)([\w-]+)>?"
_OPERATOR = r"\s*(?:[<>!]?=|[<>])\s*"
_TYPED = r"""["'][\dT:Z+-]+["']\^\^(?:xsd:|<[^<>\s#]*#)(?:date|gYear)\w*>?"""
_DATE = rf"(?:{_TYPED}|xsd:(?:date|gYear)\w*\s*\(|NOW\s*\()"
_MOST_VARIABLES = 50

_TYPES = "Dates are xsd:date, xsd:gYearMonth or xsd:gYear, as exact as their source"


def may_need_caution(query: str) -> bool:
    """Cheap to ask, as it opens no table."""
    return bool(re.search(rf"{_RELATION}|{_DATE}|kg:(?:time|until)", query))


def cautions(query: str, catalogue: "Catalogue") -> list[str]:
    code = _COMMENT.sub(lambda match: match[1] or "", query[:LONGEST_QUERY])
    return [*_mixed_dates(code, catalogue), *_one_tense(code, catalogue)]


def _mixed_dates(code: str, catalogue: "Catalogue") -> Iterator[str]:
    """The store drops a row that compares two types of date, and sorts each type apart."""
    dates = _date_variables(code, catalogue)
    computed = set(re.findall(r"(?i)\bAS\s+[?$](\w+)", code))
    for name in list(dict.fromkeys(re.findall(r"[?$](\w+)", code)))[:_MOST_VARIABLES]:
        own = rf"[?$]{name}\b"
        other = r"""(?:[?$"'\d-]|xsd:|NOW)""" if name in dates else _DATE
        compared = rf"{own}{_OPERATOR}{other}"
        reverse = rf"(?:{_DATE}(?:[^()]*\))?){_OPERATOR}{own}"
        if name not in computed and re.search(f"{compared}|{reverse}", code):
            yield (
                f"{_TYPES}, and a comparison drops those of another type. Compare years instead,"
                f" as in FILTER(YEAR(?{name}) < 1960)."
            )
        ordered = (
            rf"(?i:ORDER\s+BY)[^{{}}]{{0,200}}?(?:(?<!\()|(?i:ASC|DESC)\(){own}|(?i:MIN|MAX)\({own}"
        )
        if name in dates and re.search(ordered, code):
            yield f"{_TYPES}, and each type is sorted apart. Order by YEAR(?{name}) STR(?{name})."


def _date_variables(code: str, catalogue: "Catalogue") -> set[str]:
    select = "SELECT name FROM relations WHERE literal AND range IN ('date', 'gYearMonth', 'gYear')"
    dated = {name for (name,) in catalogue.tables.rows(select)}
    objects = re.findall(rf"{_RELATION}\)?\s*(?:;\s*rdf:object\s*)?[?$](\w+)", code)
    times = re.findall(r"\bkg:(?:time|until)\s+[?$](\w+)", code)
    return {variable for relation, variable in objects if relation in dated}.union(times)


def _one_tense(code: str, catalogue: "Catalogue") -> Iterator[str]:
    """A state that holds and one that has ended are two relations, under a third."""
    named = list(dict.fromkeys(re.findall(_RELATION, code)))
    rows = catalogue.tables.rows(
        """
        SELECT name, label, any_time FROM relations
        WHERE list_contains($1, name) AND any_time != name AND NOT list_contains($1, any_time)
        ORDER BY name
        """,
        [named],
    )
    for name, label, any_time in rows if named else ():
        yield f"rel:{name} is only “{label}”; rel:{any_time} covers both past and present."
