"""Where statements put one state both in the present and in the past, one side says too much.

"Guitarist Keith Richards wrote it" is read as "was a guitarist of", and must not put him among the
former members. "Led Zeppelin guitarist Jimmy Page says" must not make him a present one. A page's
structure decides, or else the present does. The other side then holds at some time, which is true
either way.
"""

from kgbuild.facts.placing import CLOSURE
from kgbuild.tables import Tables

_OVERRULED = f"""
    WITH states AS (
        SELECT relation, flipped, state_tense AS said, any_time AS state
        FROM ({CLOSURE}) JOIN relations ON name = implied WHERE state_tense IS NOT NULL
    ), sides AS NOT MATERIALIZED (
        SELECT relation, head, tail, said, state, is_sure,
            CASE origin WHEN 'prose' THEN 0 WHEN 'user' THEN 4 ELSE 2 END
                + (said = 'present')::INT AS standing,
            if(flipped, hash(tail, head), hash(head, tail)) AS pair
        FROM placed JOIN states USING (relation) WHERE claim IS NULL
    ), verdicts AS (
        SELECT state, pair, arg_max(said, standing) FILTER (is_sure) AS tense
        FROM sides GROUP BY state, pair HAVING min(said) <> max(said)
    ), overruled AS (
        SELECT DISTINCT relation, head, tail FROM sides JOIN verdicts USING (state, pair)
        WHERE said <> tense
    )
    SELECT relation, head, tail, wider.name, wider.label FROM overruled
    JOIN relations AS own ON own.name = relation
    JOIN relations AS wider ON wider.name = own.any_time
"""


def settle_tenses(tables: Tables) -> None:
    """Move the overruled statements of `placed` to their state's relation for any time."""
    tables.engine.execute(f"""
        UPDATE placed SET relation = moved.name, label = moved.label
        FROM ({_OVERRULED}) AS moved
        WHERE placed.relation = moved.relation AND placed.head = moved.head
            AND placed.tail = moved.tail AND origin <> 'user'
    """)
