"""Statements grouped into usages. They stay in the database, and are read a batch at a time."""

from collections.abc import Callable, Iterator
from itertools import groupby
from operator import itemgetter
from sys import intern
from typing import Any

from kgbuild.relations.synset import Usage
from kgbuild.tables import Tables

BATCH = 200_000
"""Usages in memory at one time. The samples of Wikipedia have about seven for each article."""

_KEYS = Usage._fields[1:-2]
_COLUMNS = ", ".join(("usage", *Usage._fields[1:]))

_VALUE = """CASE WHEN datatype IS NULL THEN 'entity' WHEN datatype = 'string' THEN 'string'
    WHEN datatype IN ('integer', 'decimal') THEN 'number' ELSE 'date' END"""

_TENSE = """CASE WHEN until IS NOT NULL THEN 'past'
    WHEN origin <> 'prose' AND named_relation IS NULL THEN nullif(tense, '') END"""

# "Drums" of "drums, samples (1990-present)". A role that has ended says nothing of the present.
_ROLE = r"""CASE WHEN origin <> 'prose' AND qualifier IS NOT NULL
    AND (tense = 'past' OR NOT regexp_matches(qualifier, '^[^(]*\([^)]*\d\)'))
    THEN trim(regexp_extract(lower(qualifier), '^[a-z ]{1,30}')) END"""


def group_statements(tables: Tables, senses: str | None = None, labels: str = "SELECT ''") -> None:
    """Make `_usages`, and `_usage_of(statement, usage)`.

    `senses` names a table of (statement, sense), and `labels` selects those of the last build.
    """
    keys = ", ".join(_KEYS)
    tables.engine.execute(f"""
        CREATE OR REPLACE VIEW _keyed AS
        SELECT id AS statement, subject, object, phrase, {_VALUE} AS value,
            s.class AS subject_class, o.class AS object_class, {"sense" if senses else 0} AS sense,
            unit, origin NOT IN ('prose', 'user') AS is_field,
            {_TENSE} AS tense, named_relation AS relation, {_ROLE} AS role
        FROM statements {f"JOIN {senses} ON statement = id" if senses else ""}
        LEFT JOIN entity_classes s ON s.entity = subject
        LEFT JOIN entity_classes o ON o.entity = if(datatype IS NULL, object, NULL);

        CREATE OR REPLACE TABLE _usages AS
        SELECT row_number() OVER (ORDER BY {keys}) - 1 AS usage, *,
            phrase IN ({labels}) AS was_label
        FROM (
            SELECT {keys}, count(*) AS uses,
                count(DISTINCT hash(subject)) AS subjects, count(DISTINCT hash(object)) AS objects
            FROM _keyed GROUP BY {keys}
        );

        CREATE OR REPLACE TABLE _usage_of AS
        SELECT statement, usage FROM _keyed k JOIN _usages u
        ON {" AND ".join(f"k.{key} IS NOT DISTINCT FROM u.{key}" for key in _KEYS)}
    """)


def read_usages(tables: Tables) -> Iterator[Usage]:
    """In the order of their phrases."""
    return map(_usage, tables.rows(f"SELECT {_COLUMNS} FROM _usages ORDER BY usage"))


def batches(tables: Tables, key: Callable[[Usage], str], size: int) -> Iterator[list[Usage]]:
    """The usages of the commonest keys first. Those of one key are in one batch."""
    keys = ((usage.id, key(usage)) for usage in read_usages(tables))
    tables.scratch("_keys", "usage BIGINT, key VARCHAR", keys)
    rows = tables.rows(
        f"""SELECT key, {_COLUMNS} FROM _usages JOIN _keys USING (usage)
        JOIN (SELECT key, sum(uses) AS total FROM _usages JOIN _keys USING (usage) GROUP BY key)
        USING (key) ORDER BY total DESC, key, usage"""
    )
    batch: list[Usage] = []
    for _, alike in groupby(rows, itemgetter(0)):
        batch += (_usage(row[1:]) for row in alike)
        if len(batch) >= size:
            yield batch
            batch = []
    if batch:
        yield batch


def _usage(row: tuple[Any, ...]) -> Usage:
    return Usage._make([intern(cell) if type(cell) is str else cell for cell in row])
