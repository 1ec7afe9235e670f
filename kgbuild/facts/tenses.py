"""The past of a state that still holds says only that it held at some time.

"Guitarist Keith Richards wrote it" is read as "was a guitarist of". Where the band's page lists him
among its present members, that must not put him among the former ones.
"""

from kgbuild.facts.placing import CLOSURE
from kgbuild.tables import Tables

_STILL_HOLDING = f"""
    WITH closure AS ({CLOSURE}), states AS (
        SELECT relation, flipped, state_tense AS tense, any_time AS state
        FROM closure JOIN relations ON name = implied WHERE state_tense IS NOT NULL
    ), sides AS NOT MATERIALIZED (
        SELECT relation, head, tail, states.tense, state, is_sure,
            if(flipped, hash(tail, head), hash(head, tail)) AS pair
        FROM placed JOIN states USING (relation) WHERE claim IS NULL
    ), softened AS (
        SELECT DISTINCT relation, head, tail FROM (FROM sides WHERE tense = 'past')
        SEMI JOIN (FROM sides WHERE tense = 'present' AND is_sure) USING (state, pair)
    )
    SELECT relation, head, tail, wider.name, wider.label FROM softened
    JOIN relations AS own ON own.name = relation
    JOIN relations AS wider ON wider.name = own.any_time
    WHERE own.state_tense = 'past'
"""


def settle_tenses(tables: Tables) -> None:
    """Move such statements of `placed` to their state's relation for any time."""
    tables.engine.execute(f"""
        UPDATE placed SET relation = moved.name, label = moved.label
        FROM ({_STILL_HOLDING}) AS moved
        WHERE placed.relation = moved.relation AND placed.head = moved.head
            AND placed.tail = moved.tail AND origin <> 'user'
    """)
