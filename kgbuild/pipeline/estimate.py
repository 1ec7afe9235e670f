"""The disk and memory that a build will need, from a look at the start of each source.

The rates are those of English Wikipedia, as measured in docs/building.md.
"""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import psutil

from kgbuild.pipeline.shards import SMALLEST_SHARD
from kgbuild.settings import Settings
from kgbuild.sources.source import Source
from kgbuild.sources.urls import is_web

GB = 10**9

LOOK_AHEAD = 4_000_000
"""Characters of a source that are unpacked, but not parsed, to see how much it holds."""

# Bytes for each character of the sources.
_CACHE_AND_TABLES = 0.9
_STORE = {"all": 2.4, "facts": 0.6}
_SPILL = 1.5
_MEMORY_WHILE_SMALL, _MEMORY_THAT_CANNOT_SPILL = 6, 0.1

_WORKER, _ENGINE = 0.7 * GB, 2.5 * GB
_SHORTEST_ARTICLE = 1000
"""A dump's shorter pages are mostly redirects, which `--limit` does not count."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """In bytes. `disk` and `memory` are peaks."""

    text: int
    disk: int
    free_disk: int
    memory: int
    total_memory: int


def estimate(sources: Iterable[Source], settings: Settings, workers: int, folder: Path) -> Estimate:
    """A URL counts for nothing, since it would have to be fetched."""
    local = (source for source in sources if not is_web(source.location))
    text = sum(_text_size(source, settings.limit) for source in local)
    # The engine spills only what it cannot hold, and has cleared that before the store is made.
    spill = _SPILL * text * (_MEMORY_WHILE_SMALL * text > _ENGINE)
    disk = _CACHE_AND_TABLES * text + max(_STORE[settings.store] * text, spill)
    reading = _WORKER * min(workers, 1 + text // SMALLEST_SHARD)
    stages = _WORKER + min(_MEMORY_WHILE_SMALL * text, _ENGINE) + _MEMORY_THAT_CANNOT_SPILL * text
    return Estimate(
        text,
        round(disk),
        shutil.disk_usage(folder).free,
        round(max(reading, stages)),
        psutil.virtual_memory().total,
    )


def _text_size(source: Source, limit: int | None) -> int:
    size = items = articles = 0
    share = 1.0
    for item in source.items():
        size += item.size
        items += 1
        articles += item.size >= _SHORTEST_ARTICLE
        if size >= LOOK_AHEAD and source.progress():
            share = source.progress()
            break
    if limit and size:
        share = max(share, (articles or items) / limit)
    return round(size / share)
