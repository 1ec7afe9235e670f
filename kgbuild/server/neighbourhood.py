"""The layout of the picture of an entity among its neighbours."""

import math
from dataclasses import dataclass
from itertools import zip_longest

from kgbuild.server.index import Row

MAX_NEIGHBOURS = 10


@dataclass(frozen=True, slots=True)
class Spoke:
    node: Row
    label: str
    outgoing: bool
    angle: float
    """In degrees, clockwise from the right."""
    length: int = 168

    @property
    def x(self) -> float:
        return round(self.length * math.cos(math.radians(self.angle)), 1)

    @property
    def y(self) -> float:
        return round(self.length * math.sin(math.radians(self.angle)), 1)


def spokes(groups: list[Row]) -> list[Spoke]:
    """The best fact of each large relation comes before any second best, so the picture varies."""
    largest = sorted(groups, key=lambda group: -group["size"])
    ranked = zip_longest(*([(g, claim["other"]) for claim in g["claims"]] for g in largest))
    chosen: dict[str, tuple[Row, Row]] = {}
    for group, node in (pair for rank in ranked for pair in rank if pair):
        if node and len(chosen) < MAX_NEIGHBOURS:
            chosen.setdefault(node["title"], (group, node))
    ordered = sorted(chosen.values(), key=lambda pair: groups.index(pair[0]))
    return [
        Spoke(node, group["label"], group["outgoing"], (360 * n / len(ordered) + 288) % 360)
        for n, (group, node) in enumerate(ordered)
    ]
