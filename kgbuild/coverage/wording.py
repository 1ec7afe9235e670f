"""Whether a relational phrase and a property's label say the same, and which way round."""

import re
from functools import lru_cache
from typing import NamedTuple

from kgbuild.language import wordnet
from kgbuild.language.word_lists import DETERMINERS, PREPOSITIONS, words

_IDLE = DETERMINERS | words("is are was were be been also s")
_HAVING = words("has have had")
_TIMES = words("date year time")
_SETTINGS = _TIMES | words("place location")
"""They turn an event's noun into its verb with "in": a birth place is where one was born."""
_VERBS = {"birth": "bear", "death": "die", "burial": "bury", "formation": "form"}


class Sense(NamedTuple):
    """The subject `key` the object; or, where `turned`, the object `key` the subject."""

    key: str
    turned: bool


def split_words(text: str) -> list[str]:
    """
    >>> split_words("wasBornIn"), split_words("date_of_birth")
    (['was', 'born', 'in'], ['date', 'of', 'birth'])
    """
    return re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).lower())


@lru_cache(maxsize=1 << 16)
def senses(text: str) -> frozenset[Sense]:
    """Normal forms that the wordings of one relation have in common.

    >>> senses("was directed by") <= senses("director")
    True
    >>> senses("was born at") <= senses("birthPlace")
    True
    >>> senses("wasBornOnDate") <= senses("date of birth")
    True
    >>> [(key, turned)] = senses("is the capital of")
    >>> senses("hasCapital") == {(key, not turned)}
    True
    """
    parts = [word for word in split_words(text) if word not in _IDLE]
    having = bool(parts) and parts[0] in _HAVING
    parts = parts[having:]
    if not parts:
        return frozenset()
    if parts[-2:] == ["on", "date"]:  # YAGO's wasBornOnDate
        parts.pop()
    *before, last = parts
    if before and last == "of":
        return _of_noun(before, turned=having)
    if before and last == "by":
        return frozenset({Sense(_verb_key(before), turned=True)})
    if last in PREPOSITIONS or (_is_verb_form(parts[0]) and last not in _SETTINGS):
        plural = _of_noun(parts, turned=True) if last.endswith("s") and not before else ()
        return frozenset({Sense(_verb_key(parts), turned=False), *plural})
    return _of_noun(parts, turned=True)


@lru_cache(maxsize=1 << 16)
def roots(text: str) -> frozenset[str]:
    """The content words with their lemmas and verbs, for a looser comparison."""
    content = set(split_words(text)) - _IDLE - _HAVING - PREPOSITIONS
    return frozenset(
        root
        for word in content
        for root in (wordnet.lemma(word, "n"), *wordnet.lemmas(word, "v")[:1], *_verbs(word))
    )


def _of_noun(parts: list[str], *, turned: bool) -> frozenset[Sense]:
    nouns = [wordnet.lemma(word, "n") for word in parts if word != "of"]
    found = {Sense(" ".join([*nouns, "of"]), turned)}
    if len(nouns) == 1 and nouns[0].endswith(("er", "or")):
        agents = (verb for verb in _verbs(nouns[0]) if len(verb) < len(nouns[0]))
        found.update(Sense(verb, turned) for verb in agents)
    events = [noun for noun in nouns if noun not in _SETTINGS]
    if len(nouns) == 2 and len(events) == 1:
        endings = ("in",) if _TIMES.isdisjoint(nouns) else ("in", "on")
        found.update(
            Sense(f"{verb} {ending}", not turned)
            for verb in _verbs(events[0])
            for ending in endings
        )
    return frozenset(found)


def _verbs(noun: str) -> tuple[str, ...]:
    if noun in _VERBS:
        return (_VERBS[noun],)
    return wordnet.lemmas(noun, "v")[:1] if noun.endswith("ing") else wordnet.derived(noun, "n")


def _verb_key(parts: list[str]) -> str:
    first, *rest = parts
    return " ".join([wordnet.lemma(first, "v"), *("in" if word == "at" else word for word in rest)])


def _is_verb_form(word: str) -> bool:
    return wordnet.lemma(word, "v") != word
