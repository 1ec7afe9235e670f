"""From keys as documents have them to one key an entity."""

from collections import Counter
from pathlib import Path

from kgbuild.document import NAMES
from kgbuild.entities.concepts import merge_concepts
from kgbuild.entities.gazetteer import link_to_corpus
from kgbuild.entities.linking import link_to_graph
from kgbuild.entities.namesakes import part_namesakes
from kgbuild.entities.redirects import follow_redirects
from kgbuild.entities.short_names import expand_short_names
from kgbuild.entities.strangers import add_strangers
from kgbuild.entities.unlinked import gather_unlinked
from kgbuild.entities.usage import drop_usage, gather_usage
from kgbuild.entities.variants import merge_variants
from kgbuild.tables import Tables

# An acronym follows its full name to wherever that has gone.
_FOLLOW_FULL_NAMES = """
    UPDATE linked_names SET entity = linked FROM (
        SELECT usual AS full_name, min(entity) AS linked
        FROM linked_names JOIN unlinked USING (document, name_key) WHERE plain
        GROUP BY usual HAVING count(DISTINCT entity) = 1
    ) WHERE entity = full_name AND rule <> 'own node'
"""

_REDIRECTS = """
    SELECT source, coalesce(entity, target) FROM hops LEFT JOIN variants ON variant = target
    UNION ALL SELECT variant, entity FROM variants WHERE NOT is_name(variant) ORDER BY 1
"""

_IDENTITIES = """
    SELECT NULL, * FROM variants
    UNION ALL FROM linked_names WHERE rule NOT IN ('own node', 'concept') ORDER BY ALL
"""


def identify(tables: Tables, reference: Path | None) -> int:
    """Write `redirects` and `identities`, and make `linked_names`; count the looping redirects."""
    looping = follow_redirects(tables)
    gather_usage(tables)
    merge_variants(tables)
    merge_concepts(tables)
    gather_unlinked(tables)
    if reference:
        link_to_graph(tables, reference)
    link_to_corpus(tables)
    expand_short_names(tables)
    part_namesakes(tables)
    add_strangers(tables)
    drop_usage(tables)
    tables.engine.execute(_FOLLOW_FULL_NAMES)
    tables.write("redirects", _REDIRECTS)
    tables.write("identities", _IDENTITIES)
    return looping


def resolve_entities(tables: Tables, reference: Path | None = None) -> Counter[str]:
    """Write the statements, names and descriptions with final keys; count what is left out.

    `reference` is the folder of the tables of the graph that `--entities` names.
    """
    skipped = Counter({"redirect in a loop": identify(tables, reference)})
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
