"""The counts of a comparison, for the whole graph and for each origin of its facts."""

from typing import Any

from kgbuild.coverage.results import PROSE_ALONE, PropertyCoverage
from kgbuild.tables import Tables, quoted

_OWN = "fact IN (SELECT fact FROM chosen)"
_UNMATCHED = "fact NOT IN (SELECT fact FROM overlap)"
_ENTITIES = """
    SELECT count(DISTINCT key) FROM (
        SELECT unnest([subject, if(kind = 'entity', object, NULL)]) AS key FROM chosen
    )
"""
_PAIRS = """
    SELECT count(DISTINCT (least(subject, object), greatest(subject, object))) FROM chosen
    WHERE kind = 'entity' AND subject != object
"""
_READ = "id IN (SELECT id FROM theirs WHERE is_read)"

# Each counts what some of our facts, the `chosen`, give.
_COUNTS = {
    "entities": _ENTITIES,
    "shared_entities": f"{_ENTITIES} SEMI JOIN shared USING (key)",
    "pairs": _PAIRS,
    "shared_pairs": f"{_PAIRS} AND NOT {_UNMATCHED}",
    "stated_facts": f"SELECT count(DISTINCT id) FROM stated WHERE {_OWN}",
    "stated_facts_of_read": f"SELECT count(DISTINCT id) FROM stated WHERE {_OWN} AND {_READ}",
    "found_facts": f"SELECT count(DISTINCT id) FROM overlap WHERE {_OWN}",
    "contradicted_facts": f"SELECT count(DISTINCT id) FROM contradicted WHERE {_OWN}",
    "facts": "SELECT count(*) FROM chosen",
    "new_facts": f"SELECT count(*) FROM chosen WHERE {_UNMATCHED}",
    "new_facts_of_shared": f"SELECT count(*) FROM ours_of_shared WHERE {_OWN} AND {_UNMATCHED}",
    "relations": "SELECT count(DISTINCT relation) FROM chosen",
    "unmatched_relations": """
        SELECT count(DISTINCT relation) FROM chosen ANTI JOIN counterparts USING (relation)
    """,
}
_TOTALS = {
    "entities": "SELECT count(*) FROM entities",
    "shared_entities": "SELECT count(*) FROM shared",
    "reference_facts": "SELECT count(*) FROM theirs",
    "reference_facts_of_read": "SELECT count(*) FROM theirs WHERE is_read",
}


def counts(tables: Tables) -> dict[str, Any]:
    """What prose alone gives is what would be lost without it."""
    whole = _counts(tables, "true")
    present = "SELECT origin FROM evidence GROUP BY 1 ORDER BY origin != 'prose', count(*) DESC, 1"
    by_origin = {
        origin: _counts(tables, f"list_contains(origins, {quoted(origin)})")
        for (origin,) in tables.rows(present)
    }
    if "prose" in by_origin and len(by_origin) > 1:
        without = _counts(tables, "origins != ['prose']")
        by_origin = {PROSE_ALONE: {name: whole[name] - without[name] for name in whole}} | by_origin
    totals = {name: tables.value(select) for name, select in _TOTALS.items()}
    return whole | totals | {"by_origin": by_origin}


def by_property(tables: Tables) -> list[PropertyCoverage]:
    rows = tables.rows("""
        SELECT property, count(*), count(*) FILTER (kind != 'unknown'),
            count(*) FILTER (id IN (SELECT id FROM overlap)),
            count(*) FILTER (id IN (
                SELECT id FROM overlap JOIN aligned USING (relation, property, inverse))),
            count(*) FILTER (id IN (SELECT id FROM stated)),
            count(*) FILTER (id IN (
                SELECT id FROM stated JOIN ours USING (fact) WHERE 'prose' IN origins)),
            count(*) FILTER (is_read), count(*) FILTER (is_read AND id IN (SELECT id FROM stated))
        FROM theirs GROUP BY property ORDER BY 2 DESC, 1
    """)
    return [PropertyCoverage(*row) for row in rows]


def _counts(tables: Tables, condition: str) -> dict[str, int]:
    tables.engine.execute(f"CREATE OR REPLACE VIEW chosen AS FROM ours WHERE {condition}")
    return {name: tables.value(select) for name, select in _COUNTS.items()}
