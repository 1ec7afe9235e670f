"""How much of the machine a stage's table engine may take."""

from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

import duckdb

from kgbuild.tables import MEMORY_LIMIT, Tables

Result = TypeVar("Result")

MEMORY_LIMITS = (MEMORY_LIMIT, "4GB", "8GB", "16GB")

MOST_THREADS = 4
"""Each needs about 500 MB of the limit to join and group without running out."""

# Parquet files have no counts of distinct values, so the engine guesses which join is small. At
# some sizes it guesses one that is quadratic.
_JOINS_AS_WRITTEN = "SET disabled_optimizers = 'join_order'"


class Engine:
    """Runs one stage after another on a folder of tables. Each sees only what is stored."""

    def __init__(self, folder: Path, threads: int) -> None:
        self._folder, self._threads = folder, min(threads, MOST_THREADS)
        self._tables: Tables | None = None

    def run(self, work: Callable[[Tables], Result]) -> Result:
        """Some queries cannot spill all that they hold, so it may start again with more memory."""
        for limit in MEMORY_LIMITS[:-1]:
            with suppress(duckdb.OutOfMemoryException):
                return self._attempt(work, limit)
        return self._attempt(work, MEMORY_LIMITS[-1])

    def close(self) -> None:
        if self._tables:
            self._tables.close()
        self._tables = None

    def _attempt(self, work: Callable[[Tables], Result], limit: str) -> Result:
        self._tables = tables = self._tables or Tables(self._folder, self._threads)
        try:
            tables.engine.execute(f"SET memory_limit = '{limit}'; {_JOINS_AS_WRITTEN}")
            result = work(tables)
            tables.clear()
        except BaseException:
            self.close()
            raise
        return result


def with_tables(folder: Path, threads: int, work: Callable[[Tables], Result]) -> Result:
    with closing(Engine(folder, threads)) as engine:
        return engine.run(work)
