"""The entity pairs that groups of statements share, with their direction."""

from collections.abc import Iterable
from typing import NamedTuple

from kgbuild.relations.synset import Member
from kgbuild.tables import Tables


class Overlap(NamedTuple):
    pairs: int
    """How many distinct pairs the two groups share."""
    sizes: tuple[int, int]
    """How many each has."""


def assign(tables: Tables, groups: Iterable[Iterable[Member]]) -> None:
    """Make the table `_assigned(statement, synset, reversed)`, numbering the groups from 0."""
    tables.scratch(
        "_members",
        "usage BIGINT, synset INTEGER, reversed BOOLEAN",
        ((m.usage.id, number, m.reversed) for number, group in enumerate(groups) for m in group),
    )
    tables.engine.execute(
        """CREATE OR REPLACE TABLE _assigned AS
        SELECT statement, synset, reversed FROM _usage_of JOIN _members USING (usage)"""
    )


def shared_pairs(tables: Tables, at_least: int) -> dict[tuple[int, int, bool], Overlap]:
    """By two groups of `_assigned`, the lesser first, and whether their pairs run opposite ways."""
    rows = tables.rows(
        """WITH pairs AS (
            SELECT DISTINCT synset, hash(least(subject, object), greatest(subject, object)) AS pair,
                (subject > object) <> reversed AS way
            FROM statements JOIN _assigned ON statement = id WHERE datatype IS NULL
        ), sized AS (FROM pairs JOIN (SELECT synset, count(*) AS size FROM pairs GROUP BY 1)
                     USING (synset))
        SELECT a.synset, b.synset, a.way <> b.way, a.size, b.size, count(*)
        FROM sized AS a JOIN sized AS b USING (pair)
        WHERE a.synset < b.synset OR a.synset = b.synset AND a.way <> b.way
        GROUP BY ALL HAVING count(*) >= ? ORDER BY ALL""",
        [at_least],
    )
    return {(a, b, opposite): Overlap(n, (i, j)) for a, b, opposite, i, j, n in rows}
