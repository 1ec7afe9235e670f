"""The default extractor: mentions, a gate, the parser, clauses, and a confidence for each."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from kgbuild.document import Document
from kgbuild.entities.mention import Sentence
from kgbuild.entities.mentions import Mentions, find_mentions
from kgbuild.extraction import gate
from kgbuild.extraction.candidate import Candidate
from kgbuild.extraction.confidence import confidence
from kgbuild.extraction.hints import read_hints
from kgbuild.extraction.patterns import pattern_statements
from kgbuild.extraction.reading import Name, Reading
from kgbuild.extraction.simplify import LONGEST_SENTENCE, Simplified, simplify
from kgbuild.extraction.statements import read_statements
from kgbuild.language.parser import parse

VERSION = 1
"""Raise it with any change to what is read, since readings are cached under it."""

FLOOR = 0.5
"""A statement less likely than this is no evidence, however often it is repeated."""

_FICTION = re.compile(
    r"(?i)plot|synopsis|story(?:line)?s?$|premise|fictional|in (?:fiction|popular culture)|legends?$"
)

Gate = Callable[[Sentence], int]
"""How many characters of a sentence are worth parsing."""


def read_documents(documents: Sequence[Document]) -> list[Reading]:
    found = [find_mentions(document) for document in documents]
    parsed = parse_sentences(found, gate.reach)
    return [_reading(*pair) for pair in zip(found, parsed, strict=True)]


def parse_sentences(documents: Sequence[Mentions], reach: Gate) -> list[list[Simplified]]:
    """For each document, the parses of the sentences that pass the gate."""
    chosen = []
    for document in documents:
        cut = (simplify(s, end) for s in _factual(document) if (end := reach(s)))
        chosen.append([sentence for sentence in cut if 0 < len(sentence.words) <= LONGEST_SENTENCE])
    parse([sentence.words for sentence in chain.from_iterable(chosen)])
    return chosen


def read_candidates(mentions: Mentions, parsed: Sequence[Simplified]) -> list[Candidate]:
    topic = mentions.topic
    return [
        *(
            found
            for sentence in _factual(mentions)
            for found in pattern_statements(sentence, topic)
        ),
        *(found for sentence in parsed for found in read_statements(sentence, topic)),
    ]


def _factual(mentions: Mentions) -> Iterator[Sentence]:
    """What happens in a story has not happened."""
    return (sentence for sentence in mentions.sentences if not _FICTION.match(sentence.heading))


def _reading(mentions: Mentions, parsed: Sequence[Simplified]) -> Reading:
    reading = Reading(names=[Name(*anchor, uses) for anchor, uses in mentions.anchors.items()])
    kept = []
    for candidate in read_candidates(mentions, parsed):
        if (chance := confidence(candidate.clues)) < FLOOR:
            reading.skipped["statement that is probably misread"] += 1
        else:
            kept.append(candidate)
            reading.instances.extend(candidate.instances(chance))
    reading.hints.extend(read_hints(mentions, kept))
    return reading
