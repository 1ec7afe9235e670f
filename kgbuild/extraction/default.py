"""The default method: find each document's mentions, and let every reader propose statements."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from kgbuild.document import Document
from kgbuild.extraction.clauses import reader as clauses
from kgbuild.extraction.concepts import reader as concepts
from kgbuild.extraction.definitions import reader as definitions
from kgbuild.extraction.pairs import reader as pairs
from kgbuild.extraction.parsed import sharing_trees
from kgbuild.extraction.statement import Name, Reading
from kgbuild.extraction.structure import reader as structure
from kgbuild.mentions.finder import Mentions, find_mentions
from kgbuild.mentions.mention import Kind

Reader = Callable[[Sequence[Mentions]], Sequence[Reading]]
"""Gives a reading for each document, which must not depend on the others."""

FAST_READERS: tuple[Reader, ...] = (clauses.read, concepts.read, structure.read, definitions.read)
READERS = (*FAST_READERS, pairs.read)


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
@sharing_trees()
def read_documents(
    documents: Sequence[Document], readers: Sequence[Reader] = READERS
) -> list[Reading]:
    found = [find_mentions(document, skim=True) for document in documents]
    readings = [Reading(names=_names(mentions)) for mentions in found]
    for reader in readers:
        for reading, more in zip(readings, reader(found), strict=True):
            reading.add(more)
    return readings


def _names(mentions: Mentions) -> list[Name]:
    """A page's first sentence sets its subject's names in bold."""
    own = {
        (mention.referent.key, sentence.text[mention.start : mention.end])
        for sentence in mentions.sentences
        if sentence.defines and mentions.from_wiki
        for mention in sentence.mentions
        if mention.kind == Kind.BOLD and mention.referent
    }
    return [Name(*anchor, uses, anchor in own) for anchor, uses in mentions.anchors.items()]
