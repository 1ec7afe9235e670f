"""Whether a sentence states what a verb says, rather than denies, supposes, plans or reports it."""

from collections.abc import Sequence

from kgbuild.language.parser import Word
from kgbuild.language.word_lists import words

HEDGES = words(
    """not n't n’t never neither nor hardly scarcely barely rarely seldom almost nearly allegedly
    reportedly reputedly supposedly purportedly apparently seemingly ostensibly presumably possibly
    probably perhaps maybe likely unlikely potentially arguably tentatively falsely wrongly
    mistakenly erroneously incorrectly unsuccessfully hopefully yet longer"""
)

UNREAL_VERBS = words(
    """plan intend want hope wish expect aim seek propose suggest consider contemplate envisage
    attempt try fail refuse decline deny schedule slate rumour rumor believe think suppose presume
    assume allege claim suspect speculate predict promise threaten pretend imagine dream fear seem
    say doubt mistake confuse tip"""
)
"""Verbs after which an event need not have happened, and which state no relation themselves."""

UNREAL_MODIFIERS = words(
    """no neither little few alleged supposed purported putative possible potential probable likely
    proposed planned prospective future would-be hypothetical rumoured rumored suspected reputed
    false fake failed unsuccessful aborted abortive cancelled canceled intended expected presumed
    apparent self-proclaimed upcoming forthcoming"""
)

_CONDITIONS = words("if unless whether lest provided")
_LEGENDS = words("myth mythology rumour rumor")
_HEARSAY = _LEGENDS | {"according", "legend"}
REPORTING = words(
    """say state claim report write note add tell argue believe think suggest announce explain
    recall insist allege comment remark declare confirm predict warn"""
)
_PURPOSE_OR_CONTENT = ("ccomp", "csubj", "csubjpass", "parataxis")


def is_asserted(verb: Word, sentence: Sequence[Word]) -> bool:
    """Whether the sentence vouches for the verb's clause, and for each that it depends on."""
    return not (_is_hedged(verb) or _inherits_hedge(verb) or is_in_unreal_scope(verb, sentence))


def is_in_unreal_scope(verb: Word, sentence: Sequence[Word]) -> bool:
    """Whether the clause is asked, supposed, quoted or reported, as its words do not show."""
    if _is_quoted(verb, sentence) or sentence[-1].form == "?":
        return True
    for word in (verb, *verb.ancestors()):
        if _opens_unreal_scope(word, sentence):
            return True
        if _is_aside(word, sentence):
            break
    return False


def _is_aside(verb: Word, sentence: Sequence[Word]) -> bool:
    """C denied that A, who founded B, had left: the writer, not C, says who founded B."""
    name = verb.head
    if verb.dep != "relcl" or not name or name.sort != "name":
        return False
    return sentence[name.index + 1].form == "," and sentence[name.index + 2].tag in ("WP", "WDT")


def is_frame_asserted(word: Word, sentence: Sequence[Word]) -> bool:
    """The same for a noun phrase, which holds even where its clause is denied or reported."""
    return not _is_quoted(word, sentence) and _LEGENDS.isdisjoint(w.lower for w in sentence)


def _is_hedged(verb: Word) -> bool:
    """A never joined B. A may join B."""
    for child in verb.children:
        if child.dep == "neg" or (child.lower in HEDGES and child.dep in ("advmod", "preconj")):
            return True
        if child.dep in ("aux", "auxpass") and child.tag == "MD" and not _is_foretold(verb, child):
            return True
        if child.tag == "TO" and child.dep == "aux" and verb.child("nsubj", "nsubjpass"):
            return True  # arranged for A to join B
        if child.dep in ("nsubj", "nsubjpass") and any(
            word.lower in ("no", "neither", "none", "nobody") for word in (child, *child.children)
        ):
            return True
        if child.dep == "advmod" and any(word.lower in HEDGES | {"no"} for word in child.children):
            return True
    return any(joint.lower in ("or", "nor") for joint in verb.under("cc"))


def _is_foretold(verb: Word, modal: Word) -> bool:
    """He would later join B: the narrator knows that he did."""
    if modal.lower != "would" or any(aux.lower == "have" for aux in verb.under("aux")):
        return False
    return any(
        child.lower in ("later", "eventually", "on") for child in verb.under("advmod", "prt")
    )


def _inherits_hedge(verb: Word) -> bool:
    """A may leave B and join C; but: A did not leave B but joined C."""
    while verb.dep in ("conj", "xcomp", "advcl", "pcomp") and verb.head:
        finite = verb.tag in ("VBD", "VBZ") or verb.child("nsubj", "nsubjpass")
        if finite and not (verb.dep == "conj" and _shares_adverb(verb, verb.head)):
            return False
        if verb.dep == "advcl" and verb.index < verb.head.index:
            return False  # Born in B, A never left.
        verb = verb.head
        if _is_hedged(verb) or (verb.tag != "VBD" and verb.child("aux") and _is_infinitive(verb)):
            return True
    return False


def _is_infinitive(verb: Word) -> bool:
    return verb.dep != "xcomp" and any(aux.tag == "TO" for aux in verb.under("aux"))


def _shares_adverb(verb: Word, first: Word) -> bool:
    contrast = any(joint.lower == "but" for joint in first.under("cc"))
    return not contrast and not verb.child("nsubj", "nsubjpass")


def _opens_unreal_scope(word: Word, sentence: Sequence[Word]) -> bool:
    if _is_conditional(word) or _is_hearsay(word):
        return True
    if word.dep in _PURPOSE_OR_CONTENT and not _is_joined_by_semicolon(word, sentence):
        return True
    if word.dep in ("acl", "relcl", "advcl") and any(m.lower == "that" for m in word.under("mark")):
        return True  # the rumour that A owns B; so that A joins B
    return any(aside.lemma in REPORTING for aside in word.under("parataxis"))


def _is_conditional(verb: Word) -> bool:
    return any(
        mark.lower in _CONDITIONS
        for clause in (verb, *verb.under("advcl"))
        for mark in clause.under("mark")
    )


def _is_hearsay(verb: Word) -> bool:
    """According to C, A owns B. In legend, A founded B."""
    return any(
        word.lower in _HEARSAY for prep in verb.under("prep") for word in (prep, *prep.children)
    )


def _is_joined_by_semicolon(verb: Word, sentence: Sequence[Word]) -> bool:
    """The parser takes the first of two such clauses for a complement of the second."""
    head = verb.head
    return bool(head and any(word.form == ";" for word in sentence[verb.index : head.index]))


def _is_quoted(word: Word, sentence: Sequence[Word]) -> bool:
    return sum(other.form == '"' for other in sentence[: word.index]) % 2 == 1
