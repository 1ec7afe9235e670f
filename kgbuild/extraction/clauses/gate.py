"""Decide, without parsing, which sentences are worth the parser's time, and how much of each.

A logistic model, trained on the ungated extractor's own output, gives each mention's chance of
closing a statement that will be published.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from kgbuild.extraction.weights import chance
from kgbuild.language.assertion import may_qualify
from kgbuild.mentions import names
from kgbuild.mentions.mention import Kind, Mention, Sentence

MODEL = Path(__file__).with_name("gate.tsv.gz")

YIELD = 0.001
"""Statements that a sentence must promise for each of its characters."""

_SHORT = 50
"""Characters in a sentence that is too cheap to weigh."""

_WORTH_REACHING = 0.04
_NEW_CLAUSE = re.compile(
    r";|, (?:which|who|where|when|while|but|although|before|after|with|[a-z]+ing|and [a-z]{4})"
)
_DISTRIBUTES = re.compile(r"respectively|\bor\b")


def whole_sentence(sentence: Sentence) -> int:
    """No gate: all of any sentence that mentions two things."""
    if len(sentence.mentions) < 2:
        return 0
    usable = [mention for mention in sentence.mentions if mention.is_usable]
    named = any(mention.referent and mention.kind != Kind.CONCEPT for mention in usable)
    distinct = {mention.referent or mention.literal for mention in usable}
    return len(sentence.text) if named and len(distinct) > 1 else 0


def promising_part(sentence: Sentence) -> int:
    """How many of the sentence's characters to parse."""
    if len(sentence.mentions) < 2 or sentence.quoted:
        return 0
    if len(sentence.text) < _SHORT:
        return whole_sentence(sentence)
    promise, last = 0.0, 0
    for mention, features in gate_features(sentence):
        likelihood = chance(MODEL, features)
        promise += likelihood
        if likelihood > _WORTH_REACHING:
            last = mention.end
    if not last:
        return 0
    text = sentence.text
    tail = _NEW_CLAUSE.search(text, last)
    end = tail.start() if tail else len(text)
    if promise > YIELD * end and tail and _changes_head(text, last, end):
        end = len(text)
    return end if promise > YIELD * end else 0


def _changes_head(text: str, last: int, end: int) -> bool:
    """Whether the tail from `end` may qualify what came before it, and so is never cut."""
    return bool(_DISTRIBUTES.search(text, last)) or may_qualify(text[end:])


def gate_features(sentence: Sentence) -> Iterator[tuple[Mention, tuple[str, ...]]]:
    """The features of each mention that could be joined to an earlier one."""
    text = sentence.text
    first: Mention | None = None
    previous = actor = verb = joint = ""
    position = commas = 0
    for mention in sentence.mentions:
        if not mention.is_usable:
            if mention.acts:
                actor, verb = "unknown", ""
            continue
        sort = _sort(mention, text)
        words = text[position : mention.start].split()
        commas += text.count(",", position, mention.start)
        if actor and not verb:
            verb = " ".join(words[:2])
        if first and (mention.referent is not first.referent or position != first.end):
            if words and words[-1] in ("the", '"'):
                words.pop()
            near, far = "".join(words[-1:]), "".join(words[-2:-1])
            if len(words) > 1 or near not in (",", "and", "'s"):
                joint = f"{far} {near}"  # conjuncts share the first one's words
            gap = min(len(words), 9)
            yield (
                mention,
                (
                    f"a {sort} {near}",
                    f"b {joint}",
                    f"c {joint} {sort[0]}",
                    f"d {far}",
                    f"e {''.join(words[-3:-2])}",
                    f"f {sort} {previous} {gap if gap < 3 else 3}",
                    f"g {actor} {mention.acts} {sort[0]}",
                    f"h {verb}",
                    f"i {gap} {min(commas, 3)} {bool(actor)}",
                    f"j {text[mention.end : mention.end + 3]}",
                    f"k {sentence.defines} {not sentence.heading} {mention.start // 40}",
                    f"l {''.join(words[:1])} {previous[0]}",
                ),
            )
        first, previous, position = first or mention, sort, mention.end
        if mention.acts:
            actor, verb, commas = sort, "", 0


def _sort(mention: Mention, text: str) -> str:
    """Its first letter is the coarsest part of it."""
    referent, kind = mention.referent, mention.kind
    if not referent:
        return f"#{kind}"
    if kind == Kind.NAME:
        return "place" if names.is_place(referent.name) else f"?{' ' in referent.name}"
    being = "H" if referent.gender is not None else "W" if referent.work else "T"
    word = text[mention.start : mention.end] if kind == Kind.PRONOUN else kind
    return f"{being}{word}{'?' * mention.doubtful}"
