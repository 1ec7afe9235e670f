"""Nationalities and occupations, which a text seldom links, as further mentions."""

import re
from collections.abc import Iterator
from functools import lru_cache

from kgbuild.document import CONCEPTS, NAMES, entity_key
from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence

COUNTRIES = dict(entry.split("=") for entry in word_list("pairs.countries"))
_ADJECTIVE = re.compile(
    r"(?<![\w-])(?:[A-Z][a-z]+ )?[A-Z][a-z]+(?= [a-z])(?! language|(?<=American) football)"
)
_DEFINITION = re.compile(
    r"\b(?:is|was) an? (.+?)(?= (?:who|that|which|of|in|from|for|at)\b|[.;(]|$)"
)
_LISTED_NOUN = re.compile(r"(?<![\w-])(?:([a-z]+) )?([a-z-]+)(?=,| and |$)")


def with_plain_words(sentence: Sentence) -> Sentence:
    """A is a Danish poet and translator: adds Denmark, "poet" and "translator"."""
    added = [
        new
        for new in (*_countries(sentence.text), *_occupations(sentence.text))
        if not any(old.start < new.end and new.start < old.end for old in sentence.mentions)
    ]
    return sentence._replace(mentions=sorted(sentence.mentions + added, key=lambda m: m.start))


def _countries(text: str) -> Iterator[Mention]:
    """Not in "Native American", "French-born" or "American football", nor in a name."""
    for found in _ADJECTIVE.finditer(text):
        if country := COUNTRIES.get(found[0].removeprefix("The ")):
            referent = Referent(entity_key(NAMES, country), name=country)
            start = found.end() - len(found[0].removeprefix("The "))
            yield Mention(start, found.end(), Kind.CONCEPT, referent, doubtful=True)


def _occupations(text: str) -> Iterator[Mention]:
    definition = _DEFINITION.search(text)
    for found in _LISTED_NOUN.finditer(text, *definition.span(1)) if definition else ():
        if noun := next(filter(_is_occupation, (found[0], found[2])), None):
            referent = Referent(entity_key(CONCEPTS, noun), name=noun)
            yield Mention(found.end() - len(noun), found.end(), Kind.CONCEPT, referent)


@lru_cache(maxsize=1 << 14)
def _is_occupation(noun: str) -> bool:
    callings = word_list("pairs.callings")
    is_calling = any(callings.intersection(wordnet.ancestors(s)) for s in wordnet.senses(noun)[:1])
    return is_calling and noun not in word_list("pairs.no_callings")
