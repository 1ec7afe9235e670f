"""Phrase normalisation: what is left of a phrase without its articles, inflection and voice."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kgbuild.language import wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS, PREPOSITIONS, word_list

ARTICLES = word_list("relations.articles")
APPOINTED = word_list("relations.appointed")
NEGATIONS = word_list("relations.negations")
CHANGES_THE_KIND = word_list("relations.changes_the_kind")
RANKS = word_list("relations.ranks")

_COPULAS = word_list("relations.copulas")
_ENDED = word_list("relations.ended")
_IDLE = ARTICLES | word_list("relations.idle")
_IDLE_BEFORE_A_NOUN = word_list("relations.idle_before_a_noun")
_SAME_IN_THE_PAST = word_list("relations.same_in_the_past")
_PRESENT_IN_ED = word_list("relations.present_in_ed")
_BY_IS_NO_AGENT = word_list("relations.by_is_no_agent")
_MANNERS = word_list("relations.manners")
_FIRST_OR_LAST = word_list("relations.first_or_last")
_KINDS_OF_PLACE, _PARTS = word_list("relations.kinds_of_place"), word_list("relations.parts")
_HEADS = word_list("relations.heads")
_LEAVING = word_list("relations.leaving")
_UNCHANGING = word_list("relations.unchanging_plurals")
_BEARING = re.compile(r"\b(north|south)[ -](east|west)")
_SPELLINGS = dict(pair.split("=") for pair in word_list("relations.spellings"))


class Wording(NamedTuple):
    words: tuple[str, ...]
    """The verb's lemma, then the rest."""
    past: bool
    passive: bool
    """The phrase has an agent, and the words are those of the active voice."""


@lru_cache(maxsize=1 << 14)
def normalise(phrase: str) -> Wording:
    """
    >>> normalise("was founded by")
    Wording(words=('found',), past=True, passive=True)
    >>> normalise("is a former member of") == normalise("were members of")
    True
    >>> normalise("served as the mayor of").words
    ('be', 'mayor', 'of')
    """
    written = _BEARING.sub(r"\1\2", phrase.lower().replace("ex-", "ex ")).split()
    ended = not _ENDED.isdisjoint(written)
    kept = list(_without_idle_words(written)) or [phrase]
    if len(kept) > 1 and kept[0] in ("has", "have", "had") and _is_perfect(written):
        kept, ended = kept[1:], True
    adverbs = [kept.pop(0)] if len(kept) > 1 and _is_adverb(kept[0]) else []
    verb, past = _verb(kept[0])
    rest, passive = kept[1:], False
    if verb == "be" and len(rest) > 1 and rest[-1] == "by" and all(map(_is_adverb, rest[:-2])):
        active = _verb(rest[-2])[0]
        has_article = not ARTICLES.isdisjoint(written)
        if is_participle(rest[-2]) and active not in _BY_IS_NO_AGENT and not has_article:
            verb, adverbs, rest, passive = active, adverbs + rest[:-2], [], True
    if verb in ("serve", "work") and rest[:1] == ["as"] and rest[-1] in PREPOSITIONS - {"as"}:
        verb, rest = "be", rest[1:]
    if verb == "be" and len(rest) > 3 and rest[0] in APPOINTED and rest[1] == "as":
        del rest[1]
    if verb in ("be", "become") and rest[:2] == ["one", "of"] and len(rest) > 3:
        rest = rest[2:]
    return Wording(
        (_SPELLINGS.get(verb, verb), *adverbs, *map(singular, rest)), past or ended, passive
    )


def in_value(wording: Wording, value: str) -> Wording:
    """What happened in a year happened on a date."""
    *words, last = wording.words
    return wording._replace(words=(*words, "on")) if value == "date" and last == "in" else wording


def generalisations(wording: Wording) -> Iterator[Wording]:
    """Wordings that follow from this one because they lack a modifier, the nearest first.

    >>> [" ".join(g.words) for g in generalisations(normalise("is the lead guitarist of"))]
    ['be guitarist of']
    >>> list(generalisations(normalise("is the vice president of")))
    []
    """
    verb, *rest = wording.words
    if verb.startswith("co-"):
        yield wording._replace(words=(verb[3:], *rest))
    is_office = len(rest) > 1 and rest[-1] in PREPOSITIONS and rest[0] not in PREPOSITIONS
    if verb in ("become", "remain") and wording.past and is_office:
        yield wording._replace(words=("be", *rest))
    left = rest[1:] if rest[:1] == ["down"] else rest
    if verb in _LEAVING and wording.past and left[:1] == ["as"] and left[-1] in ("of", "at"):
        yield wording._replace(words=("be", *left[1:]))
    if rest and rest[0] in _MANNERS:
        yield wording._replace(words=(verb, *rest[1:]))
    if _ends_in_its_object(rest):
        yield wording._replace(words=(verb, *rest[:-2]))
    if not _FIRST_OR_LAST.isdisjoint(wording.words):
        return
    for start, end in noun_runs(wording.words):
        run = wording.words[start:end]
        if not wordnet.can_be(run[-1], "n") or is_participle(run[-1]):
            continue
        for cut in range(1, len(run)):
            if not _only_narrows(run[cut - 1], run[-1]):
                break
            yield wording._replace(words=(*wording.words[:start], *wording.words[start + cut :]))


def is_participle(word: str) -> bool:
    """
    >>> [is_participle(word) for word in ("co-written", "set", "based", "album", "playing")]
    [True, True, True, False, False]
    """
    return word not in FUNCTION_WORDS and _verb(word)[1]


def noun_runs(wording: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch after the verb that has no preposition."""
    start = 1
    for end, word in enumerate((*wording, "of")):
        if end and word in PREPOSITIONS:
            if start < end:
                yield start, end
            start = end + 1


@lru_cache(maxsize=1 << 16)
def _verb(form: str) -> tuple[str, bool]:
    """Its lemma, and whether it is a past form."""
    if form in _COPULAS:
        return "be", form in ("was", "were", "been")
    prefix, hyphen, base = form.rpartition("-")
    lemma = "have" if base == "has" else wordnet.lemma(base, "v")
    if base.endswith("ing"):
        return form, False
    inflected = lemma != base and not base.endswith("s")
    past = (
        inflected
        or base in _SAME_IN_THE_PAST
        or (base.endswith("ed") and base not in _PRESENT_IN_ED)
    )
    return prefix + hyphen + lemma, past


def _without_idle_words(written: list[str]) -> Iterator[str]:
    """ "Is popular in" needs its adjective, and "is a" its article."""
    for place, (word, following) in enumerate(pairwise([*written, ""])):
        if word in ("a", "an") and not following:
            yield "a"
        elif word in _IDLE_BEFORE_A_NOUN:
            if not place or not following or following in FUNCTION_WORDS:
                yield word
        elif word not in _IDLE and word not in _ENDED:
            yield word


def _ends_in_its_object(words: list[str]) -> bool:
    """ "Moved to the town of" and "fought in the north of", but not "lies to the north of"."""
    preposition, noun, last = ["", "", "", *words][-3:]
    is_part = preposition in ("in", "within") and noun in _PARTS
    return last == "of" and preposition in PREPOSITIONS and (noun in _KINDS_OF_PLACE or is_part)


def _only_narrows(modifier: str, head: str) -> bool:
    """Who was appointed mayor was mayor; who was nominated mayor may not have been."""
    if is_participle(modifier):
        return modifier in APPOINTED
    if head in _HEADS and modifier not in RANKS:
        return False
    return not any(modifier in kind for kind in (CHANGES_THE_KIND, NEGATIONS, FUNCTION_WORDS))


def _is_perfect(written: list[str]) -> bool:
    """ "Has won", but not "has a hit with"."""
    following = next((w for w in written[1:] if w in ARTICLES or w not in _IDLE | _ENDED), "")
    return following == "been" or is_participle(following)


def _is_adverb(word: str) -> bool:
    return word.endswith("ly") and wordnet.can_be(word, "r")


@lru_cache(maxsize=1 << 16)
def singular(word: str) -> str:
    """In American spelling.

    >>> singular("honours"), singular("series")
    ('honor', 'series')
    """
    plural = word.endswith("s") and word not in FUNCTION_WORDS and word not in _UNCHANGING
    lemma = wordnet.lemma(word, "n") if plural else word
    return _SPELLINGS.get(lemma, lemma)
