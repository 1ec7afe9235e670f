"""A query's result as Python values."""

import re
from collections import namedtuple
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from pyoxigraph import Literal, NamedNode, QuerySolutions, parse, parse_query_results

from kgbuild.rdf.iris import VOCABULARIES
from kgbuild.rdf.sparql import RESULT_FORMATS, SYNTAXES

RESULT_FORMAT, SYNTAX = "tsv", "ntriples"
"""The formats in which a result is handed over, being the quickest to read."""


class PartialDate(str):
    """A year, or a month of a year: "1940" or "1940-06".

    >>> PartialDate("1940-06").month, PartialDate("-0105").year, PartialDate("1940").month
    (6, -105, None)
    """

    @property
    def year(self) -> int:
        return int(self[0] + self[1:].partition("-")[0])

    @property
    def month(self) -> int | None:
        return int(self[1:].partition("-")[2] or 0) or None


_CONVERTERS: dict[str, Callable[[str], Any]] = {
    VOCABULARIES["xsd"] + "integer": int,
    VOCABULARIES["xsd"] + "decimal": float,
    VOCABULARIES["xsd"] + "double": float,
    VOCABULARIES["xsd"] + "boolean": lambda text: text in ("true", "1"),
    VOCABULARIES["xsd"] + "date": date.fromisoformat,
    VOCABULARIES["xsd"] + "gYear": PartialDate,
    VOCABULARIES["xsd"] + "gYearMonth": PartialDate,
}


class Iri(str):
    """A string that is an IRI rather than a literal."""


@dataclass(frozen=True, slots=True)
class Answer:
    """Rows of named tuples, whose values are `Iri`, `PartialDate` or Python's own.

    A graph has the columns subject, predicate and object. An ASK has none, and is true or false.
    """

    columns: tuple[str, ...]
    rows: list[Any]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)


def read_answer(path: Path, is_graph: bool, query: str) -> Answer:
    if is_graph:
        quads = parse(path=path, format=SYNTAXES[SYNTAX])
        return _answer(("subject", "predicate", "object"), (quad.triple for quad in quads))
    result = parse_query_results(path=path, format=RESULT_FORMATS[RESULT_FORMAT])
    if isinstance(result, QuerySolutions):
        columns = _in_written_order([variable.value for variable in result.variables], query)
        return _answer(columns, ([row[column] for column in columns] for row in result))
    return Answer((), [()] if result else [])


def python_value(term: object) -> Any:
    """A term as the nearest Python value. A literal that has none, such as a day BC, is text."""
    if isinstance(term, NamedNode):
        return Iri(term.value)
    if isinstance(term, Literal):
        try:
            return _CONVERTERS.get(term.datatype.value, str)(term.value)
        except ValueError:
            return term.value
    return None if term is None else str(term)


def _in_written_order(columns: list[str], query: str) -> tuple[str, ...]:
    """The store sorts the columns of SELECT * by name, which puts ?object before ?subject."""
    code = re.sub(r"(?m)^\s*#.*", "", query)
    select = re.search(r"(?i)\bSELECT\s*(?:DISTINCT|REDUCED)?\s*(.)", code)
    written = re.findall(r"[?$](\w+)", code) if select and select[1] == "*" else []
    return tuple(name for name in dict.fromkeys(written + columns) if name in columns)


def _answer(columns: tuple[str, ...], rows: Iterable[Any]) -> Answer:
    row = namedtuple("Row", columns, rename=True)  # type: ignore[misc]
    return Answer(columns, [row._make(map(python_value, terms)) for terms in rows])
