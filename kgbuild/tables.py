"""The typed Parquet tables that stages read and write, and the engine that joins them.

The tables are the truth of a graph, and hold keys rather than IRIs. A column is never null unless
its comment says so.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, Self

import duckdb

MEMORY_LIMIT = "2GB"
"""What the engine may hold before it spills to disk."""

_BATCH = 50_000

_INSTANCE = """
    document VARCHAR, subject VARCHAR, phrase VARCHAR, object VARCHAR, sentence VARCHAR,
    confidence DOUBLE,
    datatype VARCHAR, -- an XSD local name; null where the object is an entity
    tense VARCHAR, time VARCHAR, place VARCHAR -- each null where the text gives none
"""

SCHEMAS = {
    # Read from documents. Keys are as the text has them, before redirects and merging.
    "documents": """
        id VARCHAR, title VARCHAR, url VARCHAR, revision VARCHAR, subject VARCHAR,
        categories VARCHAR[], infoboxes VARCHAR[], private BOOLEAN
    """,
    "raw_instances": _INSTANCE,
    "raw_hints": "document VARCHAR, entity VARCHAR, words VARCHAR, origin VARCHAR",
    "raw_names": "document VARCHAR, entity VARCHAR, name VARCHAR, uses INTEGER",
    "raw_redirects": "source VARCHAR, target VARCHAR, section BOOLEAN",
    "category_parents": "category VARCHAR, parent VARCHAR",
    "texts": "document VARCHAR, text VARCHAR",
    # Entities: one key each.
    "redirects": "source VARCHAR, entity VARCHAR",
    "instances": f"id BIGINT, {_INSTANCE}",
    "names": "entity VARCHAR, name VARCHAR, uses INTEGER",
    "hints": "entity VARCHAR, words VARCHAR, origin VARCHAR, uses INTEGER",
    "entities": """
        key VARCHAR,
        title VARCHAR, -- unique in the graph; the IRI is made from it
        label VARCHAR,
        wiki VARCHAR -- such as enwiki; empty where the entity is from no wiki
    """,
    "classes": """
        name VARCHAR, label VARCHAR,
        parent VARCHAR, -- null directly under owl:Thing
        wordnet VARCHAR -- such as person.n.01, or null
    """,
    "entity_classes": "entity VARCHAR, class VARCHAR -- the most specific one known",
    # Relations.
    "relations": """
        name VARCHAR, -- the IRI's local name, a valid XML name
        label VARCHAR, literal BOOLEAN,
        domain VARCHAR, -- a class's name; null for owl:Thing
        range VARCHAR, -- the same, or where `literal` an XSD local name; null for rdfs:Literal
        is_symmetric BOOLEAN,
        parent VARCHAR, inverse VARCHAR -- relations' names, or null
    """,
    "retired_relations": """
        name VARCHAR, literal BOOLEAN,
        replaced_by VARCHAR -- null where nothing took its place
    """,
    "phrases": "relation VARCHAR, phrase VARCHAR, reversed BOOLEAN, uses INTEGER",
    "signatures": """
        relation VARCHAR,
        side VARCHAR, -- domain or range
        category VARCHAR, weight DOUBLE
    """,
    "assignments": "instance BIGINT, relation VARCHAR, reversed BOOLEAN",
    # What is published. Ids are hashes of content.
    "facts": """
        id VARCHAR, subject VARCHAR, relation VARCHAR, object VARCHAR,
        datatype VARCHAR, -- null where the object is an entity
        confidence DOUBLE
    """,
    # Its subject and object are in the order that the phrase reads.
    "evidence": f"id VARCHAR, fact VARCHAR, reversed BOOLEAN, {_INSTANCE}",
    # Links to reference knowledge bases. Only `kgbuild coverage --add-links` makes this table.
    "links": """
        reference VARCHAR,
        kind VARCHAR, -- resource, relation or class
        name VARCHAR, -- an entity's key, or a relation's or a class's name
        predicate VARCHAR, object VARCHAR -- each a Turtle term
    """,
}

Parameters = Sequence[Any] | Mapping[str, Any]


def quoted(path: Path | str) -> str:
    """A path as an SQL string, for the statements that take no parameters."""
    return "'" + str(path).replace("'", "''") + "'"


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
            if self.path(name).exists():
                self._expose(name)

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.parquet"

    def write(self, name: str, select: str, parameters: Parameters = ()) -> None:
        """Store what `select` returns, matching its columns to the schema by position."""
        blank = f"_blank_{name}"
        self.engine.execute(f"CREATE OR REPLACE TABLE {blank} ({SCHEMAS[name]}\n)")
        columns = self.engine.execute(f"DESCRIBE {blank}").fetchall()
        casts = ", ".join(
            f'#{position}::{kind} AS "{column}"'
            for position, (column, kind, *_) in enumerate(columns, 1)
        )
        self.folder.mkdir(parents=True, exist_ok=True)
        self.engine.execute(
            f"COPY (SELECT {casts} FROM ({select}\n)) TO {quoted(self.path(name))}"
            " (FORMAT parquet, COMPRESSION zstd)",
            parameters,
        )
        self._expose(name)

    def write_rows(self, name: str, rows: Iterable[Sequence[Any]]) -> None:
        """Store rows made in Python, holding one batch of them at a time."""
        self.scratch("_rows", SCHEMAS[name], rows)
        self.write(name, "FROM _rows")
        self.engine.execute("DROP TABLE _rows")

    def scratch(self, name: str, schema: str, rows: Iterable[Sequence[Any]]) -> None:
        """Make rows selectable as `name` until the tables are closed, without storing them."""
        import pyarrow as pa

        self.engine.execute(f"CREATE OR REPLACE TABLE {name} ({schema}\n)")
        stream = iter(rows)
        while batch := list(islice(stream, _BATCH)):
            columns = {str(i): column for i, column in enumerate(zip(*batch, strict=True))}
            self.engine.from_arrow(pa.table(columns)).insert_into(name)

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

    def close(self) -> None:
        self.engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _expose(self, name: str) -> None:
        source = f"read_parquet({quoted(self.path(name))}, hive_partitioning = false)"
        self.engine.execute(f"CREATE OR REPLACE VIEW {name} AS FROM {source}")
