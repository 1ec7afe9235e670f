"""How much of the machine a stage's table engine may take."""

from collections.abc import Callable
from contextlib import suppress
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


def with_tables(folder: Path, threads: int, work: Callable[[Tables], Result]) -> Result:
    """Some queries cannot spill all that they hold, so `work` may start again with more memory."""

    def attempt(limit: str) -> Result:
        with Tables(folder, min(threads, MOST_THREADS)) as tables:
            tables.engine.execute(f"SET memory_limit = '{limit}'")
            tables.engine.execute(_JOINS_AS_WRITTEN)
            return work(tables)

    for limit in MEMORY_LIMITS[:-1]:
        with suppress(duckdb.OutOfMemoryException):
            return attempt(limit)
    return attempt(MEMORY_LIMITS[-1])
