"""Text that is not parsed with a sentence and yet may take it back: asides, tails, neighbours."""

import re

from kgbuild.language import wordnet
from kgbuild.language.assertion.modes import ADVERB_MODES, MODIFIER_MODES, VERB_MODES, Mode
from kgbuild.language.assertion.settings import CONDITIONS
from kgbuild.language.word_lists import word_list

RETRACTIONS = word_list("assertion.retractions")
UNTRUTH = word_list("assertion.untruth")
HEARSAY = word_list("assertion.hearsay nouns")
SAYING = {
    verb
    for verb, mode in VERB_MODES.items()
    if mode in (Mode.REPORTED, Mode.ANNOUNCED, Mode.ALLEGED, Mode.POSSIBLE, Mode.FRAMED)
}

_DOUBTS = frozenset(
    {*ADVERB_MODES, *RETRACTIONS, *UNTRUTH, *CONDITIONS, *HEARSAY, "according"}
    | {word for word, mode in MODIFIER_MODES.items() if mode is not Mode.PLANNED}
)
_POINTS_BACK = re.compile(
    r"(?:(?:But|However|Actually|In fact|Sadly|Except),? )?(?i:th(?:is|at)(?:,|['’]s| is| was"
    rf"| never| turned| proved| (?:{'|'.join(sorted(HEARSAY))})\b)"
    r"|or so|so |at least|none of th|not )[^\d]{0,60}$"
    r"|(?:It|He|She|They) (?:is|was|did|were|has|had|never)(?:n['’]t| not)?(?: \w+)?\.$"
)
_POINTS_ON = re.compile(r"Imagine|Suppose|Pretend|(?:The following|What follows|Here is)\b")
_TERSE = 16
"""Characters in a sentence, such as "Just kidding.", that can hardly stand alone."""

_NAMING = re.compile(
    r"\bknown(?: \w+ly)? (?:as|for|under|in|by)\b|\b(?:written|read)(?: as)? (?=[A-Z\"“])"
    r"|(?<=[:,] )[\"“][^\"“”]*[\"”]"
)
"""Also known as B; sometimes written B; Inuit: "place that never thaws"."""
_PLAIN_NOUNS = "|".join(sorted(word_list("assertion.nouns that look like verbs of saying")))
_NOUN = re.compile(
    rf"\b(?:the|an?) (?:[A-Z][\w.]* )*(?:{_PLAIN_NOUNS})\b|\b(?:{_PLAIN_NOUNS})s? of\b"
)
"""In "the state of Acre", nobody states anything."""
_LETTERS = re.compile(r"n['’]t\b|\b[a-z]+?(?=n['’]t\b|\b)")


def may_qualify(text: str) -> bool:
    """Whether these words, said after a clause or in brackets, could take it back.

    >>> may_qualify("or so he claimed"), may_qualify("where the winters are long")
    (True, False)
    >>> may_qualify("now known as Acre"), may_qualify("then a state of Brazil")
    (False, False)
    """
    words = _LETTERS.findall(_NOUN.sub("", _NAMING.sub("", text)))
    forms = {form for word in words for form in (word, wordnet.lemma(word, "v"))}
    return "?" in text or not (forms.isdisjoint(_DOUBTS) and forms.isdisjoint(SAYING))


def remark_on(before: str, after: str) -> str:
    """A neighbouring sentence that may be about this one, and so is judged like an aside to it.

    >>> remark_on("", "That, at least, is what he claims."), remark_on("", "That year he left.")
    ('That, at least, is what he claims.', '')
    """
    if _POINTS_BACK.match(after.strip("()")) or 0 < len(after) < _TERSE:
        return after
    if _POINTS_ON.match(before):
        return "?" if before.startswith(("Imag", "Supp", "Pret")) else before
    is_label = len(before) < _TERSE and "?" not in before and may_qualify(before.lower())
    return "?" if is_label else ""
