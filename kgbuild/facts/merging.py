"""Which statements are evidence of one fact, although some say less than others."""

from kgbuild.tables import Tables


def content_id(*columns: str, optional: tuple[str, ...] = ()) -> str:
    """SQL for a hash of them. Nulls keep their place, so that a time is never taken for a tense.

    The `optional` ones change it only where they are given.
    """
    named = [f"chr(31) || '{column}' || {column}" for column in optional]
    return f"left(md5(concat({', '.join([', chr(31), '.join(columns), *named])})), 16)"


# "Born in 1947" and "born on 3 May 1947" are one fact, unless two days of 1947 are stated.
_FINER_DATES = """
    WITH dates AS (
        SELECT head, relation, tail, datatype, left(tail, 4) AS year, bool_or(is_sure) AS is_sure
        FROM placed WHERE datatype IN ('gYear', 'gYearMonth', 'date') AND claim IS NULL GROUP BY ALL
    ), within AS (
        SELECT head, relation, a.tail, a.datatype, b.tail AS finer, b.datatype AS finer_type
        FROM dates AS a JOIN dates AS b USING (head, relation, year)
        WHERE starts_with(b.tail, a.tail || '-') AND b.is_sure
    )
    SELECT head, relation, tail, datatype, min(finer) AS finer, min(finer_type) AS finer_type
    FROM within ANTI JOIN (SELECT head, relation, tail AS finer FROM within)
    USING (head, relation, finer)
    GROUP BY ALL HAVING count(*) = 1
"""

# "Is or was a member" is evidence of "was a member", unless "is a member" is stated too.
_TENSES = """
    SELECT head, any_time AS relation, tail, min(relation) AS tensed
    FROM placed JOIN relations ON name = relation
    WHERE any_time <> relation AND claim IS NULL AND is_sure
    GROUP BY ALL HAVING count(DISTINCT relation) = 1
"""

_FACT = content_id("head", "property", "value", "value_type", optional=("claim", "claimant"))


def merge_statements(tables: Tables) -> None:
    """Make the table `stated` of `placed`, with the `fact` of which each statement is evidence.

    One that is not `exact` says less than its fact, and makes it no more certain.
    """
    tables.engine.execute(f"""
        CREATE TABLE stated AS
        WITH joined AS (
            SELECT * REPLACE (
                if(claim IS NULL, finer, NULL) AS finer, if(claim IS NULL, tensed, NULL) AS tensed
            )
            FROM placed
            LEFT JOIN ({_FINER_DATES}) USING (head, relation, tail, datatype)
            LEFT JOIN ({_TENSES}) USING (head, relation, tail)
        )
        SELECT *, finer IS NULL AND tensed IS NULL AS exact, coalesce(tensed, relation) AS property,
            coalesce(finer, tail) AS value, if(finer IS NULL, datatype, finer_type) AS value_type,
            {_FACT} AS fact
        FROM joined;
        DROP TABLE placed
    """)
