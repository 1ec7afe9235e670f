"""What a sentence says about its own words: labels, quotation marks, attributions, retractions.

The parser attaches these almost anywhere, so they are found by their place in the sentence.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from kgbuild.language import wordnet
from kgbuild.language.assertion.hedges import SUBJECTS
from kgbuild.language.assertion.modes import (
    ADVERB_MODES,
    FRAMED,
    MODIFIER_MODES,
    SUPPOSED,
    VERB_MODES,
    Mode,
    Stance,
)
from kgbuild.language.assertion.settings import CONDITIONS
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_RETRACTIONS = word_list("assertion.retractions")
_TRUTH, _UNTRUTH = word_list("assertion.truth"), word_list("assertion.untruth")
_HEARSAY = word_list("assertion.hearsay nouns")
_STOPS = frozenset([",", ";", ":", "-", "--", ".", "!"])
_FINITE = ("VBD", "VBZ", "VBP", "MD")
_SAYING = {
    verb
    for verb, mode in VERB_MODES.items()
    if mode in (Mode.REPORTED, Mode.ANNOUNCED, Mode.ALLEGED, Mode.POSSIBLE, Mode.FRAMED)
}
_DOUBTS = frozenset(
    {*ADVERB_MODES, *_RETRACTIONS, *_UNTRUTH, *CONDITIONS, *_HEARSAY, "according"}
    | {word for word, mode in MODIFIER_MODES.items() if mode is not Mode.PLANNED}
)
_POINTS_BACK = re.compile(
    r"(?:(?:But|However|Actually|In fact|Sadly|Except),? )?(?i:th(?:is|at)(?:,|['’]s| is| was"
    rf"| never| turned| proved| (?:{'|'.join(sorted(_HEARSAY))})\b)"
    r"|or so|so |at least|none of th|not )[^\d]{0,60}$"
    r"|(?:It|He|She|They) (?:is|was|did|were|has|had|never)(?:n['’]t| not)?(?: \w+)?\.$"
)
_POINTS_ON = re.compile(r"Imagine|Suppose|Pretend|(?:The following|What follows|Here is)\b")
_LETTERS = re.compile(r"n['’]t\b|\b[a-z]+?(?=n['’]t\b|\b)")


def may_qualify(text: str) -> bool:
    """Whether these words, said after a clause or in brackets, could take it back.

    >>> may_qualify("or so he claimed"), may_qualify("where the winters are long")
    (True, False)
    """
    return "?" in text or any(
        word in _DOUBTS
        or word in _SAYING
        or wordnet.lemma(word, "v") in _DOUBTS
        or wordnet.lemma(word, "v") in _SAYING
        for word in _LETTERS.findall(text)
    )


def remark_on(before: str, after: str) -> str:
    """A neighbouring sentence that may be about this one, and so is judged like an aside to it.

    >>> remark_on("", "That, at least, is what he claims."), remark_on("", "That year he left.")
    ('That, at least, is what he claims.', '')
    """
    if _POINTS_BACK.match(after) or 0 < len(after) < 16:
        return after
    if _POINTS_ON.match(before):
        return "?" if before.startswith(("Imag", "Supp", "Pret")) else before
    return before if len(before) < 16 and "?" not in before else ""


def overall(word: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    """What reaches even a noun phrase."""
    if sum(other.form == '"' for other in sentence[: word.index]) % 2 or _is_labelled(
        word, sentence
    ):
        yield FRAMED
    if any(
        (other.lemma in _RETRACTIONS and other.dep != "amod") or other.lower == "false"
        for other in sentence
    ):
        yield FRAMED


def remarks(word: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    """What reaches the clauses, but not the asides, of the sentence."""
    opener = sentence[0].text.partition(" ")[0].lower()
    if any(other.form == "?" for other in sentence[-3:]) or _opens_supposition(opener, sentence):
        yield SUPPOSED
    above = {word, *word.ancestors()}
    for other in sentence:
        if other.aside and _doubts(other.aside):
            yield FRAMED
        if other.lower == "according":
            nouns = (w for w in other.subtree() if w.dep == "pobj")
            yield Stance(Mode.REPORTED, next(nouns, None))
        elif other.index > word.index and _retracts(other, sentence):
            yield FRAMED
        elif other not in above and other.index + 1 < len(sentence):
            yield from _attribution(other, word, sentence)


def opens_inverted(sentence: Sequence[Word]) -> bool:
    """Were A a member of B: the parser takes what follows the name for an apposition."""
    return sentence[0].lower in ("had", "were", "should", "would", "could", "did", "was", "is")


def _opens_supposition(opener: str, sentence: Sequence[Word]) -> bool:
    """Were A a member of B; suppose A married B; say A married B."""
    bidding = opener in ("say", "let", "assume", "picture", "consider", "what")
    if sentence[0].sort == "name":  # it may have swallowed the verb
        return opener in CONDITIONS and not sentence[0].is_work
    return opens_inverted(sentence) or bidding or opener in CONDITIONS


def _doubts(aside: str) -> bool:
    """(allegedly); (not true); but not (now Smith) or (probably in 1450)."""
    return not any(map(str.isdigit, aside)) and may_qualify(aside[:2].lower() + aside[2:])


def _is_labelled(word: Word, sentence: Sequence[Word]) -> bool:
    """Myth: A married B. The tale was simple: A married B. But not: LEEDS - A married B."""
    for mark in sentence[1 : word.index]:
        if mark.form not in (":", "-", "--"):
            continue
        label, rest = sentence[: mark.index], sentence[mark.index + 1 :]
        if any(other.tag in _FINITE for other in label):
            clause = word.tag in (*_FINITE, "VBN") and word.child(*SUBJECTS) in rest
            if mark.form == ":" and clause and word.dep not in ("relcl", "advcl"):
                return True
        elif not _is_dateline(label):
            paired = any(other.form == mark.form for other in rest)
            joins = label[-1].end == mark.start and mark.end == rest[0].start and mark.form == "-"
            if mark.form == ":" or not (paired or joins or label[-1].tag == "CD"):
                return True
    return False


def _is_dateline(label: Sequence[Word]) -> bool:
    return (
        "time" in (label[0].sort, label[-1].sort)
        or (label[0].sort == "name" and label[0].text.isupper() and label[-1].aside != "")
        or (label[0].text.isupper() and bool(wordnet.named(label[0].text.title())))
    )


def _attribution(other: Word, word: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    """A killed B, prosecutors allege: a clause that only a comma joins on, whatever its verb."""
    if other.is_verb and (subject := other.child(*SUBJECTS)):
        clause = [w for w in other.subtree() if w.dep != "punct"]
        first = clause[0]
        linked = other.child("mark") or any(
            w.tag in ("WP", "WDT", "WRB", "WP$", "CC") for w in clause if w.index < other.index
        )
        finite = any(w.tag in _FINITE for w in (other, *other.under("aux", "auxpass")))
        spliced = first.index and sentence[first.index - 1].form in (",", "-", "--")
        listed = other.dep in ("conj", "ccomp") and other.child("dobj", "attr", "prep", "agent")
        if finite and spliced and not linked and (other.lemma in _SAYING or not listed):
            yield Stance(VERB_MODES.get(other.lemma, Mode.FRAMED), subject)
            return
    if other.sort == "word" and other.index > 1 and sentence[other.index + 1].form in _STOPS:
        yield from _mistagged_attribution(other, sentence)


def _mistagged_attribution(last: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    """The parser may take "the lawsuit claims" for a noun phrase."""
    verb = wordnet.lemma(last.lower, "v")
    before = sentence[last.index - 1]
    if not (verb in _SAYING or (last.dep != "appos" and _is_speech(verb))) or not (
        before.tag.startswith(("NN", "PRP")) or before.sort == "name"
    ):
        return
    agrees = last.lower != verb or before.lower.endswith("s") or before.lower in ("police", "they")
    for word in reversed(sentence[max(0, last.index - 7) : last.index]):
        if word.form in _STOPS:
            opener = sentence[word.index + 1]
            if agrees and opener.tag not in ("IN", "CC", "WDT", "WP", "WRB", "TO"):
                yield Stance(VERB_MODES.get(verb, Mode.FRAMED), before)
            return
        if word.is_verb:
            return


@lru_cache(maxsize=1 << 14)
def _is_speech(verb: str) -> bool:
    kinds = (kind for sense in wordnet.senses(verb, "v")[:1] for kind in wordnet.ancestors(sense))
    return any(kind in ("talk.v.02", "express.v.02", "utter.v.02") for kind in kinds)


def _retracts(word: Word, sentence: Sequence[Word]) -> bool:
    """After a clause: "a claim that few accept", "but this never happened", "which C denies"."""
    if word.lemma in _HEARSAY and word.dep in ("appos", "npadvmod"):
        return any(w.lower in ("a", "an") for w in word.children) or word.tag == "NNS"
    if word.lower in ("that", "this") and sentence[word.index - 1].form in (";", "-", "--"):
        return may_qualify(" ".join(other.lower for other in sentence[word.index :]))
    if word.lower == "not":
        return sentence[word.index - 1].form in _STOPS and word.index + 3 >= len(sentence)
    if word.lemma not in _TRUTH and word.lemma not in _UNTRUTH:
        return False
    verb = word if word.is_verb or not word.head else word.head
    if word.lemma in _TRUTH and not any(
        w.lower in ADVERB_MODES for w in (*verb.children, *word.children)
    ):
        return False
    if sentence[word.index - 1].form in _STOPS and sentence[-2] is word:
        return True
    return any(
        about.lower in ("this", "that", "it", "which", "there") or about.lemma in _HEARSAY
        for about in verb.under(*SUBJECTS, "dobj", "expl")
    )
