"""The parser often takes a verb for a noun, or a noun for a verb: "Merck markets aspirin".

A tree with a fault is made again, with an unmistakable word in place of each doubtful one in turn,
and the tree with the fewest faults is kept.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace

from kgbuild.extraction.concepts.faults import FINITE, faults
from kgbuild.extraction.concepts.reattaching import reattach
from kgbuild.extraction.mending import mend
from kgbuild.extraction.parsed import Parsed
from kgbuild.language import wordnet
from kgbuild.language.parser import Word, parse
from kgbuild.language.word_lists import AUXILIARIES

_ROUNDS = 2
_TRIALS = 3
"""For one sentence in one round."""

_VERBS = {"s": ("receives", "appears"), "ed": ("received", "appeared"), "": ("receive", "appear")}
"""By ending: one that takes an object, and one that takes a preposition."""

STAND_INS = frozenset(["water", "animals", *(form for pair in _VERBS.values() for form in pair)])


def repaired(trees: Sequence[Parsed]) -> list[Parsed]:
    """Copies, since other readers share the trees."""
    best = list(map(_copy, trees))
    for parsed in best:
        reattach(parsed.words)
    open_ = set(range(len(best)))
    for _ in range(_ROUNDS):
        trials = [(at, trial) for at in sorted(open_) for trial in _trials(best[at])]
        parse([trial.words for _, trial in trials])
        open_.clear()
        for at, trial in trials:
            mend(trial.words)
            reattach(trial.words)
            if len(faults(trial.words)) < len(faults(best[at].words)):
                best[at] = trial
                open_.add(at)
    return best


def _copy(parsed: Parsed, attached: bool = True) -> Parsed:
    twins = {word: copy(word) for word in parsed.words}
    for word, twin in twins.items():
        twin.head = twins[word.head] if word.head and attached else None
        twin.children = [twins[child] for child in word.children] if attached else []
    mentions = {twins[word]: m for word, m in parsed.mentions.items() if word in twins}
    return replace(parsed, words=list(twins.values()), mentions=mentions)


def _trials(parsed: Parsed) -> Iterator[Parsed]:
    words = parsed.words
    faulty = faults(words)
    ranked = sorted(
        (distance - odds, word.index, form)
        for word in (words[1:-2] if faulty else ())
        if (distance := min(abs(word.index - fault.index) for fault in faulty)) < 5
        for odds, form in _other_readings(word, words)
    )
    for _, index, form in ranked[:_TRIALS]:
        trial = _copy(parsed, attached=False)
        trial.words[index].form = form
        yield trial


def _other_readings(word: Word, words: Sequence[Word]) -> Iterator[tuple[float, str]]:
    """Stand-ins, each after how much its part of speech outweighs the other in the dictionary."""
    spelled = word.lower
    if not word.text.islower() or not spelled.isalpha() or spelled in (*AUXILIARIES, "be"):
        return
    if word.form in STAND_INS or word.tag[:2] not in ("NN", "VB", "JJ") or spelled.endswith("ing"):
        return
    verbs, nouns = (
        sum(len(wordnet.senses(lemma, pos)) for lemma in wordnet.lemmas(spelled, pos))
        for pos in ("v", "n")
    )
    odds = 3 * (verbs - nouns) / (verbs + nouns + 1)
    before, after = words[word.index - 1], words[word.index + 1]
    if word.tag in (*FINITE, "VB") and 4 * nouns >= verbs:
        yield -odds, "animals" if spelled.endswith("s") else "water"
    if before.lower == "and" and word.tag == "JJ":
        return  # cold and complete darkness
    if word.tag == "VBN" and (
        before.form == "," or any(w.tag in FINITE for w in words[: word.index])
    ):
        return  # a compiler developed at B
    if verbs and _may_precede_verb(before, spelled) and after.form not in ("of", ",", "and"):
        ending = next(ending for ending in _VERBS if spelled.endswith(ending))
        inflected = wordnet.lemma(spelled, "v") != spelled
        if inflected and not ending:  # sold, drove
            ending = "ed"
        yield odds, _VERBS[ending if inflected else ""][after.tag in ("IN", "TO")]


def _may_precede_verb(word: Word, verb: str) -> bool:
    """A subject that agrees with it, or a word that may stand between the two."""
    if word.tag in ("NN", "NNS") and wordnet.lemma(verb, "v") == verb:
        return word.tag == "NNS"
    return word.sort != "word" or word.tag[:2] in ("NN", "CD", "RB", "CC", ",", "WD", "PR", "VB")
