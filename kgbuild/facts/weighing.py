"""Which of the things that statements say are believed, given all of their evidence."""

from kgbuild.facts.confidence import sure_enough
from kgbuild.settings import Settings
from kgbuild.tables import Tables

PARTIAL = 0.3
"""What a statement counts for towards a fact that says more than it does."""

_PROPOSED = """
    SELECT DISTINCT fact, head, property, value, value_type, claim, claimant FROM stated
"""

_IMPLICATIONS = """
    WITH implied AS (
        SELECT fact AS narrower, implied AS property,
            if(turned, value, head) AS head, if(turned, head, value) AS value
        FROM proposed JOIN entailments ON relation = property WHERE claim IS NULL
    )
    SELECT DISTINCT narrower, fact AS broader
    FROM implied JOIN proposed USING (head, property, value)
    WHERE claim IS NULL AND narrower <> fact
"""

# "Is the son of" says all that "is a child of" says, and the latter a part of the former.
_SUPPORT = f"""
    WITH own AS (
        SELECT fact, document, origin, reader, phrase, sentence, confidence, exact FROM stated
    )
    FROM own WHERE exact
    UNION ALL
    SELECT own.* REPLACE (broader AS fact) FROM own JOIN implications ON narrower = fact WHERE exact
    UNION ALL
    SELECT own.* REPLACE (narrower AS fact, 1 - (1 - confidence) ** {PARTIAL} AS confidence)
    FROM own JOIN implications ON broader = fact WHERE exact
"""

# The pair reader's "is a child of" adds nothing to the same prose's "is the son of".
_REPEATED = """
    WITH mutual AS (
        SELECT broader AS narrower, narrower AS broader, true AS both_ways FROM implications
    ), said_better AS (
        SELECT DISTINCT broader AS fact, document, origin, true AS is_said_better
        FROM implications LEFT JOIN mutual USING (narrower, broader)
        JOIN (FROM stated SEMI JOIN believed USING (fact)) ON fact = narrower
        WHERE named_relation IS NULL AND is_sure OR both_ways IS NULL OR narrower < broader
    )
    SELECT fact FROM stated LEFT JOIN said_better USING (fact, document, origin)
    WHERE fact IN (SELECT broader FROM implications) GROUP BY fact
    HAVING bool_and(is_said_better IS NOT NULL AND (named_relation IS NOT NULL OR NOT is_sure))
"""


def weigh_statements(tables: Tables, settings: Settings) -> None:
    """Make the table `believed` of `stated`: a row for each fact or claim that is sure enough."""
    tables.engine.execute(f"""
        CREATE TABLE proposed AS {_PROPOSED};
        CREATE TABLE implications AS {_IMPLICATIONS};
        CREATE TABLE support AS {_SUPPORT};
        CREATE TABLE believed AS
        FROM proposed JOIN ({sure_enough("support", "fact", settings)}) USING (fact);
        DELETE FROM believed WHERE fact IN ({_REPEATED});
        DROP TABLE support; DROP TABLE proposed
    """)
