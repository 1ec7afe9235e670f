"""The class that a noun phrase, a category's name or an infobox's name stands for."""

import re
from collections.abc import Sequence
from functools import lru_cache

from kgbuild.classes.hierarchy import CLASSES, EXCLUSIVE
from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list

_LISTED = {noun: entry.name for entry in CLASSES.values() for noun in entry.nouns}

_TOO_WIDE = word_list("classes.too_wide")
_SYNSETS = {
    synset: entry.name
    for entry in CLASSES.values()
    for synset in entry.synsets
    if synset not in _TOO_WIDE
}

_AFTER_HEAD = re.compile(
    r" (?:of|in|from|by|for|at|to|with|on|about|who|that|which|whose|under|during|near|as"
    r"|involving|using|featuring|needing|containing|without|within|between)(?: .*)?$| \(.*?\)"
)
_PLURALS = word_list("classes.plurals")
_ONLY_IN_COMPOUNDS = word_list("classes.only_in_compounds")
_EITHER = word_list("classes.either")
_IDLE_IN_INFOBOX = re.compile(r"(?: (?:begin|main|retired|active|\d+))+$|/.*")
_IMAGINARY = word_list("classes.imaginary")
_COMPUTING, _ALSO_SOFTWARE = word_list("classes.computing"), word_list("classes.also_software")
_WORKERS, _NO_WORKERS = word_list("classes.workers"), word_list("classes.no_workers")
_WORKER_CLASSES = {name for name, entry in CLASSES.items() if entry.parent == "Person"}


def synset_class(synset: str) -> str | None:
    """The nearest class at or above a WordNet synset."""
    return next((_SYNSETS[up] for up in wordnet.ancestors(synset) if up in _SYNSETS), None)


@lru_cache(maxsize=1 << 16)
def _noun_class(noun: str) -> str | None:
    """That of its first sense. An officer or a minister is as often another kind of person."""
    first, *others = [synset_class(sense) for sense in wordnet.senses(noun)[:3]] or [None]
    rivals = [other for other in others if other != first and CLASSES.is_within(other, "Person")]
    return "Person" if len(rivals) > 1 and CLASSES.is_within(first, "Person") else first


@lru_cache(maxsize=1 << 16)
def _singular(word: str) -> str:
    if word in _LISTED or (word.endswith("ics") and wordnet.senses(word)):  # physics is no physic
        return word
    return word[:-1] if word[:-1] in _LISTED and word[-1] == "s" else wordnet.lemma(word, "n")


def _compounds(modifiers: Sequence[str], head: str) -> list[str]:
    """The longest first: "chief executive officer", "executive officer" and "officer"."""
    return [" ".join((*modifiers[-length:], head)) for length in (2, 1)] + [head]


def _head_class(words: Sequence[str]) -> str | None:
    head = _singular(words[-1])
    nouns = [*_compounds(words[:-1], head), head.rpartition("-")[2]]
    if head in _ONLY_IN_COMPOUNDS and _LISTED.keys().isdisjoint(nouns[:2]):
        return None
    for noun in nouns:
        if found := _LISTED.get(noun) or _noun_class(noun):
            if words[0] in _IMAGINARY and CLASSES[found].lineage[0] == "Person":
                return "Character"
            return found
    return None


@lru_cache(maxsize=1 << 16)
def phrase_class(phrase: str) -> str | None:
    """The class of whatever a noun phrase describes, where its head noun tells.

    >>> phrase_class("English rock band"), phrase_class("capital of Peru"), phrase_class("way")
    ('Band', 'Settlement', None)
    >>> [phrase_class(f"{kind} library") for kind in ("widget", "public", "small")]
    ['Software', 'Organisation', None]
    """
    words = _AFTER_HEAD.sub("", phrase.lower()).split()
    if words and _singular(words[-1]) in _ALSO_SOFTWARE and not _COMPUTING.isdisjoint(words[:-1]):
        return "Software"
    return _head_class(words) if words and words[-1] not in _EITHER else None


@lru_cache(maxsize=1 << 16)
def is_occupation(phrase: str) -> bool:
    """
    >>> [is_occupation(noun) for noun in ("jazz pianist", "lawyers", "widow", "vegetarian")]
    [True, True, False, False]
    """
    *modifiers, head = phrase.lower().split() or [""]
    head = _singular(head)
    if head in _NO_WORKERS:
        return False
    senses = next(filter(None, map(wordnet.senses, _compounds(modifiers, head))), ())
    above = wordnet.ancestors(senses[0]) if senses else ()
    return not _WORKERS.isdisjoint(above) or _LISTED.get(head) in _WORKER_CLASSES


def common_noun_class(noun: str) -> str:
    """The class of the idea that a common noun names. Singer is no person, and Castle no place.

    >>> [common_noun_class(noun) for noun in ("singer", "castle", "bass guitar")]
    ['Occupation', 'Concept', 'Instrument']
    """
    if not _AFTER_HEAD.search(noun) and is_occupation(noun):
        return "Occupation"
    found = phrase_class(noun)
    names_individuals = CLASSES.top(found) in (None, *EXCLUSIVE, "Character")
    return "Concept" if names_individuals or not found else found


def infobox_class(infobox: str) -> str | None:
    """
    >>> infobox_class("ship begin"), infobox_class("football biography 2")
    ('Ship', 'Athlete')
    """
    return phrase_class(_IDLE_IN_INFOBOX.sub("", infobox))


def category_class(category: str) -> str | None:
    """The class of a category's members. Only a plural head says what they are.

    >>> category_class("Films directed by Akira Kurosawa"), category_class("1947 births")
    ('Film', 'Person')
    >>> category_class("History of Leeds"), category_class("Green Bay Packers")
    (None, None)
    """
    words = _AFTER_HEAD.sub("", category).split()
    for end in range(len(words), 0, -1):
        word = words[end - 1].lower()
        if end > 1 and word != words[end - 1]:
            return None
        if word in _PLURALS or _singular(word) != word or wordnet.lemma(word, "n") != word:
            return _head_class([word.lower() for word in words[:end]])
        if not word.endswith(("ed", "en", "set", "shot", "built")):
            return None
    return None
