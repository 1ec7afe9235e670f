"""What else the corpus states of the pairs that a usage joins."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from kgbuild.tables import Tables

# A day and its year are one value here.
_PAIRS = r"""
    CREATE OR REPLACE TABLE _pairs AS
    WITH valued AS (
        SELECT usage, target, is_open, flipped, subject, named_relation, document, sentence,
            if(datatype IN ('date', 'gYearMonth'), regexp_extract(object, '^-?\d+'), object)
                AS value
        FROM statements JOIN _usage_of ON statement = id JOIN _targets USING (usage)
    )
    SELECT DISTINCT usage, target, is_open, hash(if(flipped, value, subject)) AS head,
        hash(if(flipped, subject, value)) AS tail,
        named_relation IS NOT NULL AS is_named, hash(document, sentence) AS sentence
    FROM valued
"""

_SHARED = """
    WITH own AS (
        SELECT DISTINCT usage, target AS own, sentence, unnest([false, true]) AS turned,
            unnest([head, tail]) AS head, unnest([tail, head]) AS tail
        FROM _pairs WHERE is_open
    ), shared AS (
        SELECT own.usage, target, turned, count(DISTINCT (head, tail)) AS pairs,
            count(DISTINCT (head, tail)) FILTER (is_named AND own.sentence = other.sentence) AS read
        FROM own JOIN _pairs AS other USING (head, tail) WHERE own <> target GROUP BY ALL
    ), tested AS (
        SELECT usage, target, turned, count(DISTINCT (head, tail)) AS tested
        FROM own JOIN shared USING (usage, turned)
        SEMI JOIN (SELECT target, head FROM _pairs) USING (target, head) GROUP BY ALL
    )
    FROM shared JOIN tested USING (usage, target, turned) ORDER BY ALL
"""


class Shared(NamedTuple):
    """How many of a usage's pairs a target has too."""

    pairs: int = 0
    read: int = 0
    """Those that a reader which names relations found in the very same sentence."""
    tested: int = 0
    """The usage's pairs whose subject has the target at all, with whatever object."""


def corroborate(
    tables: Tables, targets: Iterable[tuple[int, int, bool, bool]]
) -> dict[int, dict[tuple[int, bool], Shared]]:
    """For each open usage, what it shares with each target, and whether turned round.

    Give each usage, the target that it is in, whether it is open, and whether it runs against it.
    """
    schema = "usage BIGINT, target INTEGER, is_open BOOLEAN, flipped BOOLEAN"
    tables.scratch("_targets", schema, targets)
    tables.engine.execute(_PAIRS)
    found: dict[int, dict[tuple[int, bool], Shared]] = defaultdict(dict)
    for usage, target, turned, *counts in tables.rows(_SHARED):
        found[usage][target, turned] = Shared(*counts)
    tables.engine.execute("DROP TABLE _pairs")
    return found
