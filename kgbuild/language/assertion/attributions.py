"""Words after or within a clause that lay it at someone's door, or take it back.

The parser attaches these almost anywhere, so they are found by their place in the sentence.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kgbuild.language import wordnet
from kgbuild.language.assertion.hedges import SUBJECTS
from kgbuild.language.assertion.modes import ADVERB_MODES, VERB_MODES, Mode, Stance
from kgbuild.language.assertion.neighbours import HEARSAY, SAYING, UNTRUTH, may_qualify
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

FINITE = ("VBD", "VBZ", "VBP", "MD")

_TRUTH = word_list("assertion.truth")
RETRACTING = HEARSAY | _TRUTH | UNTRUTH | {"that", "this", "not"}
"""The lemmas of all words that may retract."""

_STOPS = frozenset([",", ";", ":", "-", "--", ".", "!"])


def attribution(other: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    """A killed B, prosecutors allege: a clause that only a comma joins on, whatever its verb."""
    if other.is_verb and (subject := other.child(*SUBJECTS)):
        clause = [w for w in other.subtree() if w.dep != "punct"]
        first = clause[0]
        linked = other.child("mark") or any(
            w.tag in ("WP", "WDT", "WRB", "WP$", "CC") for w in clause if w.index < other.index
        )
        finite = any(w.tag in FINITE for w in (other, *other.under("aux", "auxpass")))
        spliced = first.index and sentence[first.index - 1].form in (",", "-", "--")
        if (
            other.lemma == "be"
            and subject.lemma in HEARSAY
            and not other.child("attr", "acomp", "prep")
        ):
            yield Stance(Mode.ALLEGED)  # word is, A married B
        listed = other.dep in ("conj", "ccomp") and other.child("dobj", "attr", "prep", "agent")
        if finite and spliced and not linked and (other.lemma in SAYING or not listed):
            yield Stance(VERB_MODES.get(other.lemma, Mode.FRAMED), subject)
            return
    if other.sort == "word" and other.index > 1 and sentence[other.index + 1].form in _STOPS:
        yield from _mistagged_attribution(other, sentence)


def _mistagged_attribution(last: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    """The parser may take "the lawsuit claims" for a noun phrase."""
    verb = wordnet.lemma(last.lower, "v")
    before = sentence[last.index - 1]
    inflected = verb != last.lower and last.tag == "NNS"
    speaker = inflected and wordnet.is_kind_of(before.lower, "person.n.01")  # her brother fumes
    says = verb in SAYING or speaker or (last.dep != "appos" and _is_speech(verb))
    if not says or not (before.tag.startswith(("NN", "PRP")) or before.sort == "name"):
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


def retracts(word: Word, sentence: Sequence[Word]) -> bool:
    """After a clause: "a claim that few accept", "but this never happened", "which C denies"."""
    if word.lemma in HEARSAY and word.dep in ("appos", "npadvmod"):
        return any(w.lower in ("a", "an") for w in word.children) or word.tag == "NNS"
    if word.lower in ("that", "this") and sentence[word.index - 1].form in (";", "-", "--"):
        return may_qualify(" ".join(other.lower for other in sentence[word.index :]))
    if word.lower == "not":
        return sentence[word.index - 1].form in _STOPS and word.index + 3 >= len(sentence)
    if word.lemma not in _TRUTH and word.lemma not in UNTRUTH:
        return False
    verb = word if word.is_verb or not word.head else word.head
    if word.lemma in _TRUTH and not any(
        w.lower in ADVERB_MODES for w in (*verb.children, *word.children)
    ):
        return False
    if sentence[word.index - 1].form in _STOPS and sentence[-2] is word:
        return True
    return any(
        about.lower in ("this", "that", "it", "which", "there") or about.lemma in HEARSAY
        for about in verb.under(*SUBJECTS, "dobj", "expl")
    )
