"""Turn what is known of a sentence into an example."""

import re
from collections.abc import Collection, Iterable, Sequence

from kgbuild.extraction.pairs.encoding import encode
from kgbuild.extraction.pairs.plain_words import with_plain_words
from kgbuild.mentions.mention import Referent, Sentence
from scripts.pairs.example import RELATIONS, Example

Known = tuple[str, str, str]
"""Two arguments' keys, and between them a relation as properties.tsv writes it."""

SYMMETRIC = frozenset("married siblingOf relativeOf borders workedWith".split())

_OWNER = re.compile(r"(?i)(?:its|their|the [a-z]+['’]s)(?= )")


def teach(
    sentence: Sentence,
    topic: Referent | None,
    known: Iterable[Known],
    complete: Collection[str] | None = (),
    unsure: Iterable[Sequence[str]] = (),
) -> Example | None:
    encoded = encode(with_plain_words(sentence), topic)
    keys = dict.fromkeys(argument.key for argument in encoded.arguments)
    numbers = {key: number for number, key in enumerate(keys)}
    facts = [
        choices
        for subject, relation, object_ in known
        if subject != object_ and subject in numbers and object_ in numbers
        for choices in _facts(numbers[subject], relation, numbers[object_])
    ]
    if len(numbers) < 2 or not (facts or complete is None or complete):
        return None
    return Example(
        encoded.pieces,
        encoded.marks,
        encoded.flags,
        [(numbers[key], first, end) for key, first, end, _ in encoded.arguments],
        facts,
        None if complete is None else sorted(map(RELATIONS.index, complete)),
        [(numbers[a], numbers[b]) for a, b in unsure if a in numbers and b in numbers],
    )


def relation_names(written: str) -> list[str]:
    return written.replace("^", "").split("|")


def _facts(subject: int, written: str, object_: int) -> list[list[tuple[int, int, int]]]:
    if written in SYMMETRIC:
        relation = RELATIONS.index(written)
        return [[(subject, object_, relation)], [(object_, subject, relation)]]
    return [
        [
            (object_, subject, RELATIONS.index(name[1:]))
            if name.startswith("^")
            else (subject, object_, RELATIONS.index(name))
            for name in written.split("|")
        ]
    ]


def without_topic(sentence: Sentence, topic: Referent | None) -> Sentence | None:
    """The same facts with the topic unsaid: "The band's lineup" becomes "The lineup"."""
    own = [m for m in sentence.mentions if m.referent and topic and m.referent.key == topic.key]
    if len(own) != 1 or not topic or topic.gender is not None:
        return None
    [mention] = own
    owner = _OWNER.match(sentence.text, mention.start)
    if not owner or owner.end() < mention.end:
        return None
    text = (
        sentence.text[: mention.start] + "the".ljust(len(owner[0])) + sentence.text[owner.end() :]
    )
    return sentence._replace(text=text, mentions=[m for m in sentence.mentions if m is not mention])
