"""The default method: find each document's mentions, and let every reader propose statements."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from kgbuild.document import Document
from kgbuild.extraction.clauses import reader as clauses
from kgbuild.extraction.statement import Name, Reading
from kgbuild.mentions.finder import Mentions, find_mentions

Reader = Callable[[Sequence[Mentions]], Sequence[Reading]]
"""Gives a reading for each document, which must not depend on the others."""

READERS: tuple[Reader, ...] = (clauses.read,)


@contextmanager
def _collecting_once() -> Iterator[None]:
    """The garbage collector would walk a shard's live words and mentions again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collecting_once()
def read_documents(documents: Sequence[Document]) -> list[Reading]:
    found = [find_mentions(document) for document in documents]
    readings = [
        Reading(names=[Name(*anchor, uses) for anchor, uses in mentions.anchors.items()])
        for mentions in found
    ]
    for reader in READERS:
        for reading, more in zip(readings, reader(found), strict=True):
            reading.add(more)
    return readings
