"""The typed Parquet tables that stages read and write, and the engine that joins them."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any, Self

import duckdb

from kgbuild.errors import check_encodable, damaged
from kgbuild.schemas import FORMER_NAMES, SCHEMAS

MEMORY_LIMIT = "2GB"
"""What the engine may hold before it spills to disk."""

_BATCH = 50_000

_CATALOGUE = duckdb.connect(config={"threads": 1})
"""An engine that only describes tables."""

Parameters = Sequence[Any] | Mapping[str, Any]


def quoted(path: Path | str) -> str:
    """A path as an SQL string, for the statements that take no parameters."""
    check_encodable(path)
    return "'" + str(path).replace("'", "''") + "'"


def as_json(value: object) -> str:
    """The quickest way for many Python values into the engine, whose `from_json` types them."""
    return json.dumps(
        value, ensure_ascii=False, check_circular=False, default=lambda number: number.tolist()
    )


def select_table(folder: Path, name: str) -> str:
    """SQL for a table in today's shape, whichever format stored it. A missing one is empty."""
    for stored in (name, FORMER_NAMES.get(name, name)):
        if (path := folder / f"{stored}.parquet").exists():
            state = path.stat()
            return _select_file(path, name, (state.st_ino, state.st_size, state.st_mtime_ns))
    return f"SELECT {_casts(name, [])} LIMIT 0"


@lru_cache(maxsize=256)
def _select_file(path: Path, name: str, state: object) -> str:
    """Every stage opens every table. `state` tells a file from the one that it has replaced."""
    source = f"read_parquet({quoted(path)}, hive_partitioning = false)"
    try:
        with _CATALOGUE.cursor() as cursor:
            columns = cursor.sql(f"FROM {source}").columns
    except duckdb.Error:
        raise damaged(path) from None
    return f"SELECT {_casts(name, list(map(_name, columns)))} FROM {source}"


def _casts(table: str, values: Sequence[str]) -> str:
    """SQL for the table's columns, from values for the first of them."""
    return ", ".join(
        f"({value or default or 'NULL'})::{kind} AS {_name(column)}"
        for (column, kind, default), value in zip_longest(_columns(table), values)
    )


@cache
def _columns(table: str) -> list[tuple[str, str, str | None]]:
    with _CATALOGUE.cursor() as cursor:
        cursor.execute(f"CREATE TEMP TABLE blank ({SCHEMAS[table]}\n)")
        return [(row[0], row[1], row[4]) for row in cursor.execute("DESCRIBE blank").fetchall()]


def _name(column: str) -> str:
    return f'"{column}"'


class Tables:
    """A folder of Parquet files, each of which SQL can select from by its name."""

    def __init__(self, folder: Path, threads: int | None = None) -> None:
        self.folder = folder
        self.engine = duckdb.connect(config={"memory_limit": MEMORY_LIMIT})
        self.engine.execute(f"SET temp_directory = {quoted(folder / 'spill')}")
        self.engine.execute("SET enable_progress_bar = false")
        if threads:
            self.engine.execute(f"SET threads = {threads}")
        for name in SCHEMAS:
            self.engine.execute(f"CREATE VIEW {name} AS {select_table(folder, name)}")

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.parquet"

    def write(self, name: str, select: str, parameters: Parameters = ()) -> None:
        """Store what `select` returns, matching its columns to the schema by position.

        Columns that it leaves out at the end get their defaults.
        """
        given = len(self.engine.execute(f"DESCRIBE {select}", parameters).fetchall())
        casts = _casts(name, [f"#{position + 1}" for position in range(given)])
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.path(name).with_suffix(".draft")  # `select` may read the table itself
        self.engine.execute(
            f"COPY (SELECT {casts} FROM ({select}\n)) TO {quoted(draft)}"
            " (FORMAT parquet, COMPRESSION zstd)",
            parameters,
        )
        if self.path(name).exists():  # a finished table must outlast a power failure
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
        draft.replace(self.path(name))
        self.engine.execute(f"CREATE OR REPLACE VIEW {name} AS {select_table(self.folder, name)}")

    def write_rows(self, name: str, rows: Iterable[Sequence[Any]]) -> None:
        """Store rows made in Python, holding one batch of them at a time."""
        self.scratch("_rows", SCHEMAS[name], rows)
        self.write(name, "FROM _rows")
        self.engine.execute("DROP TABLE _rows")

    def scratch(self, name: str, schema: str, rows: Iterable[Sequence[Any]]) -> None:
        """Make rows selectable as `name` until the tables are closed, without storing them."""
        self.engine.execute(f"CREATE OR REPLACE TABLE {name} ({schema}\n)")
        table, stream = self.engine.table(name), iter(rows)
        while batch := list(islice(stream, _BATCH)):
            columns = list(map(as_json, zip(*batch, strict=True)))
            given = ", ".join(map(_name, table.columns[: len(columns)]))
            values = ", ".join(
                f"unnest(from_json_strict(?, '[\"{kind}\"]'))"
                for kind in table.types[: len(columns)]
            )
            self.engine.execute(f"INSERT INTO {name} ({given}) SELECT {values}", columns)

    def rows(self, select: str, parameters: Parameters = ()) -> Iterator[tuple[Any, ...]]:
        """Stream a result. Other statements, and other threads, may run meanwhile."""
        with self.engine.cursor() as cursor:
            cursor.execute(select, parameters)
            while batch := cursor.fetchmany(_BATCH):
                yield from batch

    def value(self, select: str, parameters: Parameters = ()) -> Any:
        """The one value of a result that has one row and one column."""
        [(value,)] = self.rows(select, parameters)
        return value

    def clear(self) -> None:
        """Forget all that is not stored, which takes less time than opening the tables again."""
        made = self.engine.execute("""
            SELECT 'TABLE', table_name FROM duckdb_tables()
            UNION ALL SELECT 'VIEW', view_name FROM duckdb_views() WHERE NOT internal
        """).fetchall()
        for kind, name in made:
            if name not in SCHEMAS:
                self.engine.execute(f"DROP {kind} {_name(name)}")

    def close(self) -> None:
        self.engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
