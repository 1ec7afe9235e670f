"""CSV that people open in a spreadsheet, which would run a cell that starts like a formula."""

import csv
import io
import re
from typing import IO, TypeVar

Cell = TypeVar("Cell")

csv.field_size_limit(2**31 - 1)

_FORMULA = re.compile(r"[\t\r]|\s*[-+=@＝＋－＠]")
_VALUE = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|-\d{4,}(?:-\d\d){1,2}")
"""A number, or a date before the common era."""


def as_text(cell: Cell) -> Cell | str:
    """The cell, behind an apostrophe if it would pass for a formula.

    >>> [as_text(cell) for cell in ("=1+1", "-1+1", "-1.5", -2, "a=b")]
    ["'=1+1", "'-1+1", '-1.5', -2, 'a=b']
    """
    is_formula = isinstance(cell, str) and _FORMULA.match(cell) and not _VALUE.fullmatch(cell)
    return f"'{cell}" if is_formula else cell


def copy_as_text(source: IO[bytes], target: IO[bytes]) -> None:
    """Copy CSV that a library wrote, a row at a time, with `as_text` applied to each cell."""
    lines = (line.decode() for line in source)
    for row in csv.reader(lines):
        line = io.StringIO()
        csv.writer(line).writerow(map(as_text, row))
        target.write(line.getvalue().encode())
