"""Choose the sentences that are worth the network's time: about one in six of an article."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

from kgbuild.extraction.pairs.encoding import argument_key
from kgbuild.extraction.pairs.subjects import Passage, passages
from kgbuild.extraction.weights import chance
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Kind

MODEL = Path(__file__).with_name("gate.tsv.gz")

WORTH = 0.125
"""The new facts that must be expected of a sentence of average length."""
SHORT = 12
"""A document of no more sentences is read whole, unless it is a wiki's page."""

_AVERAGE_LENGTH, _OVERHEAD = 150, 60
"""In characters."""
_WORD = re.compile(r"[a-z]+|[,;:(]")
_REACH = 40


def promising_passages(document: Mentions) -> list[Passage]:
    if not document.from_wiki and len(document.sentences) <= SHORT:
        return list(passages(document))
    return [passage for passage, worth in worths(document) if worth >= WORTH]


def worths(document: Mentions) -> Iterator[tuple[Passage, float]]:
    """The new facts expected of each sentence, for the time that one of average length takes."""
    for passage, rows in gate_features(document):
        expected = math.fsum(chance(MODEL, features) for features in rows.values())
        cost = (len(passage.sentence.text) + _OVERHEAD) / (_AVERAGE_LENGTH + _OVERHEAD)
        yield passage, expected / cost


def gate_features(document: Mentions) -> Iterator[tuple[Passage, dict[str, list[str]]]]:
    """For each argument but the topic, what suggests that it is the later end of a new fact."""
    topic = document.topic
    sort = "none" if not topic else "thing" if topic.gender is None else "person"
    seen: set[str] = set()
    for number, passage in enumerate(passages(document)):
        sentence = passage.sentence
        keyed = [(key, m) for m in sentence.mentions if (key := argument_key(m))]
        has_topic = any(topic and key == topic.key for key, _ in keyed)
        shared = [
            f"sentence {number.bit_length()}",
            f"heading {sentence.heading.lower()}",
            f"topic {sort} {has_topic}",
            f"wiki {document.from_wiki}",
        ]
        rows: dict[str, list[str]] = {}
        previous, position, cue = "start", 0, ""
        for key, mention in keyed:
            kind = "topic" if topic and key == topic.key else mention.kind
            words = _WORD.findall(
                sentence.text, max(position, mention.start - _REACH), mention.start
            )
            cue = next((word for word in reversed(words) if len(word) > 3), cue)
            if kind != "topic" and key not in rows:
                last = " ".join(words[-2:])
                name = sentence.text[mention.start : mention.end]
                rows[key] = [
                    *shared,
                    *words[-4:],
                    f"kind {kind} {key in seen} {document.from_wiki}",
                    f"after {previous} {kind} {min(len(words), 3)}",
                    f"last {last} {kind is Kind.DATE}",
                    f"cue {cue} {kind is Kind.DATE}",
                    f"next {sentence.text[mention.end : mention.end + 2]}",
                    f"ends {name.rpartition(' ')[2]}",
                    f"work {bool(mention.referent and mention.referent.work)} {sort}",
                ]
                seen.add(key)
            previous, position = kind, mention.end
        if rows:
            yield passage, rows
