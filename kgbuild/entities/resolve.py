"""From keys as documents have them to one key an entity."""

from collections import Counter
from pathlib import Path

from kgbuild.document import NAMES
from kgbuild.entities.gazetteer import link_names
from kgbuild.entities.redirects import write_redirects
from kgbuild.tables import Tables


def resolve_entities(tables: Tables, reference: Path | None = None) -> Counter[str]:
    """Write `redirects`, `resolved_statements`, `names` and `descriptions`; count what is left out.

    `reference` is the folder of the tables of the graph that `--entities` names.
    """
    skipped = Counter({"redirect in a loop": write_redirects(tables)})
    link_names(tables, reference)
    skipped += _write_statements(tables)
    tables.write(
        "names",
        f"""SELECT entity, name, sum(uses), bool_or(alias) FROM ({_resolved("raw_names", "entity")})
            WHERE entity IS NOT NULL GROUP BY ALL ORDER BY ALL""",
    )
    tables.write(
        "descriptions",
        f"""SELECT entity, words, origin, count(*) FROM ({_resolved("raw_descriptions", "entity")})
            WHERE entity IS NOT NULL GROUP BY ALL ORDER BY ALL""",
    )
    return skipped


def _resolved(table: str, *columns: str) -> str:
    """SQL for `table` with final keys in `columns`. A name that nothing identifies turns null."""
    select = f"FROM {table}"
    for column in columns:
        select = f"""
            SELECT linked.* REPLACE (coalesce(redirects.entity, linked.{column}) AS {column}) FROM (
                SELECT raw.* REPLACE (
                    if(starts_with(raw.{column}, '{NAMES}:'), link.entity, raw.{column}) AS {column}
                )
                FROM ({select}) AS raw LEFT JOIN linked_names AS link
                ON link.document = raw.document AND link.name_key = raw.{column}
            ) AS linked LEFT JOIN redirects ON redirects.source = linked.{column}
        """
    return select


def _write_statements(tables: Tables) -> Counter[str]:
    tables.engine.execute(f"""
        CREATE VIEW identified AS
        SELECT * EXCLUDE (spans, features), CASE
            WHEN subject IS NULL OR object IS NULL THEN 'statement about an unidentified name'
            WHEN subject = object AND datatype IS NULL
            THEN 'statement that joins an entity to itself' END AS fault
        FROM ({_resolved("raw_statements", "subject", "object", "place")})
    """)
    tables.write(
        "resolved_statements", "SELECT * EXCLUDE (fault) FROM identified WHERE fault IS NULL"
    )
    faults = "SELECT fault, count(*) FROM identified WHERE fault IS NOT NULL GROUP BY fault"
    return Counter(dict(tables.rows(faults)))
