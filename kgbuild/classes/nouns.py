"""The class that a noun phrase, a category's name or an infobox's name stands for."""

import re
from collections.abc import Sequence
from functools import lru_cache

from kgbuild.classes.hierarchy import CLASSES
from kgbuild.language import wordnet

_LISTED = {noun: entry.name for entry in CLASSES.values() for noun in entry.nouns}

# So much lies under these synsets that it says nothing about what an article's noun means.
_TOO_WIDE = frozenset(
    "location.n.01 event.n.01 structure.n.01 work.n.02 writing.n.02 substance.n.01 "
    "station.n.01 position.n.06".split()
)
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
_PLURALS = frozenset("people sportspeople businesspeople personnel faculty series species".split())
_PERSON_OR_GROUP = frozenset(
    "artist act winner recipient inductee performer champion owner".split()
)
_EITHER = frozenset(
    "member leader partner host ally rival provider distributor distributer seller supplier "
    "client sponsor opponent competitor successor predecessor creator neighbor neighbour parent "
    "division representative subject favorite favourite release put chess spiritual "
    "classical".split()
)
"""In running text these are often said of something else than their first sense."""
_IDLE_IN_INFOBOX = re.compile(r"(?: (?:begin|main|retired|active|\d+))+$|/.*")
_IMAGINARY = frozenset("fictional mythological mythical legendary".split())


def synset_class(synset: str) -> str | None:
    """The nearest class at or above a WordNet synset."""
    return next((_SYNSETS[up] for up in wordnet.ancestors(synset) if up in _SYNSETS), None)


@lru_cache(maxsize=1 << 16)
def _noun_class(noun: str) -> str | None:
    senses = wordnet.senses(noun)
    return synset_class(senses[0]) if senses else None


@lru_cache(maxsize=1 << 16)
def _singular(word: str) -> str:
    if word in _LISTED:
        return word
    return word[:-1] if word[:-1] in _LISTED and word[-1] == "s" else wordnet.lemma(word, "n")


def _head_class(words: Sequence[str]) -> str | None:
    head = _singular(words[-1])
    nouns = [" ".join((*words[-2:-1], head)), head, head.rpartition("-")[2]]
    if head in _PERSON_OR_GROUP and nouns[0] not in _LISTED:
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
    """
    words = _AFTER_HEAD.sub("", phrase.lower()).split()
    return _head_class(words) if words and words[-1] not in _EITHER else None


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
