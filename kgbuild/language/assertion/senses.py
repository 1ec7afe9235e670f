"""Words beside a verb that keep it from meaning what it would mean alone."""

from collections.abc import Sequence

from kgbuild.language import wordnet
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_THIRD_ARGUMENTS = word_list("assertion.verbs with a third argument")
_PLAIN_ADVERBS = word_list("assertion.plain adverbs after a verb") | word_list("clauses.directions")
_MANNERS = word_list("assertion.manners")
_STREETS = word_list("assertion.streets")
_DISTANCES = word_list("assertion.distances")
_DESCRIBING = ("attr", "oprd", "appos", "npadvmod")
"""Nouns in these places all describe one person: A is a poet and a critic."""


def third_argument(verb: Word) -> Word | None:
    """The "with" of "A replaced B with C", which is not to say that A replaced B."""
    direct = verb.child("dobj")
    for head in (verb, direct) if direct else ():
        for preposition in head.under("prep", "agent", "dative"):
            if f"{verb.lemma} {preposition.lower}" in _THIRD_ARGUMENTS:
                object_ = preposition.child("pobj")
                if object_ and object_.sort != "time" and preposition.index > verb.index:
                    return preposition
    return None


def is_skewed(verb: Word) -> bool:
    """Did *well* in; died *far* from; was born *again*; lived *miles* from."""
    return any(
        (word.dep == "npadvmod" and word.lemma in _DISTANCES)
        or (word.lower == "from" and _follows_distance(word))
        or (word.index > verb.index and _changes_sense(word))
        for word in verb.children
    )


def _changes_sense(word: Word) -> bool:
    adverb = word.dep == "advmod" and word.tag == "RB" and not word.lower.endswith("ly")
    return word.lower in _MANNERS or (adverb and word.lower not in _PLAIN_ADVERBS)


def _follows_distance(preposition: Word) -> bool:
    beside = (*preposition.children, *(preposition.head.children if preposition.head else ()))
    return any(
        word.index == preposition.index - 1
        and wordnet.lemma(word.text.rpartition(" ")[2], "n") in _DISTANCES
        for word in beside
    )


def is_loose_date(word: Word) -> bool:
    """Born *before 1900*; in *room 1912*; at *1912* Elm Street: none of these dates an event."""
    head = word.head
    if word.sort != "time" or not head:
        return False
    numbers = head.is_common_noun and head.index + 1 == word.index and word.dep == "nummod"
    street = head.sort == "name" and head.index == word.index + 1 and _is_street(head.text)
    return numbers or street or head.lower in ("before", "after", "around", "between")


def _is_street(name: str) -> bool:
    return name.rpartition(" ")[2].lower() in _STREETS


def is_about_another(path: Sequence[Word]) -> bool:
    """Whether a third person stands between the path's ends.

    A's *rival* is based in B. A was born to *parents* from B. A is assistant to the *head* of B.
    """
    people = [
        word
        for word in path[1:-1]
        if word.is_common_noun
        and wordnet.is_kind_of(word.lemma, "person.n.01")
        and not any(other.head is word and _says_who(other) for other in path)
    ]
    joined = (other.head for other in path if other.dep == "conj" and other.head in people)
    if not all(first and first_conjunct(first).dep in _DESCRIBING for first in joined):
        return True
    acts = any(word.is_verb and word.lemma not in ("be", "become") for word in path)
    parties = [
        word
        for word in people
        if word.dep in ("nsubj", "nsubjpass", "dobj")
        or (word.dep == "pobj" and word.head and word.head.lower in ("to", "by", "with", "for"))
    ]
    return bool(parties) and (acts or len(people) > 1)


def first_conjunct(word: Word) -> Word:
    while word.dep == "conj" and word.head:
        word = word.head
    return word


def _says_who(dependent: Word) -> bool:
    """The poet *B*; the poet and *critic B*; poets *such as* B; a poet *named* B."""
    if dependent.dep == "conj":
        return not _is_second(dependent)
    such = dependent.lower == "as" and any(word.lower == "such" for word in dependent.children)
    return such or dependent.dep == "appos" or dependent.lower in ("including", "named", "called")


def _is_second(conjunct: Word) -> bool:
    """His sister and *the artist B* are two people; his son and *successor B* are one."""
    titled = conjunct.is_common_noun or any(word.is_common_noun for word in conjunct.children)
    return not titled or bool(conjunct.child("det", "poss"))
