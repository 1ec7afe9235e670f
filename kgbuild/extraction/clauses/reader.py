"""From mentions to statements: a gate, the parser, clauses, and a confidence for each."""

from collections.abc import Sequence
from itertools import chain, islice

from kgbuild.extraction.clauses import gate
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.patterns import pattern_statements
from kgbuild.extraction.clauses.statements import read_statements
from kgbuild.extraction.clauses.topic import opens_with_topic
from kgbuild.extraction.descriptions import read_descriptions
from kgbuild.extraction.parsed import Parsed, parse_parts
from kgbuild.extraction.statement import FLOOR, Reading
from kgbuild.language.assertion import Mode, stance
from kgbuild.mentions.finder import Mentions

_STUB = 8
"""Sentences in a page that is cheap enough to parse whole. Other documents are never gated: the
gate has learnt from links, which they lack."""


def read(documents: Sequence[Mentions]) -> list[Reading]:
    return [_reading(*pair) for pair in zip(documents, parse_documents(documents), strict=True)]


def parse_documents(documents: Sequence[Mentions], gated: bool = True) -> list[list[Parsed]]:
    """For each document, the parses of the sentences that pass the gate."""
    chosen = []
    for document in documents:
        long_page = document.from_wiki and len(document.sentences) > _STUB
        reach = gate.promising_part if gated and long_page else gate.whole_sentence
        ends = (
            (s, len(s.text) if opens_with_topic(s, document.topic) else reach(s))
            for s in document.sentences
        )
        chosen.append([(sentence, end) for sentence, end in ends if end])
    trees = iter(parse_parts(chain.from_iterable(chosen)))
    return [[parsed for parsed in islice(trees, len(own)) if parsed.words] for own in chosen]


def read_candidates(mentions: Mentions, parsed: Sequence[Parsed]) -> list[Candidate]:
    topic, document = mentions.topic, mentions.document
    current = bool(document.date) and not document.subject
    trees = {id(tree.sentence): tree for tree in parsed}
    return [
        *(
            found
            for sentence in mentions.sentences
            for found in pattern_statements(sentence, topic)
            if _stands(found, trees.get(id(sentence)))
        ),
        *(found for sentence in parsed for found in read_statements(sentence, topic, current)),
    ]


def _stands(found: Candidate, tree: Parsed | None) -> bool:
    """A pattern needs no parse, but where there is one it may show a frame: "Myth: Leeds, Peru"."""
    return not tree or stance(tree.word_at(found.subject), tree.words).mode is not Mode.FRAMED


def _reading(mentions: Mentions, parsed: Sequence[Parsed]) -> Reading:
    reading = Reading()
    kept = []
    for candidate in read_candidates(mentions, parsed):
        if candidate.confidence < FLOOR:
            reading.skipped["statement that is probably misread"] += 1
        else:
            kept.append(candidate)
            reading.statements.extend(candidate.statements())
    reading.descriptions.extend(read_descriptions(mentions, kept))
    return reading
