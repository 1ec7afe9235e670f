"""From instances to relations: the stage that the pipeline runs."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from kgbuild.settings import Settings
from kgbuild.tables import Tables

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]


def build_relations(
    tables: Tables,
    settings: Settings,
    *,
    previous: Path | None = None,
    overrides: Path | None = None,
    mapper: Mapper = map,
) -> None:
    """Write `relations`, `retired_relations`, `phrases`, `signatures` and `assignments`."""
    tables.engine.execute(
        """CREATE OR REPLACE TABLE _named AS
        SELECT id, phrase, datatype IS NOT NULL AS literal,
            'r_' || regexp_replace(phrase, '[^a-zA-Z0-9]+', '_', 'g')
                || if(datatype IS NULL, '', '.value') AS name
        FROM instances"""
    )
    tables.write(
        "relations",
        "SELECT name, min(phrase), min(literal), NULL, NULL, false, NULL, NULL"
        " FROM _named GROUP BY name ORDER BY name",
    )
    tables.write(
        "phrases", "SELECT name, phrase, false, count(*) FROM _named GROUP BY ALL ORDER BY ALL"
    )
    tables.write("assignments", "SELECT id, name, false FROM _named ORDER BY id")
    tables.write_rows("retired_relations", [])
    tables.write_rows("signatures", [])
