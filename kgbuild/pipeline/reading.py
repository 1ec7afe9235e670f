"""The first stage: pass over the sources, and parse the items that the cache lacks."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from kgbuild.document import Document
from kgbuild.manifest import Input
from kgbuild.pipeline.cache import Cache
from kgbuild.pipeline.shards import KEY_BYTES, cut_shards, item_key, read_shard, reading_mode
from kgbuild.relations.medoids import Mapper
from kgbuild.settings import Settings
from kgbuild.sources.source import Item, Source

Sources = Mapping[Input, Source]
"""Each source in the order of reading, under its entry in the manifest."""


@dataclass(slots=True)
class Inventory:
    """What a build is made of."""

    inputs: list[Input] = field(default_factory=list)
    keys: bytearray = field(default_factory=bytearray)
    """The keys of all items, in the order read."""
    parsed: int = 0
    """How many of them the cache lacked."""

    @property
    def reused(self) -> int:
        return len(self.keys) // KEY_BYTES - self.parsed


def read_sources(
    sources: Sources,
    settings: Settings,
    cache: Cache,
    mapper: Mapper,
    progress: Callable[[float], None],
) -> Inventory:
    """Each shard is stored as it is finished, so an interrupted build goes on from there."""
    inventory = Inventory()
    cached = cache.keys()

    def new_items() -> Iterator[Item]:
        documents = 0
        for number, (entry, source) in enumerate(sources.items()):
            checksum = hashlib.sha256()
            for item in source.items() if documents != settings.limit else ():
                key = item_key(item)
                inventory.keys += key
                checksum.update(key)
                if key not in cached:
                    inventory.parsed += 1
                    yield item
                progress((number + source.progress()) / len(sources))
                if settings.limit:
                    # Counted here, not by workers, so that their number cannot change the cut.
                    documents += any(isinstance(record, Document) for record in item.read())
                    if documents == settings.limit:
                        break
            inventory.inputs.append(
                replace(
                    entry,
                    checksum=checksum.hexdigest(),
                    licence=source.licence,
                    attribution=source.attribution,
                )
            )

    read = partial(read_shard, reading_mode(settings), terms=cache.terms)
    for shard in mapper(read, cut_shards(new_items())):
        cache.add(shard)
    return inventory
