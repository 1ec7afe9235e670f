"""Identify the names that no document links, by what the whole corpus calls its entities."""

from pathlib import Path

from kgbuild.document import NAMES, key_title
from kgbuild.entities.linking import link_to_graph
from kgbuild.entities.namesakes import NAME_NODES
from kgbuild.mentions import names
from kgbuild.tables import Tables

AGREEMENT = 0.9
"""The share of a name's links that must lead to one entity."""

_UNLINKED = f"""
    CREATE TABLE unlinked AS
    SELECT DISTINCT document, name_key, substr(name_key, {len(NAMES) + 2}) AS name,
           documents.subject = '' AS plain
    FROM (
        SELECT document, unnest([subject, object, place]) AS name_key FROM raw_statements
        UNION ALL SELECT document, entity FROM raw_names
    ) JOIN documents ON documents.id = document WHERE starts_with(name_key, '{NAMES}:')
"""

# A name's own node does not compete with a link, but "NASA" defined as a fuller name counts.
_USUAL_MEANINGS = f"""
    SELECT name, arg_max(entity, uses), max(uses) FROM (
        SELECT name, entity, sum(uses) AS uses FROM raw_names
        WHERE name IN (SELECT name FROM unlinked) AND entity <> '{NAMES}:' || name GROUP BY ALL
    ) GROUP BY name HAVING max(uses) >= {AGREEMENT} * sum(uses)
"""


def link_names(tables: Tables, reference: Path | None) -> None:
    """Make `linked_names`: the entity that each document means by each of its unlinked names.

    `reference` is the folder of another graph's tables, whose entities are tried first. A name
    that stays unknown is a node of its own in a plain document; on a wiki it is left out.
    """
    run = tables.engine.execute
    run(_UNLINKED)
    run("CREATE TABLE linked_names (document VARCHAR, name_key VARCHAR, entity VARCHAR)")
    if reference:
        link_to_graph(tables, reference)
    safe = (row[:2] for row in tables.rows(_USUAL_MEANINGS) if _is_safe(*row))
    tables.scratch("gazetteer", "name VARCHAR, entity VARCHAR", safe)
    _add(
        tables,
        f"""SELECT document, name_key, entity FROM unlinked JOIN gazetteer USING (name)
            WHERE plain OR NOT starts_with(entity, '{NAMES}:')""",
    )
    # An acronym follows its full name to wherever the reference or the corpus has linked that.
    run("""
        UPDATE linked_names SET entity = linked FROM (
            SELECT name_key AS full_name, min(entity) AS linked FROM linked_names
            GROUP BY name_key HAVING count(DISTINCT entity) = 1
        ) WHERE entity = full_name
    """)
    places = tables.rows("SELECT DISTINCT name_key, name FROM unlinked WHERE plain")
    tables.scratch(
        "regions",
        "key VARCHAR",
        ((key,) for key, name in places if names.is_region(name) and not names.is_country(name)),
    )
    _add(tables, NAME_NODES)


def _add(tables: Tables, select: str) -> None:
    tables.engine.execute(f"""
        INSERT INTO linked_names FROM ({select}) ANTI JOIN linked_names USING (document, name_key)
    """)


def _is_safe(name: str, entity: str, uses: int) -> bool:
    """Whether another document's meaning of the name can be trusted with no look at context."""
    title = key_title(entity)
    if names.is_acronym(name):
        return uses > 2 or (names.initials(title) == name.replace(".", "") and len(name) > 2)
    return title == name and names.is_distinctive(name) and (uses > 1 or names.is_place(name))
