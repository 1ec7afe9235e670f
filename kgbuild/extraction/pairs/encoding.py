"""A sentence as the network sees it: the topic, then the words, with each mention marked.

Time goes by the piece, so names are cut short, a date is one piece, and what follows the last
mention is dropped.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from kgbuild.document import key_title
from kgbuild.extraction.pairs.pieces import SEPARATOR, START, WORD, text_pieces, word_pieces
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence

MOST_PIECES = 120
MOST_ARGUMENTS = 24

_TRAILING_PIECES = 7
_NAME_WORDS = 4

_MARKS = {
    Kind.LINK: 1,
    Kind.BOLD: 1,
    Kind.REPEAT: 1,
    Kind.ACRONYM: 1,
    Kind.PARTIAL: 2,
    Kind.ADDRESS: 2,
    Kind.PIPED: 3,
    Kind.CONCEPT: 4,
    Kind.DESCRIPTION: 5,
    Kind.PRONOUN: 6,
    Kind.NAME: 7,
    Kind.DATE: 8,
    Kind.AMOUNT: 9,
}
_TITLE, _HEADER = 10, 11
_PLAIN, _FIRST, _TOPIC, _DOUBTFUL = 0, 1, 2, 4
"""Flags on a piece. The first of a mention's pieces parts it from its neighbour."""

_GENDERS = {"m": "man", "f": "woman", "": "person"}


class Argument(NamedTuple):
    """The pieces `first:end`, which may be one end of a relation."""

    key: str
    """An entity's key, or a date's value."""
    first: int
    end: int
    mention: Mention | None
    """None for the document's topic, where the sentence does not mention it."""


@dataclass(slots=True)
class Encoded:
    pieces: list[int] = field(default_factory=list)
    marks: list[int] = field(default_factory=list)
    """The kind of the mention that each piece is in, or 0."""
    flags: list[int] = field(default_factory=list)
    arguments: list[Argument] = field(default_factory=list)

    def add(self, pieces: list[int], mark: int = 0, flags: int = _PLAIN) -> None:
        self.pieces += pieces
        self.marks += [mark] * len(pieces)
        self.flags += [flags | (_FIRST if mark and not n else _PLAIN) for n in range(len(pieces))]


def argument_key(mention: Mention) -> str | None:
    """None for a mention that the reader relates to nothing: an amount, or an obscure name."""
    if mention.referent:
        return mention.referent.key if mention.is_usable else None
    return mention.literal.value if mention.literal and mention.literal.is_time else None


def encode(sentence: Sentence, topic: Referent | None) -> Encoded:
    encoded = Encoded()
    encoded.add([START])
    if topic:
        encoded.add(_topic_pieces(topic), _HEADER, _TOPIC)
        if not any(argument_key(mention) == topic.key for mention in sentence.mentions):
            encoded.arguments.append(Argument(topic.key, 1, len(encoded.pieces), None))
        encoded.add([SEPARATOR])
    position = 0
    for mention in sentence.mentions:
        encoded.add(text_pieces(sentence.text[position : mention.start]))
        position = mention.end
        if len(encoded.pieces) > MOST_PIECES or len(encoded.arguments) == MOST_ARGUMENTS:
            break
        _add_mention(encoded, mention, sentence.text[mention.start : mention.end], topic)
    else:
        encoded.add(text_pieces(sentence.text[position:]))
    end = _TRAILING_PIECES + (encoded.arguments[-1].end if encoded.arguments else 0)
    del encoded.pieces[end:], encoded.marks[end:], encoded.flags[end:]
    return encoded


def _add_mention(encoded: Encoded, mention: Mention, text: str, topic: Referent | None) -> None:
    referent, first = mention.referent, len(encoded.pieces)
    is_topic = bool(referent and topic and referent.key == topic.key)
    flags = (_TOPIC if is_topic else _PLAIN) | (_DOUBTFUL if mention.doubtful else _PLAIN)
    words = WORD.findall(text)
    shown = [max(words, key=_is_year)] if mention.kind is Kind.DATE else words
    encoded.add(_name_pieces(shown), _MARKS.get(mention.kind, _MARKS[Kind.NAME]), flags)
    if referent and not is_topic and mention.kind in (Kind.PIPED, Kind.CONCEPT, Kind.PRONOUN):
        encoded.add(_title_pieces(referent, text), _TITLE)
    if key := argument_key(mention):
        encoded.arguments.append(Argument(key, first, len(encoded.pieces), mention))


def _is_year(word: str) -> bool:
    return word.isdigit() and len(word) > 2


def _name_pieces(words: list[str]) -> list[int]:
    """A name's ends say what it is: "University of", "Football Club"."""
    if len(words) == 1:
        return list(word_pieces(words[0]))
    if len(words) > _NAME_WORDS:
        words = words[: _NAME_WORDS // 2] + words[-_NAME_WORDS // 2 :]
    return [word_pieces(word)[0] for word in words] or [SEPARATOR]


def _title_pieces(referent: Referent, text: str) -> list[int]:
    """What a link's target adds to its text: "cricket team" in [[Kent cricket team|Kent]]."""
    shown = text.lower()
    words = WORD.findall((referent.name or key_title(referent.key)).lower())
    hidden = [word for word in words if word.isalnum() and word[:5] not in shown]
    return [word_pieces(word)[0] for word in hidden[-2:]]


def _topic_pieces(topic: Referent) -> list[int]:
    """The end of its name, and what it is: "pink floyd band"."""
    name = (topic.name or key_title(topic.key)).partition(" (")[0].lower()
    words = [word for word in WORD.findall(name) if word.isalnum()][-2:]
    nouns = (
        sorted(topic.nouns.difference(words)) if topic.gender is None else [_GENDERS[topic.gender]]
    )
    return _name_pieces([*words, *nouns[:1]])
