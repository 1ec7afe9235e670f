"""Phrase normalisation: what is left of a phrase without its articles, inflection and voice."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kgbuild.language import wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS, PREPOSITIONS, words

ARTICLES = words("a an the")
APPOINTED = words("appointed elected re-elected reelected named hired made crowned")

_COPULAS = words("is are was were be been")
_ENDED = words("former formerly previously once ex onetime one-time erstwhile")
_IDLE = ARTICLES | words(
    """also then later now currently still subsequently eventually soon again officially
    successfully his her its their"""
)
_IDLE_BEFORE_A_NOUN = words(
    """own several various many numerous famous notable prominent well-known renowned popular
    important small large tiny current longtime long-time"""
)
_SAME_IN_THE_PAST = words("beat bet broadcast cast cost cut hit let put quit read set split spread")
_PRESENT_IN_ED = words("succeed proceed exceed need feed breed speed embed")
_BY_IS_NO_AGENT = words("bear know locate situate")
_MANNERS = words("jointly posthumously narrowly heavily strongly briefly directly primarily mainly")
_FIRST_OR_LAST = words("debut begin start complete finish end")
"""A major league debut need not be a debut, nor does finishing school finish an education."""
_NEGATIONS = words("not never no longer")
_CHANGES_THE_KIND = words(
    """vice deputy assistant associate acting interim honorary half step foster adoptive adopted
    great grand lieutenant shadow future fictional alleged potential possible unofficial guest
    touring session stand-in substitute replacement caretaker tribute cover parody sister parent
    prime secretary general under non would-be prospective visiting emeritus executive board
    business tour road stage team fan music"""
)
"""A vice president is no president."""
_SPELLINGS = {
    "amongst": "among",
    "towards": "toward",
    "centre": "center",
    "neighbour": "neighbor",
    "neighbourhood": "neighborhood",
    "organise": "organize",
    "organised": "organized",
    "recognise": "recognize",
    "recognised": "recognized",
    "specialise": "specialize",
    "baptised": "baptized",
    "programme": "program",
    "honour": "honor",
    "cofounder": "co-founder",
    **{f"{a}-{b}": a + b for a in ("north", "south") for b in ("east", "west")},
}


class Wording(NamedTuple):
    words: tuple[str, ...]
    """The verb's lemma, then the rest."""
    past: bool
    passive: bool
    """The phrase has an agent, and the words are those of the active voice."""


@lru_cache(maxsize=1 << 10)
def normalise(phrase: str) -> Wording:
    """
    >>> normalise("was founded by")
    Wording(words=('found',), past=True, passive=True)
    >>> normalise("is a former member of") == normalise("were members of")
    True
    >>> normalise("served as the mayor of").words
    ('be', 'mayor', 'of')
    """
    written = phrase.lower().replace("ex-", "ex ").split()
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
    if verb == "be" and rest[:2] == ["one", "of"] and len(rest) > 3:
        rest = rest[2:]
    spelled = (_SPELLINGS.get(word, word) for word in (verb, *adverbs, *map(_singular, rest)))
    return Wording(tuple(spelled), past or ended, passive)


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
    if verb == "become" and wording.past and is_office:
        yield wording._replace(words=("be", *rest))
    if rest and rest[0] in _MANNERS:
        yield wording._replace(words=(verb, *rest[1:]))
    if not _FIRST_OR_LAST.isdisjoint(wording.words):
        return
    for start, end in noun_runs(wording.words):
        run = wording.words[start:end]
        if not wordnet.can_be(run[-1], "n") or is_participle(run[-1]):
            continue
        for cut in range(1, len(run)):
            if not _only_narrows(run[cut - 1]):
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


def _only_narrows(modifier: str) -> bool:
    """Who was appointed mayor was mayor; who was nominated mayor may not have been."""
    if is_participle(modifier):
        return modifier in APPOINTED
    return not any(modifier in kind for kind in (_CHANGES_THE_KIND, _NEGATIONS, FUNCTION_WORDS))


def _is_perfect(written: list[str]) -> bool:
    """ "Has won", but not "has a hit with"."""
    following = next((w for w in written[1:] if w in ARTICLES or w not in _IDLE | _ENDED), "")
    return following == "been" or is_participle(following)


def _is_adverb(word: str) -> bool:
    return word.endswith("ly") and wordnet.can_be(word, "r")


@lru_cache(maxsize=1 << 16)
def _singular(word: str) -> str:
    plural = word.endswith("s") and word not in FUNCTION_WORDS and word not in ("species", "series")
    return wordnet.lemma(word, "n") if plural else word
