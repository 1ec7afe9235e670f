"""Words that cannot be what the parser has made of them."""

from collections.abc import Sequence
from itertools import pairwise

from kgbuild.extraction.concepts.narrowing import PLURAL_ONLY
from kgbuild.language import wordnet
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import AUXILIARIES, word_list

FINITE = ("VBZ", "VBP", "VBD")

_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj", "csubjpass")
_NOMINAL = ("nsubj", "nsubjpass", "pobj", "dobj", "attr", "compound", "nmod", "appos", "npadvmod")
_CAUSATIVES = word_list("concepts.causatives")


def faults(words: Sequence[Word]) -> list[Word]:
    """A word is listed once for each of its faults. A heading or a fragment has none."""
    if len(words) < 4 or not (words[-1].text in (".", '"', "”") or _may_be_headline(words)):
        return []
    found = []
    for word, following in pairwise(words):
        if word.is_verb:
            tests = (_is_no_verb, _stands_for_noun, _lacks_subject, _disagrees, _is_stray)
            found += [word for test in tests if test(word)]
        elif word.tag[:2] in ("NN", "JJ"):
            found += [word for test in (_is_no_noun, _stands_for_verb) if test(word)]
            found += [word] * (2 * (not word.head) + _splits_compound(word, following))
    return found


def _may_be_headline(words: Sequence[Word]) -> bool:
    """Acme *picks* a new chief"""
    return words[0].sort == "name" and words[1].lower.endswith("s") and words[1].tag != "POS"


def _is_no_verb(verb: Word) -> bool:
    """The body absorbs *glucose*."""
    base = verb.lower.rpartition("-")[2]
    known = wordnet.lemmas(base, "v") or base in AUXILIARIES or base.endswith(("ed", "ing", "es"))
    return base.isalpha() and not known


def _stands_for_noun(verb: Word) -> bool:
    """The contract *requires* written notice, where the parser has made it a modifier."""
    auxiliary = verb.lower in AUXILIARIES or not verb.lower.isalpha() or verb.lemma == "get"
    misplaced = verb.dep in _NOMINAL or (verb.dep in ("aux", "amod") and not auxiliary)
    return verb.tag in (*FINITE, "VB") and bool(misplaced or verb.child("det", "compound", "amod"))


def _lacks_subject(verb: Word) -> bool:
    finite = verb.tag in FINITE or (verb.child("aux", "auxpass") and not verb.child("neg"))
    if verb.head:
        return verb.tag == "VBZ" and verb.dep in ("ccomp", "advcl") and not verb.child(*_SUBJECTS)
    return not verb.child(*_SUBJECTS) if finite else verb.tag != "VB" or bool(verb.child("nsubj"))


def _disagrees(verb: Word) -> bool:
    """The tube *worms* lack a gut."""
    subject = verb.child("nsubj")
    if not subject or not subject.is_common_noun or subject.child("conj", "prep"):
        return False
    return subject.lower not in PLURAL_ONLY and (subject.tag, verb.tag) in (
        ("NN", "VBP"),
        ("NNS", "VBZ"),
    )


def _is_stray(verb: Word) -> bool:
    """Video calls *enable* meetings, where "calls" is taken for the verb."""
    head = verb.head
    if not head or verb.tag not in (*FINITE, "VB") or verb.child("aux", "auxpass", *_SUBJECTS):
        return False
    if verb.dep == "conj":
        return not head.is_verb
    helped = head.lemma in _CAUSATIVES
    return verb.dep == "dep" or (verb.dep in ("ccomp", "xcomp", "advcl", "acl") and not helped)


def _is_no_noun(noun: Word) -> bool:
    """The gateway *validates* requests."""
    form = noun.lower
    verbal = form.isalpha() and wordnet.lemmas(form, "v") and not form.endswith(("ing", "ed"))
    return bool(verbal) and not wordnet.lemmas(form, "n") and not wordnet.can_be(form, "a")


def _stands_for_verb(noun: Word) -> bool:
    """It checks the basket and *stores* orders."""
    listed = noun.dep == "conj" and noun.head is not None and noun.head.is_verb
    governs = any(
        word.dep == "dobj" or (word.dep, word.sort) == ("npadvmod", "name")
        for word in noun.children
    ) or (noun.dep != "ccomp" and noun.child("nsubj"))
    return noun.is_common_noun and bool(listed or governs)


def _splits_compound(noun: Word, following: Word) -> bool:
    """Merck *markets* aspirin; *sensors* monitor heat: a plural seldom modifies a noun."""
    plural = noun.tag == "NNS" and noun.lower not in PLURAL_ONLY
    glued = following.tag[:2] in ("NN", "DT") and noun.dep in ("compound", "nmod", "conj")
    return plural and glued and bool(_may_be_verb(noun) or _may_be_verb(following))


def _may_be_verb(word: Word) -> bool:
    return word.text.islower() and bool(wordnet.lemmas(word.lower, "v"))
