"""Guesses at a sentence's grammar from the words next to a mention, made before any parse."""

import re
from functools import lru_cache

from kgbuild.language import wordnet
from kgbuild.language.word_lists import (
    ADVERBS,
    AUXILIARIES,
    FUNCTION_WORDS,
    PREPOSITIONS,
    word_list,
)
from kgbuild.mentions.names import noun_gender

_ADVERB = "|".join(sorted(ADVERBS))
_VERB_AFTER = re.compile(
    rf"(?: ?\([^()]{{0,200}}\))?(?: ?, [^,]{{1,120}},(?: [A-Z][\w ]{{1,30}},)??)?"
    rf"(?: (?:{_ADVERB}|\w+ly)\b,?)* ([a-z-]+)"
)
_LABEL = rf"(?:[a-z-]+ )?(?:{'|'.join(sorted(word_list('mentions.labels')))})"
_CLAUSE_START = re.compile(
    rf"(?:^\W*|[,;:] |\d |^\w+ )(?:[Tt]he (?:{_LABEL} )?)?(?:[A-Z][\w.]* )*$"
)
_STRANGER = re.compile(
    r"(?:[^,]{0,60}, )??(?:[Tt]he|[Aa]n?|[Hh]is|[Hh]er|[Tt]heir|One|Another|[A-Z]\w+['’]s)"
    r"((?: [\w-]+){1,3})"
)
_DESCRIBES_PRONOUN = re.compile(r"(?:The|An?) (?:(?! (?:was|is|had|\w+ed) )[^;]){1,120}?, s?he ")
"""The son of a miner, he left school early."""
_UNCHANGED_PASTS = word_list("mentions.unchanged_pasts")
_SUBORDINATORS = word_list("mentions.subordinators")
_GOVERNED = (" of ", " in ", " of the ", " to ", " by ", " in the ", " with ", " at ", " from ")
"""The commonest cases, which spare the search for a verb."""
_BEFORE_CAPITAL = re.compile(r"(?!I )\w+ [A-Z]")
_NEXT = re.compile(r" ?([\w-]+|\S|)")


def word_before(text: str, start: int) -> str:
    """The word before `start`, passing over "the", in lower case."""
    before = text[max(0, start - 24) : start].lower()
    return before.removesuffix(" the ").rstrip().rpartition(" ")[2] if before[-1:] == " " else ""


def follows_name(text: str, start: int) -> bool:
    """Whether a capitalised word other than the sentence's "The" comes just before `start`."""
    word = text[max(0, start - 24) : max(0, start - 1)].rpartition(" ")[2]
    return word[:1].isupper() and word[-1] != "," and word.lower() not in FUNCTION_WORDS - {"us"}


def is_own_word(text: str, start: int) -> bool:
    """Whether a small word has a capital that opens no sentence: "directed The Birds"."""
    if not _BEFORE_CAPITAL.match(text, start):
        return False
    within = text[max(0, start - 2) : start]
    inside = within == ", " or (within[:1].islower() and within[1:] == " ")
    return inside or text.startswith("First ", start)


def word_after(text: str, end: int) -> str:
    found = _NEXT.match(text, end)
    return found[1] if found else ""


@lru_cache(maxsize=1 << 16)
def is_finite_verb(word: str) -> bool:
    """Whether the word can be a verb in the past tense or the third person."""
    if word in AUXILIARIES or word.endswith("ed"):
        return True
    inflected = wordnet.lemma(word.rpartition("-")[2], "v") != word.rpartition("-")[2]
    return (inflected and not word.endswith("ing")) or word in _UNCHANGED_PASTS


def acts(text: str, start: int, end: int) -> bool:
    """Whether a verb follows and no preposition governs the span: "Smith, a poet, later left"."""
    if text.endswith(_GOVERNED, 0, start):
        return False
    verb = _VERB_AFTER.match(text, end)
    if not verb or not is_finite_verb(verb[1]):
        return False
    before = word_before(text, start)
    return before not in PREPOSITIONS or before in _SUBORDINATORS


def opens_clause(text: str, start: int) -> bool:
    """Whether only an introduction, such as "In 1990, ", stands before `start`."""
    found = _CLAUSE_START.search(text, max(0, start - 40), start)
    if not found or found.start() > 0:
        return bool(found)
    first = text[:start].partition(" ")[0].lower()
    return first not in FUNCTION_WORDS or first in ADVERBS or first == "the"


def stranger(text: str) -> tuple[int, str] | None:
    """The end and the gender of a nameless person who is the sentence's subject.

    >>> stranger("In 1990, his elder brother died.")
    (26, 'm')
    """
    found = _STRANGER.match(text)
    if not found or _DESCRIBES_PRONOUN.match(text):
        return None
    end = found.start(1)
    for word in found[1].split():
        end += len(word) + 1
        if word in FUNCTION_WORDS:
            break
        gender = noun_gender(word.lower())
        if gender is not None and (acts(text, 0, end) or word_after(text, end) in (",", "of")):
            return end, gender
    return None


def is_object_pronoun(text: str, start: int, end: int) -> bool:
    """Tells "married her in May" from "married her cousin", and "sold it" from "it sold"."""
    pronoun = text[start:end]
    if pronoun == "her":
        following = word_after(text, end)
        return not following[:1].isalnum() or following in FUNCTION_WORDS - {"first", "later"}
    return pronoun in ("him", "them") or (pronoun == "it" and not acts(text, start, end))
