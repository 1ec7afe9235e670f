"""Hang words where the order of the sentence shows that they belong."""

from collections.abc import Sequence

from kgbuild.extraction.concepts.namings import NAMING
from kgbuild.extraction.concepts.node import SUBJECTS
from kgbuild.extraction.mending import move
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_TRANSITIVE = word_list("concepts.transitive")
_WITHIN_PHRASE = ("det", "amod", "compound", "nmod", "nummod", "poss", "advmod")
_COORDINATING = ("so", "and", "but", "yet")


def reattach(words: Sequence[Word]) -> None:
    for word in words:
        if word.sort == "amount":
            _free_amount(word)
        elif word.tag[:2] == "NN" and word.head:
            _make_argument(word, words)
            _make_apposition(word, words)
            _close_list(word, words)
        elif word.is_verb and word.dep == "ccomp":
            _make_naming(word)
            _make_relative(word, words)
            _make_conjunct(word, words)
            _make_participle(word)
        elif word.is_verb and word.dep == "conj":
            _match_conjunct(word)
        elif word.tag == "VBG" and _is_nominal(word):
            word.dep = "dobj" if word.dep == "xcomp" else word.dep
            word.tag, word.is_verb, word.is_common_noun = "NN", False, True  # the risk of bleeding
            word.lemma = word.lower


def opening_of(noun: Word) -> int:
    """The index of the first word of its phrase."""
    first = next((word for word in noun.children if word.dep in _WITHIN_PHRASE), noun)
    return min(noun.index, first.subtree()[0].index)


def _is_nominal(gerund: Word) -> bool:
    """The risk of *bleeding*; they use *storytelling* to sell."""
    used = gerund.dep == "xcomp" and gerund.head and gerund.head.lemma in ("use", "cause", "need")
    return bool(used or gerund.dep in ("pobj", "nsubj")) and not gerund.child("dobj")


def _make_participle(verb: Word) -> None:
    """It is an inhibitor *indicated* for gout."""
    noun, copula = verb.child("nsubj"), verb.head
    if not noun or not copula or copula.lemma != "be" or copula.child("attr", "acomp"):
        return
    bare = verb.tag in ("VBD", "VBN") and not verb.child("mark", "aux", "dobj")
    if bare and opening_of(noun) == copula.index + 1:
        move(noun, copula, "attr")
        move(verb, noun, "acl")
        verb.tag = "VBN"


def _match_conjunct(verb: Word) -> None:
    """It helps owls hunt and *hides* them. It is stored in A and *cached* in B."""
    first = verb.head
    if not first or verb.child(*SUBJECTS, "aux", "auxpass"):
        return
    if verb.tag == "VBZ" and first.tag in ("VB", "VBG") and not first.child("aux"):
        if finite := next((word for word in first.ancestors() if word.tag == "VBZ"), None):
            for joint in first.under("cc")[-1:]:
                move(joint, finite, "cc")
            move(verb, finite, "conj")
    elif verb.tag == "VBD" and not verb.child("dobj"):
        passives = {word.lower for word in first.under("auxpass")}
        if passives & {"is", "are", "be"} or (passives and verb.lemma in _TRANSITIVE):
            verb.tag = "VBN"


def _free_amount(amount: Word) -> None:
    """The dose is *50 mg* daily."""
    adverb = amount.head
    if adverb and amount.dep == "nummod" and adverb.tag in ("JJ", "RB") and adverb.head:
        verb = adverb.head
        move(amount, verb, "attr" if verb.lemma == "be" else "dobj")
        move(adverb, verb, "npadvmod")


def _make_argument(noun: Word, words: Sequence[Word]) -> None:
    """The *decision* orders a refund. Ohio law governs this *Lease*."""
    verb = noun.head
    if not verb or verb.tag not in ("VBZ", "VBP", "VBD"):
        return
    if noun.dep == "compound" and noun.index + 1 == verb.index and not verb.child(*SUBJECTS):
        for word in verb.under("det", "amod", "compound"):
            move(word, noun, word.dep)
        move(noun, verb, "nsubj")
    adverbial = noun.dep == "npadvmod" and (noun.sort == "name" or noun.child("nummod"))
    if adverbial and opening_of(noun) == verb.index + 1 and not verb.child("dobj"):
        move(noun, verb, "dobj")


def _make_apposition(noun: Word, words: Sequence[Word]) -> None:
    """It releases dopamine, a *neurotransmitter*. The tool, *Lookout*, sends mail."""
    start = opening_of(noun)
    if start < 2 or words[start - 1].form != "," or noun.dep not in ("appos", "npadvmod", "conj"):
        return
    before, head = words[start - 2], noun.head
    if before.tag[:2] != "NN" or before.sort == "time" or noun.child("cc", "conj"):
        return
    described = words[start].lower in ("a", "an") and not before.child("det", "cc")
    if noun.dep == "conj":
        if described and head is before and before.dep != "conj":
            move(noun, before, "appos")
    elif noun.sort == "name":
        if before.is_common_noun and before.dep in SUBJECTS and noun.dep == "npadvmod":
            move(noun, before, "appos")
    elif described and (noun.dep == "npadvmod" or _is_beyond_verb(noun)):
        move(noun, before, "appos")


def _close_list(noun: Word, words: Sequence[Word]) -> None:
    """Diet, exercise, and *sleep* matter: the last of a list is no second subject."""
    first = noun.head and noun.head.child(*SUBJECTS)
    if first and first is not noun and noun.dep == first.dep and first.child("conj"):
        joint = words[opening_of(noun) - 1]
        if joint.tag == "CC" and first in joint.ancestors() and joint.head:
            move(noun, joint.head, "conj")


def _is_beyond_verb(noun: Word) -> bool:
    head = noun.head
    return bool(head and head.dep in SUBJECTS and head.head and head.head.index < noun.index)


def _make_naming(verb: Word) -> None:
    """Yeast makes a gas *called* ethylene."""
    noun, head = verb.child("nsubj"), verb.head
    if verb.lower in NAMING and verb.tag == "VBN" and noun and head and not head.child("dobj"):
        move(noun, head, "dobj")
        move(verb, noun, "acl")


def _make_relative(verb: Word, words: Sequence[Word]) -> None:
    """It broke A and B, both of which *depend* on C."""
    subject, head = verb.child(*SUBJECTS), verb.head
    if not subject or not head or subject.lower not in ("both", "all", "each"):
        return
    which = words[min(subject.index + 2, len(words) - 1)]
    if which.lower in ("which", "whom") and (noun := head.child("dobj")):
        move(verb, noun, "relcl")
        move(which, verb, subject.dep)
        move(subject, which, "predet")


def _make_conjunct(verb: Word, words: Sequence[Word]) -> None:
    """A *calls* B, so B is busy: the first clause is no complement of the second."""
    later = verb.head
    if not later or later.head or later.index < verb.index or not verb.child(*SUBJECTS):
        return
    joints = (w for w in later.children if verb.index < w.index < later.index)
    joint = next((word for word in joints if word.lower in _COORDINATING), None)
    if joint and words[joint.index - 1].form == ",":
        for word in [word for word in later.children if word.index < verb.index]:
            move(word, verb, word.dep)
        verb.move(None, "ROOT")
        later.move(verb, "conj")
        move(joint, verb, "cc")
        joint.tag = "CC"
