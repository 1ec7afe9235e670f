"""Queries whose rows go to templates."""

from collections.abc import Iterable
from typing import Any

from kgbuild.tables import Tables, quoted

Row = dict[str, Any]

PAGE = 50
"""The facts, relations or entities on a page."""


def rows(tables: Tables, select: str, *parameters: object) -> list[Row]:
    with tables.engine.cursor() as cursor:
        found = cursor.execute(select, parameters).fetchall()
        columns = [column for column, *_ in cursor.description]
    return [dict(zip(columns, row, strict=True)) for row in found]


def paged(tables: Tables, select: str, order: str, page: int, *parameters: object) -> list[Row]:
    return rows(tables, window(select, order, page), *parameters)


def window(select: str, order: str, page: int) -> str:
    """SQL for one page of a list. Each row carries the whole list's `total`."""
    limit = f"LIMIT {PAGE} OFFSET {(page - 1) * PAGE}"
    return f"SELECT *, count(*) OVER () AS total FROM ({select}) ORDER BY {order} {limit}"


def among(values: Iterable[str]) -> str:
    """The engine looks a list up in an index only if it is written out and is the only filter."""
    return f"IN ({', '.join(map(quoted, values)) or 'NULL'})"
