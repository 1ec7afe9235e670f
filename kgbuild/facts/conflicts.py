"""Facts that cannot all be true. The weaker side is withheld, and both where they are level."""

from collections import Counter

from kgbuild.facts.placing import CLOSURE
from kgbuild.tables import Tables

# Each fact under every relation that it entails: a son is a child, and a capital lies in a place.
_READINGS = f"""
    SELECT DISTINCT fact, implied AS relation, is_functional, is_acyclic, value_type, confidence,
        if(flipped, value, head) AS source, if(flipped, head, value) AS target
    FROM believed JOIN ({CLOSURE}) AS closure ON closure.relation = property
    JOIN relations ON name = implied
    WHERE claim IS NULL AND (is_functional OR is_acyclic)
"""

# A town and its country are not two birthplaces, and only values can be told apart for sure.
_RIVALS = """
    SELECT a.fact, a.confidence <= b.confidence AS yields,
        starts_with(a.target, b.target || '-') OR starts_with(b.target, a.target || '-')
        OR coalesce(a.value_type IN ('integer', 'decimal')
            AND abs(try_cast(a.target AS DOUBLE) / try_cast(b.target AS DOUBLE) - 1) < 0.003,
            false) AS agrees,
        (length(a.target), a.confidence, a.fact) < (length(b.target), b.confidence, b.fact)
            AS rougher
    FROM readings AS a JOIN (FROM readings SEMI JOIN believed USING (fact)) AS b
    USING (relation, source)
    WHERE a.is_functional AND a.value_type IS NOT NULL AND a.target <> b.target
"""

_LOOSE_ENDS = """
    DELETE FROM edges WHERE NOT EXISTS (
        FROM edges AS next WHERE next.relation = edges.relation AND next.source = edges.target
    ) OR NOT EXISTS (
        FROM edges AS last WHERE last.relation = edges.relation AND last.target = edges.source
    )
"""

_WEAKEST_IN_A_CYCLE = """
    WITH RECURSIVE walks(fact, relation, confidence, start, here) AS (
        SELECT fact, relation, confidence, source, target FROM edges
        UNION
        SELECT walks.fact, relation, walks.confidence, start, target
        FROM walks JOIN edges USING (relation)
        WHERE source = here AND edges.confidence >= walks.confidence
    )
    SELECT fact FROM walks WHERE here = start
"""

_IMPOSSIBLE_ARGUMENTS = """
    SELECT fact FROM (
        SELECT fact, property AS relation, 'subject' AS side, head AS entity FROM believed
        UNION ALL
        SELECT fact, property, 'object', value FROM believed WHERE value_type IS NULL
    ) JOIN entity_classes USING (entity) JOIN impossible_classes USING (relation, side, class)
"""

# A thing of no known class cannot be a birthplace in one fact and a school in another.
_TORN_ARGUMENTS = """
    WITH RECURSIVE tops(class, top) AS (
        SELECT name, name FROM classes WHERE parent IS NULL
        UNION SELECT name, top FROM classes JOIN tops ON parent = class
    ), uses AS (
        SELECT fact, entity, top, confidence FROM (
            SELECT fact, head AS entity, domain AS class, confidence
            FROM believed JOIN relations ON name = property WHERE claim IS NULL
            UNION ALL
            SELECT fact, value, range, confidence
            FROM believed JOIN relations ON name = property WHERE claim IS NULL AND NOT literal
        ) JOIN tops USING (class) ANTI JOIN entity_classes USING (entity)
    ), votes AS (
        SELECT entity, top, sum((confidence * 1000)::INT) AS weight FROM uses GROUP BY ALL
    )
    SELECT fact FROM uses JOIN votes AS own USING (entity, top) JOIN votes AS rival USING (entity)
    JOIN classes AS a ON a.name = own.top JOIN classes AS b ON b.name = rival.top
    WHERE rival.weight >= own.weight AND (b.name IN a.disjoint OR a.name IN b.disjoint)
"""


def withhold_conflicts(tables: Tables) -> Counter[str]:
    """Delete them from `believed`, and count them. What the user added always stays."""
    run = tables.engine.execute
    withheld: Counter[str] = Counter()

    def withhold(reason: str, facts: str) -> None:
        [(withheld[reason],)] = run(f"""
            DELETE FROM believed WHERE fact IN ({facts})
            AND fact NOT IN (SELECT fact FROM stated WHERE origin = 'user')
        """).fetchall()

    withhold("fact with an argument of an impossible class", _IMPOSSIBLE_ARGUMENTS)
    withhold("fact that would put an entity in two disjoint classes", _TORN_ARGUMENTS)
    run(f"CREATE TABLE readings AS {_READINGS}")
    withhold("fact that a surer one contradicts", _rivals("yields AND NOT agrees"))
    withhold("value that another gives more exactly", _rivals("agrees AND rougher"))
    run("CREATE TABLE edges AS FROM readings WHERE is_acyclic")
    while run(_LOOSE_ENDS).fetchall() != [(0,)]:  # what remains lies on or between cycles
        pass
    withhold("fact that would close a cycle", _WEAKEST_IN_A_CYCLE)
    return withheld


def _rivals(condition: str) -> str:
    return f"SELECT fact FROM ({_RIVALS}) WHERE {condition}"
