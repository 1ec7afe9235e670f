"""Logistic models over named features, stored as a table of weights."""

import gzip
import math
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import repeat
from pathlib import Path

BIAS = ""
"""The name under which the intercept is stored."""


def chance(model: Path, features: Iterable[str]) -> float:
    weights = _load(model)
    return 1 / (1 + math.exp(-sum(map(weights.get, features, repeat(0.0)), weights[BIAS])))


def save(model: Path, weights: Mapping[str, float]) -> None:
    lines = (
        f"{feature}\t{weight:.2f}\n"
        for feature, weight in sorted(weights.items())
        if abs(weight) > 0.01
    )
    model.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    _load.cache_clear()


@cache
def _load(model: Path) -> dict[str, float]:
    lines = gzip.decompress(model.read_bytes()).decode().split("\n")[:-1]
    return {
        feature: float(weight) for feature, _, weight in (line.rpartition("\t") for line in lines)
    }
