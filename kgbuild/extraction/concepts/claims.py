"""Whether a clause gives a fact, a claim or nothing, by the judge of assertion."""

from typing import NamedTuple

from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.language.assertion import UNREAL_VERBS, Mode, Stance, stance
from kgbuild.language.assertion.modes import VERB_MODES, combined
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_MODALS = {
    **dict.fromkeys(("can", "could", "may", "might"), "possible"),
    "should": "recommended",
}
_ENDINGS = word_list("assertion.ending verbs")
_FORBIDDING = ("shall", "must", "may")


class Standing(NamedTuple):
    """With no `claim`, the text vouches for it."""

    claim: str | None = None
    claimant: str | None = None


def clause_standing(predicate: Predicate, object_: Word, nodes: Nodes) -> Standing | None:
    verb, words, subject = predicate.verb, predicate.sentence, predicate.subject
    if predicate.construction == "plan":  # announced a plan to buy B, but not: dropped one
        governor = predicate.governors[0]
        denies = VERB_MODES.get(governor.lemma) is Mode.DENIED or governor.lemma in _ENDINGS
        stances = [
            stance(governor, words),
            Stance(Mode.DENIED if denies else Mode.PLANNED, subject),
        ]
    else:
        stances = [stance(verb, words, object_)]
    if verb.lemma in UNREAL_VERBS:  # expects revenue of; seeks damages
        mode = VERB_MODES.get(verb.lemma, Mode.POSSIBLE)
        if predicate.passive and verb.lemma in ("consider", "believe", "think"):
            return standing(combined([*stances, Stance(Mode.REPORTED)]), verb, nodes)
        if mode is not Mode.PLANNED and (predicate.passive or mode is not Mode.POSSIBLE):
            return None
        stances.append(Stance(Mode.PLANNED, None if predicate.passive else subject))
    return standing(combined(stances), verb, nodes)


def standing(put: Stance, verb: Word, nodes: Nodes) -> Standing | None:
    """None for what is denied, asked or framed."""
    if put.is_stated:
        return Standing()
    kind = put.claim or _by_condition(put, verb) or _by_modal(put, verb)
    if not kind:
        return None
    sources = nodes.subjects(put.source) if put.source else []
    named = [source.label for source in sources if source.is_named]
    return Standing(kind, " and ".join(named) or put.claimant)


def _by_condition(put: Stance, verb: Word) -> str | None:
    """The lease ends in May unless it is renewed."""
    marks = {mark.lower for clause in verb.under("advcl") for mark in clause.under("mark")}
    unreal = any(aux.lower in ("would", "have", "could", "might") for aux in verb.under("aux"))
    open_ = put.mode is Mode.SUPPOSED and not verb.head and not unreal and not verb.child("neg")
    return "conditional" if open_ and marks & {"if", "unless"} else None


def _by_modal(put: Stance, verb: Word) -> str | None:
    """A may cause B; A should avoid B; A shall not sell B; C said that A would buy B."""
    while verb.dep == "conj" and verb.head and not verb.child("aux"):
        verb = verb.head
    modal, *rest = [auxiliary.lower for auxiliary in verb.under("aux")] or [""]
    if "have" in rest:
        return None
    if put.mode is Mode.DENIED:
        return "prohibited" if modal in _FORBIDDING and verb.child("neg") else None
    if put.mode is not Mode.POSSIBLE:
        return None
    if put.source and verb.dep == "ccomp" and not modal:
        return "possible"  # the results suggest that
    return "planned" if modal == "would" and put.source else _MODALS.get(modal)
