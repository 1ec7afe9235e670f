"""The layout of the picture of an entity among its neighbours."""

from itertools import zip_longest
from typing import NamedTuple

from kgbuild.server.rows import Row

MAX_NEIGHBOURS = 10
ROW_HEIGHT = 54


class Spoke(NamedTuple):
    """Each has a row of its own on one side, so no two labels can meet."""

    node: Row
    label: str
    side: int
    """-1 for the left, and 1 for the right."""
    y: float


def spokes(key: str, groups: list[Row]) -> list[Spoke]:
    """The best fact of each heading comes before any second best, so the picture varies."""
    ranked = zip_longest(*([(n, facts[0]) for facts in g["rows"]] for n, g in enumerate(groups)))
    chosen: dict[str, tuple[int, Row]] = {}
    for number, fact in (pair for rank in ranked for pair in rank if pair):
        node = fact["object" if fact["subject_key"] == key else "subject"]
        if node and len(chosen) < MAX_NEIGHBOURS:
            chosen.setdefault(node["title"], (number, node))
    ordered = sorted(chosen.values(), key=lambda pair: pair[0])
    half = (len(ordered) + 1) // 2
    return [
        Spoke(node, groups[number]["wording"], side, ROW_HEIGHT * (row - (len(column) - 1) / 2))
        for side, column in ((1, ordered[:half]), (-1, ordered[half:]))
        for row, (number, node) in enumerate(column)
    ]
