"""The frames of English text, as words rather than as positions in a tree."""

import textwrap
from collections.abc import Iterable, Iterator
from itertools import tee
from typing import Any, NamedTuple

from kgbuild.document import Paragraph
from kgbuild.errors import ModelError
from kgbuild.language import tokens
from kgbuild.roles.labeller import Labeller, english
from kgbuild.roles.parsing import parse_sentences
from kgbuild.roles.propbank import Rolesets, role_name
from kgbuild.roles.sentence import Frame, Sentence
from kgbuild.sources.formats.text import paragraphs

LONGEST_SENTENCE = 1_500
"""In characters. The work on a sentence grows with the square of its length."""

_LOOSE_ENDS = frozenset(", . ; : ! ? - -- – — and but or".split())


class Phrase(NamedTuple):
    """An argument. Offsets are in characters, from the start of the sentence."""

    label: str
    role: str
    text: str
    head: str
    start: int
    end: int


class TextFrame(NamedTuple):
    predicate: str
    sense: str
    start: int
    end: int
    arguments: tuple[Phrase, ...]


class Labelled(NamedTuple):
    sentence: str
    frames: tuple[TextFrame, ...]

    def as_json(self) -> dict[str, Any]:
        frames = [
            frame._asdict() | {"arguments": [phrase._asdict() for phrase in frame.arguments]}
            for frame in self.frames
        ]
        return {"sentence": self.sentence, "frames": frames}


def label_text(
    text: str, labeller: Labeller | None = None, rolesets: Rolesets | None = None
) -> list[Labelled]:
    """The sentences of a text with their frames."""
    return list(label_paragraphs(paragraphs(text), labeller or english(), rolesets))


def label_paragraphs(
    paragraphs: Iterable[Paragraph], labeller: Labeller, rolesets: Rolesets | None = None
) -> Iterator[Labelled]:
    if not labeller.spacy_trees:
        raise ModelError("This model needs parsed sentences; give it a CoNLL file with --trees")
    texts, copies = tee(
        piece
        for paragraph in paragraphs
        for start, end in tokens.sentences(paragraph)
        for piece in textwrap.wrap(paragraph.text[start:end], LONGEST_SENTENCE)
    )
    for text, sentence in zip(texts, labeller.label(parse_sentences(copies)), strict=True):
        yield worded(text, sentence, rolesets)


def label_trees(
    trees: Iterable[Sentence], labeller: Labeller, rolesets: Rolesets | None = None
) -> Iterator[Labelled]:
    """Label sentences that a corpus file has parsed. Their words are set apart by spaces."""
    for sentence in labeller.label(labeller.own_trees(trees)):
        start, words = 0, []
        for word in sentence.words:
            words.append(word._replace(start=start))
            start += len(word.form) + 1
        text = " ".join(word.form for word in words)
        yield worded(text, Sentence(tuple(words), sentence.frames), rolesets)


def worded(text: str, sentence: Sentence, rolesets: Rolesets | None) -> Labelled:
    frames = []
    for frame in sentence.frames:
        phrases = []
        for label, head in frame.arguments:
            start, end = span(sentence, frame, head)
            name = role_name(label, frame.sense, rolesets)
            form = sentence.words[head].form
            phrases.append(Phrase(label, name, text[start:end], form, start, end))
        word = sentence.words[frame.predicate]
        frames.append(TextFrame(word.form, frame.sense, word.start, word.end, tuple(phrases)))
    return Labelled(text, tuple(frames))


def span(sentence: Sentence, frame: Frame, head: int) -> tuple[int, int]:
    """The characters of an argument: the unbroken run of its words around its head."""
    words, extent = sentence.words, set(sentence.extent(frame, head))
    first = last = head
    while first - 1 in extent:
        first -= 1
    while last + 1 in extent:
        last += 1
    while first < head and words[first].form in _LOOSE_ENDS:
        first += 1
    while last > head and words[last].form in _LOOSE_ENDS:
        last -= 1
    return words[first].start, words[last].end
