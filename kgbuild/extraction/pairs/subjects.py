"""What a sentence may be about without naming it, by which a pair reaches across sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Referent, Sentence

_OPENING = len('The "')
_REACH = 4
"""Sentences for which a subject stays in mind."""


class Passage(NamedTuple):
    document: Mentions
    sentence: Sentence
    subject: Referent | None
    """The document's topic, or else what an earlier sentence spoke of."""


def passages(document: Mentions) -> Iterator[Passage]:
    """In "A is a song. The video shows B. It was written by C", both later ones may be about A."""
    earlier, age = None, 0
    for sentence in document.sentences:
        own = None if document.topic else _named_subject(sentence)
        carried = earlier if not own and age < _REACH else None
        yield Passage(document, sentence, document.topic or carried)
        earlier, age = (own, 0) if own else (earlier, age + 1)


def _named_subject(sentence: Sentence) -> Referent | None:
    leading = (m for m in sentence.mentions if m.is_usable and (m.start <= _OPENING or m.acts))
    return next((mention.referent for mention in leading if mention.referent), None)
