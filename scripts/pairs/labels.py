"""Sentences that a model has labelled in full under benchmarks/facts/rubric.md.

A line of labels.tsv holds no text. Its columns are the part that it belongs to, hashes of the
document's title and of the sentence, the spans of each entity's mentions ("topic" for the
passage's subject), the facts between those entities by their numbers, and the pairs left open.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from benchmarks.blind import claim_id
from kgbuild.extraction.pairs.encoding import argument_key
from kgbuild.extraction.pairs.plain_words import with_plain_words
from kgbuild.extraction.pairs.subjects import Passage, passages
from kgbuild.mentions.finder import Mentions
from scripts.pairs.teaching import Known

LABELS = Path(__file__).with_name("labels.tsv")


class Labelled(NamedTuple):
    part: str
    """Either "train", or "check" for those that only calibration sees."""
    passage: Passage
    facts: list[Known]
    unsure: list[tuple[str, str]]


@cache
def _lines() -> dict[str, dict[str, list[str]]]:
    lines: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for line in LABELS.read_text().splitlines():
        part, title, sentence, *rest = line.split("\t")
        lines[title][sentence] = [part, *rest]
    return dict(lines)


def is_labelled(title: str) -> bool:
    return claim_id(title) in _lines()


def labelled_sentences(documents: Iterable[Mentions]) -> Iterator[Labelled]:
    for document in documents:
        own = dict(_lines().get(claim_id(document.document.title), {}))
        for passage in passages(document) if own else ():
            if line := own.pop(claim_id(passage.sentence.text), None):
                yield _aligned(passage, *line)


def _aligned(passage: Passage, part: str, entities: str, facts: str, unsure: str) -> Labelled:
    """A mention that is no longer found as it was when labelled leaves all its pairs open."""
    mentions = with_plain_words(passage.sentence).mentions
    found = {f"{m.start}-{m.end}": argument_key(m) for m in mentions}
    found["topic"] = passage.subject.key if passage.subject else None
    meant = [{found.get(span) for span in spans.split("+")} for spans in entities.split()]
    keys = {str(n): key for n, (key, *others) in enumerate(meant) if key and not others}
    stated = (fact.split() for fact in facts.split(",") if fact)
    left = (pair.split() for pair in unsure.split(",") if pair)
    present = set(filter(None, found.values()))
    return Labelled(
        part,
        passage,
        [(keys[a], relation, keys[b]) for a, relation, b in stated if a in keys and b in keys],
        [
            *((keys[a], keys[b]) for a, b in left if a in keys and b in keys),
            *product(sorted(present - set(keys.values())), sorted(present)),
        ],
    )
