"""Rows of cells that may span, laid out as a table with a name for each column."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kgbuild.document import BARRIER, Paragraph
from kgbuild.structure import Table

MAX_COLUMNS = 64
"""No more are laid out, so that spans cost time in proportion to the number of rows."""

_MAX_HEADER_ROWS = 3
_LONGEST_NAME = 200
_EMPTY = Paragraph("")


class Cell(NamedTuple):
    paragraph: Paragraph
    is_header: bool = False
    rowspan: int = 1
    colspan: int = 1


_Row = Sequence[Cell | None]


def table(
    rows: Iterable[Sequence[Cell]], headings: tuple[str, ...] = (), caption: str = ""
) -> Table | None:
    """None if it has no header row."""
    grid = [row for row in _laid_out(rows) if row]
    if len(grid) > 1 and len(set(map(id, grid[0]))) == 1 and _is_header(grid[1]):
        caption = caption or _text(grid[0][0])
        del grid[0]
    if not grid or not _is_header(grid[0]):
        return None
    depth = 1
    while depth < min(len(grid), _MAX_HEADER_ROWS) and _continues_header(*grid[depth - 1 :][:2]):
        depth += 1
    width = len(grid[0])
    columns = tuple(_column_name(grid[:depth], number) for number in range(width))
    body = list(_body(grid[depth:], grid[:depth]))
    fitting = tuple(_paragraphs(row, width) for row in body if _fits(row, width))
    return Table(headings, columns, fitting, caption, len(body) - len(fitting)) if body else None


def _laid_out(rows: Iterable[Sequence[Cell]]) -> Iterator[list[Cell | None]]:
    hanging: dict[int, tuple[Cell, int]] = {}  # by column: a cell from above, and its last row
    for number, row in enumerate(filter(None, rows)):
        placed = {column: cell for column, (cell, last) in hanging.items() if last >= number}
        column = 0
        for cell in islice(row, MAX_COLUMNS):
            while column in placed:
                column += 1
            for spanned in range(column, min(column + max(cell.colspan, 1), MAX_COLUMNS)):
                placed[spanned] = cell
                if cell.rowspan > 1:
                    hanging[spanned] = cell, number + cell.rowspan - 1
        yield [placed.get(column) for column in range(max(placed) + 1)]


def _text(cell: Cell | None) -> str:
    shown = cell.paragraph.text[:_LONGEST_NAME] if cell else ""
    return " ".join(shown.replace(BARRIER, " ").split())


def _is_header(row: _Row) -> bool:
    """Editors also make a header of plain cells in bold."""
    filled = [cell for cell in row if cell and cell.paragraph.text]
    return bool(filled) and all(
        cell.is_header or (0, len(cell.paragraph.text)) in cell.paragraph.bold for cell in filled
    )


def _continues_header(above: _Row, row: _Row) -> bool:
    has_spans = any(cell and (cell.rowspan > 1 or cell.colspan > 1) for cell in above)
    return has_spans and _is_header(row) and len(set(map(id, row))) > 1


def _column_name(header: Sequence[_Row], number: int) -> str:
    words = dict.fromkeys(_text(row[number]) for row in header if number < len(row))
    return " ".join(filter(None, words))


def _body(rows: Iterable[_Row], header: Sequence[_Row]) -> Iterator[_Row]:
    names = {_text(cell) for row in header for cell in row}
    for row in rows:
        if len(set(map(id, row))) > 1 and _is_header(row):
            if set(map(_text, row)) <= names:
                continue
            if not any(cell and cell.paragraph.links for cell in row):
                return  # totals, or a header that gives the columns new meanings
        yield row


def _fits(row: _Row, width: int) -> bool:
    return not any(cell is not row[width - 1] and _text(cell) for cell in row[width:])


def _paragraphs(row: _Row, width: int) -> tuple[Paragraph, ...]:
    shown = [cell.paragraph if cell else _EMPTY for cell in row[:width]]
    return (*shown, *[_EMPTY] * (width - len(shown)))
