"""Whether a clause gives a fact, a claim or nothing, by the judge of assertion."""

from typing import NamedTuple

from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.extraction.concepts.predications import CHARGES, DIRECTIVES
from kgbuild.language.assertion import UNREAL_VERBS, Mode, Stance, stance
from kgbuild.language.assertion.modes import VERB_MODES, combined
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_MODALS = {
    **dict.fromkeys(("can", "could", "may", "might"), "possible"),
    "should": "recommended",
}
_ENDINGS = word_list("assertion.ending verbs")
_LITERAL = word_list("concepts.literal verbs")
_FORBIDDING = ("shall", "must", "may", "should")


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
    elif predicate.construction == "directed":
        return _directed(predicate, nodes)
    else:
        stances = [stance(verb, words, object_)]
    if verb.lemma in UNREAL_VERBS and not _is_literal(verb):  # expects revenue of; seeks damages
        mode = VERB_MODES.get(verb.lemma, Mode.POSSIBLE)
        if predicate.passive and verb.lemma in ("consider", "believe", "think"):
            return standing(combined([*stances, Stance(Mode.REPORTED)]), verb, nodes)
        if mode is not Mode.PLANNED and (predicate.passive or mode is not Mode.POSSIBLE):
            return None
        stances.append(Stance(Mode.PLANNED, None if predicate.passive else subject))
    return standing(combined(stances), verb, nodes)


def _is_literal(verb: Word) -> bool:
    """Floods threaten the town; sales declined: with no clause after it, the verb states a fact."""
    literal = verb.lemma in (("propose", "suggest") if verb.child("auxpass") else _LITERAL)
    return literal and not verb.child("xcomp", "ccomp")


def _directed(predicate: Predicate, nodes: Nodes) -> Standing | None:
    """The court ordered A to pay B: it is required, if the order was given."""
    governor = predicate.governors[0]
    given = standing(stance(governor, predicate.sentence), governor, nodes)
    if not given or given.claim not in (None, "reported", "announced"):
        return None
    source = governor.child("nsubj")
    kind = (DIRECTIVES | CHARGES)[governor.lemma]
    return Standing(kind, _claimant(Stance(Mode.REQUIRED, source), nodes))


def standing(put: Stance, verb: Word, nodes: Nodes) -> Standing | None:
    """None for what is denied, asked or framed."""
    if put.is_stated:
        return Standing()
    kind = put.claim or _by_condition(put, verb) or _by_modal(put, verb)
    return Standing(kind, _claimant(put, nodes)) if kind else None


def _claimant(put: Stance, nodes: Nodes) -> str | None:
    """A name, or else the text's own words, unless they are a pronoun."""
    if not put.source:
        return None
    named = [source.label for source in nodes.subjects(put.source) if source.is_named]
    return " and ".join(named) or (put.claimant if put.source.tag[:2] == "NN" else None)


def _by_condition(put: Stance, verb: Word) -> str | None:
    """The lease ends in May unless it is renewed."""
    marks = {mark.lower for clause in verb.under("advcl") for mark in clause.under("mark")}
    unreal = any(aux.lower in ("would", "have", "could", "might") for aux in verb.under("aux"))
    open_ = put.mode is Mode.SUPPOSED and not verb.head and not unreal and not verb.child("neg")
    return "conditional" if open_ and marks & {"if", "unless"} else None


def _is_outcome(verb: Word) -> bool:
    """Fat can line an artery, *narrowing* it."""
    trails = verb.head is not None and verb.head.index < verb.index
    return trails and (verb.dep, verb.tag) == ("advcl", "VBG") and not verb.child("nsubj")


def _by_modal(put: Stance, verb: Word) -> str | None:
    """A may cause B; A should avoid B; A shall not sell B; C said that A would buy B."""
    while verb.head and not verb.child("aux") and (verb.dep == "conj" or _is_outcome(verb)):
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
