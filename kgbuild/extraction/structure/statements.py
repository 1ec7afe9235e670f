"""A value as a statement, with the tense and the doubt that the words around it give."""

import re
from functools import lru_cache
from typing import NamedTuple

from kgbuild.document import BARRIER
from kgbuild.extraction.statement import Origin, Statement
from kgbuild.extraction.structure.values.times import When
from kgbuild.language.word_lists import word_list

DOUBTFUL = 0.6
"""Kept only if another reader agrees."""

_DOUBTS = word_list("fields.doubts") | {"?"}
_PAST = word_list("fields.past")
_WORD = re.compile(r"[a-z]+|\?")
_LONGEST_EVIDENCE = 400
_LONGEST_QUALIFIER = 120


class Value(NamedTuple):
    phrase: str
    object: str
    confidence: float
    datatype: str | None = None
    unit: str = ""
    note: str = ""
    when: When | None = None
    words: str = ""
    """Those around the value, which may say that it is past or doubtful."""


class Source(NamedTuple):
    """Where values were read."""

    origin: Origin
    subject: str
    shown: str
    """The field, item or row."""
    context: str = ""
    """The words of the headings or labels above it."""
    has_ended: bool = False
    """The subject is no more."""
    confidence: float = 1.0
    """The most that its values deserve."""


def statement(source: Source, value: Value, relation: str | None = None) -> Statement:
    is_doubted = not _DOUBTS.isdisjoint(_words(source.context) | _words(value.words))
    when = value.when
    note = value.note and shown(value.note, _LONGEST_QUALIFIER)
    return Statement(
        source.subject,
        "" if relation else value.phrase,
        value.object,
        shown(source.shown, _LONGEST_EVIDENCE),
        DOUBTFUL if is_doubted else min(value.confidence, source.confidence),
        value.datatype,
        tense=tense(source, value),
        time=when and when.since.value,
        until=when and when.until and when.until.value,
        origin=source.origin,
        reader="structure",
        relation=relation,
        qualifier=note or None,
        unit=value.unit or None,
    )


def tense(source: Source, value: Value) -> str | None:
    """None where the page does not say whether it still holds."""
    if value.datatype:
        return None
    words = _words(source.context) | _words(value.phrase) | _words(value.words)
    when = value.when
    if source.has_ended or not _PAST.isdisjoint(words) or "until" in words:
        return "past"
    if "current" in words or "currently" in words or (when and when.is_open):
        return "present"
    return "past" if when and when.until else None


@lru_cache(maxsize=1_000)
def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.lower()))


def shown(text: str, limit: int) -> str:
    if len(text) <= limit and BARRIER not in text:
        return text
    text = " ".join(text[: limit + 1].replace(f"{BARRIER} ", "; ").replace(BARRIER, "").split())
    return text.strip("; ") if len(text) <= limit else f"{text[: limit - 1]}…"
