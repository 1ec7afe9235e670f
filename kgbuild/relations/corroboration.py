"""What else the corpus states of the pairs that a usage joins."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from kgbuild.tables import Tables

SAMPLE = 2_000_000
"""Statements that are enough to learn from. A larger corpus gives those of some of its pages."""

# A day and its year are one value here.
_PAIRS = r"""
    CREATE OR REPLACE TABLE _pairs AS
    WITH valued AS (
        SELECT usage, target, is_open, flipped, subject,
            if(datatype IN ('date', 'gYearMonth'), regexp_extract(object, '^-?\d+'), object)
                AS value
        FROM statements JOIN _usage_of ON statement = id JOIN _targets USING (usage)
        WHERE hash(document) % $step = 0
    )
    SELECT DISTINCT usage, target, is_open, hash(if(flipped, value, subject)) AS head,
        hash(if(flipped, subject, value)) AS tail
    FROM valued
"""

_SHARED = """
    WITH own AS (
        SELECT DISTINCT usage, target AS own, unnest([false, true]) AS turned,
            unnest([head, tail]) AS head, unnest([tail, head]) AS tail
        FROM _pairs WHERE is_open
    ), shared AS (
        SELECT own.usage, target, turned, count(DISTINCT (head, tail)) AS pairs
        FROM own JOIN _pairs AS other USING (head, tail) WHERE own <> target GROUP BY ALL
    ), tested AS (
        SELECT usage, target, turned, count(DISTINCT (head, tail)) AS tested
        FROM own JOIN shared USING (usage, turned)
        SEMI JOIN (SELECT target, head FROM _pairs) USING (target, head) GROUP BY ALL
    )
    FROM shared JOIN tested USING (usage, target, turned) ORDER BY ALL
"""

_READINGS = """
    WITH said AS NOT MATERIALIZED (
        SELECT id, named_relation, subject, hash(document, sentence, list_sort([subject, object]))
            AS spot
        FROM (FROM statements UNION ALL BY NAME FROM doubtful_statements)
        WHERE origin = 'prose' AND hash(document) % $step = 0
    )
    SELECT usage, named.named_relation, named.subject <> worded.subject, count(DISTINCT worded.id)
    FROM (FROM said WHERE named_relation IS NULL) AS worded
    JOIN (FROM said WHERE named_relation IS NOT NULL) AS named USING (spot)
    JOIN _usage_of ON statement = worded.id GROUP BY ALL ORDER BY ALL
"""


class Shared(NamedTuple):
    """How many of a usage's pairs a target has too."""

    pairs: int = 0
    tested: int = 0
    """The usage's pairs whose subject has the target at all, with whatever object."""


class Evidence(NamedTuple):
    """By the numbers of usages. The second part of an inner key says whether it is turned round."""

    shared: dict[int, dict[tuple[int, bool], Shared]]
    """What an open usage shares with each target."""
    readings: dict[int, Counter[tuple[str, bool]]]
    """The relations that a reader named for the same pair in the same sentence, surely or not."""


def corroborate(tables: Tables, targets: Iterable[tuple[int, int, bool, bool]]) -> Evidence:
    """Give each usage, its target, whether that is open, and whether the usage runs against it."""
    step = 1 + tables.value("SELECT count(*) FROM statements") // SAMPLE
    schema = "usage BIGINT, target INTEGER, is_open BOOLEAN, flipped BOOLEAN"
    tables.scratch("_targets", schema, targets)
    tables.engine.execute(_PAIRS, {"step": step})
    found = Evidence(defaultdict(dict), defaultdict(Counter))
    for usage, target, turned, *counts in tables.rows(_SHARED):
        found.shared[usage][target, turned] = Shared(*(step * count for count in counts))
    for usage, relation, turned, count in tables.rows(_READINGS, {"step": step}):
        found.readings[usage][relation, turned] = step * count
    tables.engine.execute("DROP TABLE _pairs")
    return found
