"""Each statement under its relation, and turned the way that the relation runs."""

from kgbuild.tables import Tables

AGREEMENT = 0.95
"""The share of a wording's sure statements that one relation needs to get its doubtful ones."""

CLOSURE = """
    SELECT name AS relation, name AS implied, false AS flipped FROM relations
    UNION SELECT relation, implied, turned FROM entailments
"""
"""SQL for each relation with all that it entails, itself included."""

_WORDING = """
    hash(phrase, named_relation, origin = 'prose', tense, until IS NULL, qualifier IS NULL, unit,
         replace(replace(replace(datatype, 'gYearMonth', 'date'), 'gYear', 'date'),
                 'integer', 'decimal'))
"""

_ASSIGNED = f"""
    WITH sure AS NOT MATERIALIZED (
        SELECT statements.* EXCLUDE (id), relation, reversed
        FROM statements JOIN assignments ON statement = id
    ), usual AS (
        SELECT wording, relation, reversed FROM (
            SELECT {_WORDING} AS wording, relation, reversed, count(*) AS uses
            FROM sure GROUP BY ALL
        ) QUALIFY uses >= {AGREEMENT} * sum(uses) OVER (PARTITION BY wording)
    )
    SELECT *, true AS is_sure FROM sure
    UNION ALL
    SELECT doubtful_statements.*, relation, reversed, false
    FROM doubtful_statements JOIN usual ON wording = {_WORDING}
"""


def oriented(assigned: str) -> str:
    """SQL that adds `head` and `tail` to statements with a `relation` and `reversed`.

    A symmetric relation's pair is stored once, with the lesser key as its subject.
    """
    return f"""
        SELECT assigned.* EXCLUDE (reversed), relations.label,
            if(is_symmetric, subject > object, reversed) AS turned,
            if(turned, object, subject) AS head, if(turned, subject, object) AS tail
        FROM ({assigned}) AS assigned JOIN relations ON relations.name = relation
    """


def place_statements(tables: Tables) -> None:
    """Make the table `placed`. A doubtful statement goes where sure ones in its words went."""
    tables.engine.execute(f"CREATE TABLE placed AS {oriented(_ASSIGNED)}")
