"""Identify the names that no document links, by what the whole corpus calls its entities."""

from kgbuild.document import NAMES
from kgbuild.entities import names
from kgbuild.settings import Settings
from kgbuild.tables import Tables

AGREEMENT = 0.9
"""The share of a name's links that must lead to one entity."""


def link_names(tables: Tables, settings: Settings) -> None:
    """Make `linked_names`: the entity that each document means by each of its unlinked names."""
    tables.engine.execute(f"""
        CREATE TABLE unlinked AS
        SELECT DISTINCT document, name_key, substr(name_key, {len(NAMES) + 2}) AS name FROM (
            SELECT document, unnest([subject, object, place]) AS name_key FROM raw_instances
        ) WHERE starts_with(name_key, '{NAMES}:')
    """)
    usual = tables.rows(f"""
        SELECT name, arg_max(entity, uses), max(uses) FROM (
            SELECT name, entity, sum(uses) AS uses FROM raw_names
            WHERE name IN (SELECT name FROM unlinked) AND NOT starts_with(entity, '{NAMES}:')
            GROUP BY ALL
        ) GROUP BY name HAVING max(uses) >= {AGREEMENT} * sum(uses)
    """)
    safe = ((name, entity) for name, entity, uses in usual if _is_safe(name, entity, uses))
    tables.scratch("gazetteer", "name VARCHAR, entity VARCHAR", safe)
    tables.engine.execute("""
        CREATE TABLE linked_names AS
        SELECT document, name_key, entity FROM unlinked JOIN gazetteer USING (name)
    """)


def _is_safe(name: str, entity: str, uses: int) -> bool:
    if names.is_acronym(name):
        return uses > 2
    return entity.partition(":")[2] == name and (names.is_place(name) or (" " in name and uses > 1))
