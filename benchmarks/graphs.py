"""The tables of a built graph, as the benchmarks read them."""

from pathlib import Path

from kgbuild.pipeline.folder import current_build
from kgbuild.tables import Tables

UNTITLED = r"^Untitled article|\(file \d+\)$"
"""Pages of the samples whose titles were lost. The data's notes ask that they be skipped."""


def open_tables(graph: Path, threads: int | None = 1) -> Tables:
    """A graph's tables, or a folder of tables itself."""
    is_tables = (graph / "relations.parquet").exists()
    return Tables(graph if is_tables else current_build(graph).tables, threads)
