"""CSV and TSV: a document in each row, under a header that names the text's column."""

import csv
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import IO

from kgbuild.document import Skipped
from kgbuild.errors import SourceError
from kgbuild.sources.formats.decoding import decoded
from kgbuild.sources.formats.rows import MAX_ROW, field_name, row, text_fields
from kgbuild.sources.items import Omission
from kgbuild.sources.origin import Origin
from kgbuild.sources.source import Item

_DELIMITERS = ",;\t|"
_OTHER_COLUMNS = frozenset(["id", "title", "url", "categories"])
_LINES_BEFORE_HEADER = 20

csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW))


def csv_items(stream: IO[bytes], origin: Origin, text_column: str | None) -> Iterator[Item]:
    lines = iter(partial(decoded(stream).readline, 2 * MAX_ROW), "")
    head = [line.lstrip("\ufeff") for line in islice(lines, _LINES_BEFORE_HEADER)]
    above, delimiter, text_field = _header(head, text_fields(text_column), origin.name)
    header = _names(head[above], delimiter)
    body = chain(head[above + 1 :], lines)
    reader = csv.reader(body, delimiter=delimiter, skipinitialspace=len(header) > 1, strict=True)
    while True:
        where = f"{origin.name} line {above + reader.line_num + 2}"
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            last = above + reader.line_num + 1
            fault = f"{where} to {last}: {error}; quote the cell and double the quotes within it"
            yield Omission(Skipped("unreadable row", fault))
            continue
        if len(header) == 1:
            cells = [delimiter.join(cells)]  # with one column, nobody quotes commas
        if any(map(str.strip, cells[len(header) :])):
            fault = f'{where}: more cells than the header; quote text that holds "{delimiter}"'
            yield Omission(Skipped("unreadable row", fault))
        elif any(map(str.strip, cells)) and list(map(field_name, cells)) != header:
            fields = {text_field: ""} | dict(zip(header, cells, strict=False))
            yield row(fields | {"links": None}, text_field, origin)


def _header(head: list[str], wanted: tuple[str, ...], name: str) -> tuple[int, str, str]:
    """Of the lines that name the text's column, the first that names most of the known ones."""
    known: dict[tuple[int, str, str], int] = {}
    for number, line in enumerate(head):
        for delimiter in _DELIMITERS:
            names = _names(line, delimiter)
            if text_field := next((field for field in wanted if field in names), None):
                known[number, delimiter, text_field] = len(_OTHER_COLUMNS.intersection(names))
    if known:
        return max(known, key=known.__getitem__)
    first = next((" ".join(line.split())[:100] for line in head if line.strip()), "empty")
    raise SourceError(
        f'{name} has no column "{wanted[0]}" (its first line is: {first}); '
        "name the column that holds the text with --text-column."
    )


def _names(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True), [])
    return list(map(field_name, cells))
