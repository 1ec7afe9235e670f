"""From statements assigned to relations to what is published: facts and their evidence."""

from kgbuild.facts.confidence import combined_confidence
from kgbuild.tables import Tables


def _content_id(*columns: str) -> str:
    """SQL for a hash of them. Nulls keep their place, so that a time is never taken for a tense."""
    return f"left(md5(concat({', chr(31), '.join(columns)})), 16)"


# A symmetric relation's pair is stored once, with the lesser key as its subject.
_ORIENTED = """
    CREATE VIEW oriented AS
    SELECT statements.*, relation, if(is_symmetric, subject > object, reversed) AS turned,
           if(turned, object, subject) AS head, if(turned, subject, object) AS tail
    FROM statements
    JOIN assignments ON assignments.statement = statements.id
    JOIN relations ON relations.name = assignments.relation
"""

# "Born in 1947" and "born on 3 May 1947" are one fact, unless two days of 1947 are stated.
_FINER_DATES = """
    CREATE TABLE finer_dates AS
    WITH dates AS (
        SELECT DISTINCT head, relation, tail, datatype, left(tail, 4) AS year FROM oriented
        WHERE datatype IN ('gYear', 'gYearMonth', 'date')
    ), within AS (
        SELECT head, relation, a.tail, a.datatype, b.tail AS finer, b.datatype AS finer_type
        FROM dates AS a JOIN dates AS b USING (head, relation, year)
        WHERE starts_with(b.tail, a.tail || '-')
    )
    SELECT head, relation, tail, datatype, min(finer) AS finer, min(finer_type) AS finer_type
    FROM within ANTI JOIN (SELECT head, relation, tail AS finer FROM within)
    USING (head, relation, finer)
    GROUP BY ALL HAVING count(*) = 1
"""

_STATED = f"""
    CREATE TABLE stated AS
    SELECT oriented.*, finer IS NULL AS exact,
           coalesce(finer, tail) AS value, coalesce(finer_type, datatype) AS value_type,
           {_content_id("head", "relation", "value", "value_type")} AS fact
    FROM oriented LEFT JOIN finer_dates USING (head, relation, tail, datatype)
"""


def write_facts(tables: Tables) -> None:
    for statement in (_ORIENTED, _FINER_DATES, _STATED):
        tables.engine.execute(statement)
    said = ("document", "subject", "phrase", "object", "sentence", "tense", "time", "place")
    tables.write(
        "evidence",
        f"""SELECT {_content_id("fact", *said)},
                  fact, turned, document, subject, phrase, object, sentence, confidence,
                  datatype, tense, time, place, origin, reader, named_relation, until, qualifier,
                  unit
           FROM stated ORDER BY 2, 1""",
    )
    # A year is evidence for a day in it, but makes that day no more certain.
    tables.engine.execute(f"""
        CREATE TABLE believed AS {combined_confidence("(FROM stated WHERE exact)", "fact")};
        CREATE TABLE triples AS SELECT DISTINCT fact, head, relation, value, value_type FROM stated
    """)
    tables.write("facts", "FROM triples JOIN believed USING (fact) ORDER BY fact")
