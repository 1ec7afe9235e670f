"""The concept that a noun phrase names: its head in the singular, and the words that narrow it."""

import math
from collections.abc import Sequence
from itertools import takewhile

from kgbuild.extraction.clauses.routes import conjuncts
from kgbuild.extraction.concepts.narrowing import is_plural, modifiers, singular, spelled, spelling
from kgbuild.extraction.concepts.node import SUBJECTS
from kgbuild.language import wordnet
from kgbuild.language.amounts import quantity
from kgbuild.language.assertion import HEDGES
from kgbuild.language.literals import MONTHS, WEEKDAYS
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

__all__ = ["is_plural", "modifiers", "singular", "spelled", "spelling"]

VAGUE = word_list("concepts.vague")
POINTING = frozenset(["this", "these", "that", "those", "such"])

_TRANSPARENT = word_list("concepts.transparent")
_RELATIONAL = word_list("concepts.relational")
_NONE = frozenset([*HEDGES, "few", "little", "none"])
_CALENDAR = frozenset([*MONTHS, *WEEKDAYS, "cent"])
_ORDINALS = (*(f"{digit}th" for digit in range(10)), "1st", "teenth", "ieth")
_LONGEST = 10
"""Words in a concept that is named by a whole phrase."""


def is_noun(word: Word) -> bool:
    """The tagger takes many a rare noun for an adjective."""
    if word.sort != "word" or not word.text[:1].isalnum() or word.tag == "CD":
        return False
    if word.text in _CALENDAR or (len(word.text) < 4 and quantity("1", word.text)):
        return False
    if word.tag in ("JJ", "FW", "RB", "VB") and word.dep in ("nsubj", "nsubjpass", "dobj", "pobj"):
        return not wordnet.can_be(word.lower, "a") and not wordnet.can_be(word.lower, "r")
    return word.is_common_noun


def is_share(word: Word) -> bool:
    """The 18% of "18% of B"."""
    return word.sort == "amount" and word.text.endswith(("%", "cent")) and bool(of_joint(word))


def is_hedged(word: Word) -> bool:
    """No evidence; hardly a cure. "An alleged plot" is a concept, which keeps its adjective."""
    return word.sort != "amount" and any(
        child.dep == "neg" or child.lower in _NONE for child in word.children
    )


def is_vague(noun: Word) -> bool:
    """The process; a long way. But the writing process, or a side effect, is a concept."""
    if noun.lemma not in VAGUE:
        return False
    kept = modifiers(noun)
    compound = kept and wordnet.can_be(f"{spelling(kept[-1])} {noun.lemma}", "n")
    return not compound and not any(map(_classifies, kept))


def _classifies(modifier: Word) -> bool:
    """The *writing* process; an *environmental* impact; the *19th* century."""
    relational = modifier.lower.endswith(("al", "ic")) and modifier.tag == "JJ"
    mistagged = wordnet.can_be(modifier.lower, "n") and not wordnet.can_be(modifier.lower, "a")
    nominal = modifier.tag[:2] == "NN" or modifier.tag == "VBG" or mistagged
    return nominal or relational or modifier.lower.endswith(_ORDINALS)


def of_joint(noun: Word) -> Word | None:
    return next((word for word in noun.under("prep") if word.lower == "of"), None)


def shared_joint(members: list[Word]) -> Word | None:
    """The "of" of "the size and colour of eggs", whichever noun the parser has given it to."""
    joints = filter(None, map(of_joint, members)) if len(members) > 1 else ()
    bare = not any(modifiers(member) or member.child("det") for member in members[1:])
    return next((joint for joint in joints if bare and joint.index > members[-1].index), None)


def listed_together(noun: Word) -> list[Word]:
    """The noun and its conjuncts, unless a phrase of its own parts it from them."""
    members = conjuncts(noun)
    parted = any(joint.index < members[-1].index for joint in noun.under("prep"))
    return [noun] if parted else members


def of_object(noun: Word) -> Word | None:
    joint = of_joint(noun)
    return joint.child("pobj") if joint else None


def counted(noun: Word) -> Word | None:
    """The plants of "a variety of plants", and of "one of the plants"."""
    number = noun.tag == "CD" and noun.sort == "word" and not noun.text[0].isdigit()
    typed = noun.dep == "attr" and noun.lemma in ("type", "kind", "sort")  # is a type of
    return of_object(noun) if number or (noun.lemma in _TRANSPARENT and not typed) else None


def holds_complement(noun: Word) -> bool:
    """Whether "of X" is part of the concept, as in "loss of habitat", and not a second one."""
    other = of_object(noun)
    if not other:
        return False
    if wordnet.can_be(f"{noun.lemma} of {other.lemma}", "n") or (
        is_noun(other) and is_vague(other) and noun.lemma not in VAGUE
    ):
        return True
    apart = noun.lemma in VAGUE | _RELATIONAL or noun.dep in ("dobj", "attr", "appos")
    plain = not other.child("conj", "nummod") and not of_object(other)
    return not apart and is_noun(other) and plain


def complement(noun: Word, is_subject: bool) -> Word | None:
    """A subject keeps the phrase that narrows it: mutations *in BRCA1* raise the risk."""
    joint = next((word for word in noun.under("prep") if word.index == noun.index + 1), None)
    if not joint or joint.lower in ("like", "including", "as"):
        return None
    return joint if is_subject or (joint.lower == "of" and holds_complement(noun)) else None


def stands_alone(words: Sequence[Word]) -> bool:
    """Whether a stranger would understand them: they point at nothing outside themselves."""
    return not any(
        word.tag in ("PRP", "PRP$") or (word.lower in POINTING and word.tag == "DT")
        for word in words
    )


def points_back(noun: Word) -> bool:
    return any(word.lower in POINTING for word in noun.under("det"))


def whole(head: Word) -> str | None:
    """*Eating raw fish* is risky. *People who smoke* die young. *Failure to pay* ends it."""
    apart = head.under("conj", "cc", "punct", "appos", "preconj")
    others = {below for word in apart for below in word.subtree()}
    others |= {
        w for w in head.subtree() if w.dep == "det" and (w.head is head or w.lower in POINTING)
    }
    aside = next((w.index for w in head.under("punct") if w.index > head.index), math.inf)
    words = [word for word in head.subtree() if word not in others and word.index < aside]
    plain = all(word.sort != "amount" and word.text[-1:].isalnum() for word in words)
    return spelled(words) if plain and len(words) <= _LONGEST and stands_alone(words) else None


def is_restricted(noun: Word) -> bool:
    """A subject that would say too much without the clause, or the two phrases, that follow it."""
    counter = noun.head and noun.head.head
    subject = counter if counter and counted(counter) is noun else noun
    if not is_noun(noun) or subject.dep not in SUBJECTS:
        return False
    first = next((w for w in noun.children if w.subtree()[0].index == noun.index + 1), None)
    if not first or first.lower in ("like", "including", "as") or noun.child("poss"):
        return False
    if first.dep in ("relcl", "acl"):
        return bool(first.children)
    after = [word for word in noun.subtree() if word.index > noun.index]
    close = takewhile(lambda word: word.form != ",", after)
    return first.dep == "prep" and sum(w.dep in ("prep", "acl", "relcl") for w in close) > 1


def concept(noun: Word, joint: Word | None = None) -> str | None:
    """Its usual spelling, with the prepositional phrase under `joint` if there is one."""
    kept = modifiers(noun)
    if any(word.tag == "CC" for word in kept) and any(word.sort == "name" for word in kept):
        return None  # Ann plays cello and Gus drums.
    parts = [spelled(kept), singular(noun)]
    parts += [w.text for w in noun.under("nummod") if w.index == noun.index + 1]  # version 5.0
    siblings = noun.head.under("conj") if noun.head and noun.dep == "conj" else []
    for word in (*noun.under("acl", "conj"), *siblings):  # ankle swelling
        if word.tag == "VBG" and not word.children and word.index == noun.index + 1:
            parts.append(word.lower)
    rest = _phrase_under(joint) if joint else None if is_vague(noun) else ""
    label = " ".join(filter(None, [*parts, rest]))
    return label if rest is not None and len(label) > 1 else None


def _phrase_under(joint: Word) -> str | None:
    """Of habitat; in BRCA1; of the potter's wheel; in making pots."""
    other = joint.child("pobj")
    if not other:
        gerund = joint.child("pcomp")
        activity = whole(gerund) if gerund and gerund.tag == "VBG" else None
        return activity and f"{joint.lower} {activity}"
    other = counted(other) or other
    if is_hedged(other) or not (is_noun(other) or other.sort == "name") or other.child("appos"):
        return None
    if other.sort == "name" and other.child("compound"):  # shares of the retail giant Acme
        return f"{joint.lower} {other.text}"
    if is_vague(other) or other.child("conj", "poss", "nummod") or of_object(other):
        rest = whole(other)
        seconds = [whole(second) for second in conjuncts(other)[1:]]
        listed = " and ".join(filter(None, [rest, *seconds]))
        return f"{joint.lower} {listed}" if rest and all(seconds) and len(seconds) < 2 else None
    return f"{joint.lower} {spelled([*modifiers(other), other])}"
