"""Words beside a verb that keep it from meaning what it would mean alone."""

from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_THIRD_ARGUMENTS = word_list("assertion.verbs with a third argument")
_PLAIN_ADVERBS = word_list("assertion.plain adverbs after a verb") | word_list("clauses.directions")
_MANNERS = word_list("assertion.manners")
_DISTANCES = word_list("assertion.distances")


def third_argument(verb: Word) -> Word | None:
    """The "with" of "A replaced B with C", which is not to say that A replaced B."""
    direct = verb.child("dobj")
    for head in (verb, direct) if direct else ():
        for preposition in head.under("prep", "agent", "dative"):
            if f"{verb.lemma} {preposition.lower}" in _THIRD_ARGUMENTS:
                object_ = preposition.child("pobj")
                if object_ and object_.sort != "time":
                    return preposition
    return None


def is_skewed(verb: Word) -> bool:
    """Did *well* in; died *far* from; was born *again*; lived *miles* from."""
    return any(
        (word.dep == "npadvmod" and word.lemma in _DISTANCES)
        or (word.index > verb.index and _changes_sense(word))
        for word in verb.children
    )


def _changes_sense(word: Word) -> bool:
    adverb = word.dep == "advmod" and word.tag == "RB" and not word.lower.endswith("ly")
    return word.lower in _MANNERS or (adverb and word.lower not in _PLAIN_ADVERBS)
