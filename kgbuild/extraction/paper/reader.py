"""Moro & Navigli's Algorithm 1: the words between two links of a sentence are a phrase.

Lines 4 to 13 read one document at a time. The frequency cut (lines 14 to 17) is `--min-count`, a
table operation that both methods share, and lines 18 to 22 are `passing_phrases`.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from kgbuild.document import BARRIER, Document, Link, Paragraph
from kgbuild.extraction.statement import Name, Reading, Statement
from kgbuild.language import wordnet
from kgbuild.language.paths import parse_phrases
from kgbuild.language.tokens import WORD, sentences
from kgbuild.language.word_lists import word_list

CONFIDENCE = 0.5
"""The paper scores no statement, so each counts as an even chance."""

LONGEST_PHRASE = 150
"""In characters. Longer ones recur only by copying, and would make a list of links quadratic."""

LONGEST_SENTENCE = 2000

_MODALS = word_list("grammar.modals")


def read_documents(documents: Iterable[Document]) -> list[Reading]:
    return [_read(document) for document in documents]


def passing_phrases(phrases: Sequence[str]) -> list[str]:
    """Lines 18 to 22: those phrases in whose "x phrase y" x is a subject and y an object.

    The parser would read x as the subject of ") is a", whose real subject stands before a bracket.
    """
    return list(parse_phrases(phrase for phrase in phrases if phrase[0].isalnum()))


def linked_phrases(text: str, links: Sequence[Link]) -> Iterator[tuple[Link, str, Link]]:
    """Lines 7 to 10: each pair of a sentence's links with a verb between them."""
    for position, first in enumerate(links, 1):
        for second in islice(links, position, None):
            phrase = text[first.end : second.start].strip()
            if len(phrase) > LONGEST_PHRASE or BARRIER in phrase:
                break
            if contains_verb(phrase):
                yield first, phrase, second


def contains_verb(phrase: str) -> bool:
    """Whether a word can be a verb. The parse of "x phrase y" later decides whether it is one.

    >>> contains_verb("was born in"), contains_verb("and the city of")
    (True, False)
    """
    return any(map(_can_be_verb, phrase.split()))


@lru_cache(maxsize=100_000)
def _can_be_verb(word: str) -> bool:
    word = word.strip(",;:()\"'")
    return word in _MODALS or any(
        wordnet.can_be(lemma, "v") for lemma in (word, *wordnet.lemmas(word, "v"))
    )


def _read(document: Document) -> Reading:
    reading = Reading()
    names: Counter[tuple[str, str]] = Counter()
    lines = []
    for paragraph in document.paragraphs:
        for sentence, links in _linked_sentences(paragraph):
            lines.append(" ".join(WORD.findall(sentence.lower())))
            names.update((link.target, paragraph.text[link.start : link.end]) for link in links)
            if len(sentence) > LONGEST_SENTENCE:
                reading.skipped["sentence too long"] += 1
                continue
            reading.statements += [
                Statement(first.target, phrase, second.target, sentence, CONFIDENCE, reader="paper")
                for first, phrase, second in linked_phrases(paragraph.text, links)
            ]
    reading.names = [Name(entity, name, uses) for (entity, name), uses in names.items()]
    reading.text = "\n".join(lines)
    return reading


def _linked_sentences(paragraph: Paragraph) -> Iterator[tuple[str, list[Link]]]:
    links = [link for link in paragraph.links if not link.section]
    starts = [link.start for link in links]
    for start, end in sentences(paragraph):
        inside = links[bisect_left(starts, start) : bisect_left(starts, end)]
        yield paragraph.text[start:end], inside
