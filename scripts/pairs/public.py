"""Examples from the public sets, with the mentions that kgbuild itself finds in their text."""

import gzip
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

from benchmarks.facts import gold
from benchmarks.facts.gold import Fact, Span
from benchmarks.halves import half
from kgbuild.document import USER_IDS, Document, Link, Paragraph, entity_key
from kgbuild.extraction.pairs.encoding import argument_key
from kgbuild.extraction.pairs.plain_words import with_plain_words
from kgbuild.mentions.finder import Mentions, find_mentions
from kgbuild.mentions.mention import Sentence
from scripts.pairs.example import Example
from scripts.pairs.teaching import relation_names, teach

_LINES = Path(__file__).with_name("properties.tsv").read_text().splitlines()
_ROWS = (line.split("\t") for line in _LINES if not line.startswith("#"))
PROPERTIES = {label: relation for labels, relation in _ROWS for label in labels.split()}

_MOST_OF_A_LABEL = 170
"""FewRel has five times as many sentences for some labels as for others."""


def tuning(examples: Iterable[gold.Example]) -> Iterator[gold.Example]:
    return (example for example in examples if half(example.group) == "tuning")


def mentions_of(row: dict[str, Any]) -> Mentions:
    links = (Link(a["start"], a["end"], entity_key(USER_IDS, a["target"])) for a in row["links"])
    return find_mentions(Document(row["id"], row["title"], (Paragraph(row["text"], tuple(links)),)))


def single_facts(data: Path) -> Iterator[Example]:
    """Wiki80 and FewRel label one pair of a sentence. Text in its own case is taken first."""
    sources = [*tuning(gold.wiki80(data)), *gold.fewrel(data)]
    taken: Counter[str] = Counter()
    for source in sorted(sources, key=lambda source: source.document["text"].islower()):
        [fact] = source.facts
        label = _property_ids(data).get(fact.label, "")
        taken[label] += 1
        if label in PROPERTIES and taken[label] <= _MOST_OF_A_LABEL:
            yield from _examples(source, [fact._replace(label=label)], ())


def knowledgenet(data: Path) -> Iterator[Example]:
    for source in tuning(gold.knowledgenet(data)):
        yield from _examples(source, source.facts, source.annotated)


def redocred(data: Path) -> Iterator[Example]:
    """Many of its facts are only implied, so only a fact's own evidence teaches it."""
    sources = list(tuning(gold.redocred(data)))
    labels = {fact.label for source in sources for fact in source.facts}
    for source in sources:
        yield from _examples(source, source.facts, labels)


@cache
def _property_ids(data: Path) -> dict[str, str]:
    listed = json.loads(
        gzip.decompress((data / "relations/wikidata-properties.json.gz").read_bytes())
    )
    former = {"participant of": "P1344", "original network": "P449"}
    return {entry["label"]: entry["id"] for entry in listed} | former


def _examples(source: gold.Example, facts: list[Fact], labels: Iterable[str]) -> Iterator[Example]:
    mentions = mentions_of(source.document)
    complete = {
        name
        for label in labels
        if label in PROPERTIES
        for name in relation_names(PROPERTIES[label])
    }
    ends = [(_keys(mentions, fact.subject), _keys(mentions, fact.object)) for fact in facts]
    for sentence in mentions.sentences:
        known, unsure = [], []
        for fact, (subjects, objects) in zip(facts, ends, strict=True):
            if len(subjects) == len(objects) == 1 and _is_taught(fact, sentence):
                known.append((subjects[0], PROPERTIES[fact.label], objects[0]))
            else:
                unsure += combinations([*subjects, *objects], 2)
        if example := teach(sentence, mentions.topic, known, complete, unsure):
            yield example


def _is_taught(fact: Fact, sentence: Sentence) -> bool:
    if fact.label not in PROPERTIES or fact.evidence is None:
        return fact.label in PROPERTIES
    middle = sentence.offset + len(sentence.text) // 2
    here = [start <= middle < end for start, end in fact.evidence]
    return here == [True] or (here == [False, True] and fact.label not in ("P17", "P27", "P131"))


def _keys(mentions: Mentions, spans: Iterable[Span]) -> list[str]:
    """Of the arguments that overlap these spans."""
    found = (
        argument_key(mention)
        for start, end in spans
        for sentence in mentions.sentences
        for mention in with_plain_words(sentence).mentions
        if sentence.offset + mention.start < end and start < sentence.offset + mention.end
    )
    return list(dict.fromkeys(filter(None, found)))
