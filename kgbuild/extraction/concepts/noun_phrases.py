"""The concept that a noun phrase names: its head in the singular, and the words that narrow it."""

import re

from kgbuild.extraction.clauses.routes import conjuncts
from kgbuild.language import wordnet
from kgbuild.language.amounts import quantity
from kgbuild.language.assertion import HEDGES
from kgbuild.language.literals import MONTHS, WEEKDAYS
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.names import is_demonym

VAGUE = word_list("concepts.vague")
IDLE_ADJECTIVES = word_list("concepts.idle adjectives")

_TRANSPARENT = word_list("concepts.transparent")
_RELATIONAL = word_list("concepts.relational")
_CLASSIFIERS = word_list("concepts.classifiers")
_PLURAL_ONLY = word_list("concepts.plural only")
_NARROWING = ("amod", "compound", "nmod", "nummod")
_NONE = frozenset([*HEDGES, "few", "little", "none"])
_CALENDAR = frozenset([*MONTHS, *WEEKDAYS, "cent"])
_ORDINALS = (*(f"{digit}th" for digit in range(10)), "1st", "teenth", "ieth")
_MOST_MODIFIERS = 4


def is_noun(word: Word) -> bool:
    """The tagger takes many a rare noun for an adjective or a gerund."""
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


def is_plural(noun: Word) -> bool:
    return noun.tag in ("NNS", "NNPS")


def spelling(word: Word) -> str:
    """As written, but for a capital that only opens the sentence."""
    proper = word.sort != "word" or is_demonym(word.text) or (word.index and word.tag == "NNP")
    return word.text if proper or not word.text[1:].islower() else word.lower


def singular(noun: Word) -> str:
    spelled = spelling(noun)
    if (
        not is_plural(noun)
        or noun.lower in _PLURAL_ONLY
        or noun.lower.endswith(("ics", "ss", "us"))
    ):
        return spelled
    known = wordnet.lemmas(noun.lower.rpartition("-")[2], "n")
    if known and spelled.islower():
        return noun.lemma
    return re.sub(r"(?<=[sc]h)es$|s$", "", re.sub("ies$", "y", spelled))


def modifiers(noun: Word) -> list[Word]:
    """The words before it that tell which kind is meant: the "type 2" of "type 2 diabetes"."""
    kept: list[Word] = []
    for child in noun.children:
        if child.index < noun.index and child.dep in _NARROWING and not _counts(child, kept):
            kept += _narrowing(child)
    kept = sorted(kept, key=lambda word: word.index)[-_MOST_MODIFIERS:]
    if kept and kept[-1].lower in _CLASSIFIERS and not wordnet.is_word(noun.lower):
        return []
    while kept and kept[0].tag == "CC":
        del kept[0]
    while kept and kept[-1].tag == "CC":
        del kept[-1]
    return kept


def _counts(modifier: Word, earlier: list[Word]) -> bool:
    number = modifier.tag == "CD" and not modifier.child("compound", "nmod")
    return modifier.sort in ("amount", "time") or (
        number and not earlier and "-" not in modifier.text
    )


def _narrowing(modifier: Word) -> list[Word]:
    return [
        word
        for word in modifier.subtree()
        if not _is_idle(word)
        and word.text[:1].isalnum()
        and word.sort in ("word", "name")
        and word.tag not in ("DT", "RBS", "RBR", "JJS", "PRP$")
        and not (word.tag == "RB" and word.head and word.head.tag not in ("VBN", "VBG"))
    ]


def _is_idle(word: Word) -> bool:
    """A *central* role; but a central bank."""
    fixed = word.head and wordnet.can_be(f"{word.lower} {word.head.lemma}", "n")
    return (word.lower in IDLE_ADJECTIVES and not fixed) or word.lower.endswith("-year-old")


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
    return modifier.tag[:2] == "NN" or relational or modifier.lower.endswith(_ORDINALS)


def of_joint(noun: Word) -> Word | None:
    return next((word for word in noun.under("prep") if word.lower == "of"), None)


def shared_joint(members: list[Word]) -> Word | None:
    """The "of" of "the size and colour of eggs", whichever noun the parser has given it to."""
    joints = filter(None, map(of_joint, members)) if len(members) > 1 else ()
    bare = not any(modifiers(member) for member in members[1:])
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
    apart = (
        noun.lemma in VAGUE or noun.lemma in _RELATIONAL or noun.dep in ("dobj", "attr", "appos")
    )
    return not apart and is_noun(other) and not other.child("conj") and not of_object(other)


def complement(noun: Word, is_subject: bool) -> Word | None:
    """A subject keeps the phrase that narrows it: mutations *in BRCA1* raise the risk."""
    joint = next((word for word in noun.under("prep") if word.index == noun.index + 1), None)
    if not joint or joint.lower in ("like", "including", "as"):
        return None
    return joint if is_subject or (joint.lower == "of" and holds_complement(noun)) else None


def activity(gerund: Word) -> str | None:
    """*Eating fruit* lowers the risk."""
    words = [gerund]
    for child in gerund.children:
        if child.dep != "dobj" or not is_noun(child) or child.child("prep", "conj"):
            return None
        words += [*child.under("det"), *modifiers(child), child]
    return " ".join(map(spelling, words))


def concept(noun: Word, joint: Word | None = None) -> str | None:
    """Its usual spelling, with the prepositional phrase under `joint` if there is one."""
    kept = modifiers(noun)
    if any(word.tag == "CC" for word in kept) and any(word.sort == "name" for word in kept):
        return None  # Ann plays cello and Gus drums.
    words = [*map(spelling, kept), singular(noun)]
    words += [w.text for w in noun.under("nummod") if w.index == noun.index + 1]  # version 5.0
    siblings = noun.head.under("conj") if noun.head and noun.dep == "conj" else []
    for word in (*noun.under("acl", "conj"), *siblings):  # ankle swelling
        if word.tag == "VBG" and not word.children and word.index == noun.index + 1:
            words.append(word.lower)
    if joint:
        other = joint.child("pobj")
        if not other or is_hedged(other) or not (is_noun(other) or other.sort == "name"):
            return None
        other = counted(other) or other
        unfinished = (is_vague(other) and of_joint(other)) or other.child("appos")
        if unfinished or (other.child("conj") and joint.lower != "of"):
            return None
        words += [joint.lower, *map(spelling, modifiers(other)), spelling(other)]
        for second in other.under("conj"):
            words += ["and", *map(spelling, modifiers(second)[-1:]), spelling(second)]
    elif is_vague(noun):
        return None
    spelled = " ".join(words)
    return spelled if len(spelled) > 1 else None
