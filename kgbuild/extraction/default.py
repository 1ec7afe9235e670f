"""The default extractor: mentions, a gate, the parser, clauses, and a confidence for each."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from kgbuild.document import Document
from kgbuild.entities.mentions import Mentions, find_mentions
from kgbuild.extraction import gate
from kgbuild.extraction.candidate import Candidate
from kgbuild.extraction.hints import read_hints
from kgbuild.extraction.patterns import pattern_statements
from kgbuild.extraction.reading import Name, Reading
from kgbuild.extraction.simplify import LONGEST_SENTENCE, Simplified, simplify
from kgbuild.extraction.statements import read_statements
from kgbuild.language.parser import parse

VERSION = 6
"""Raise it with any change to what is read, since readings are cached under it."""

FLOOR = 0.5
"""A statement less likely than this is no evidence, however often it is repeated."""


_STUB = 8
"""Sentences in a page that is cheap enough to parse whole. Other documents are never gated: the
gate has learnt from links, which they lack."""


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
    parsed = parse_sentences(found)
    return [_reading(*pair) for pair in zip(found, parsed, strict=True)]


def parse_sentences(documents: Sequence[Mentions], gated: bool = True) -> list[list[Simplified]]:
    """For each document, the parses of the sentences that pass the gate."""
    chosen = []
    for document in documents:
        long_page = document.from_wiki and len(document.sentences) > _STUB
        reach = gate.promising_part if gated and long_page else gate.whole_sentence
        cut = (simplify(s, end) for s in document.sentences if (end := reach(s)))
        chosen.append([sentence for sentence in cut if 0 < len(sentence.words) <= LONGEST_SENTENCE])
    parse([sentence.words for sentence in chain.from_iterable(chosen)])
    return chosen


def read_candidates(mentions: Mentions, parsed: Sequence[Simplified]) -> list[Candidate]:
    topic = mentions.topic
    return [
        *(
            found
            for sentence in mentions.sentences
            for found in pattern_statements(sentence, topic)
        ),
        *(found for sentence in parsed for found in read_statements(sentence, topic)),
    ]


def _reading(mentions: Mentions, parsed: Sequence[Simplified]) -> Reading:
    reading = Reading(names=[Name(*anchor, uses) for anchor, uses in mentions.anchors.items()])
    kept = []
    for candidate in read_candidates(mentions, parsed):
        if candidate.confidence < FLOOR:
            reading.skipped["statement that is probably misread"] += 1
        else:
            kept.append(candidate)
            reading.instances.extend(candidate.instances())
    reading.hints.extend(read_hints(mentions, kept))
    return reading
