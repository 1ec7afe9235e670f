"""The routes that would give a triple which makes no sense alone."""

from collections.abc import Iterator, Sequence

from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.concepts.node import SUBJECTS
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.extraction.concepts.routes import PLANS, Route
from kgbuild.language.assertion import stance_between, third_argument
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_IDLE_VERBS = word_list("concepts.idle verbs")
_TWO_OBJECTS = frozenset(tuple(pair.split()) for pair in word_list("concepts.two objects"))
_CAUSATIVES = word_list("concepts.causatives")


def says_nothing(predicate: Predicate, route: Route) -> bool:
    verb, (path, object_, _) = predicate.verb, route
    if predicate.subject.lower == "it" and verb.lemma == "be" and verb.child("xcomp", "ccomp"):
        return True  # it is important to
    if verb.lemma in _IDLE_VERBS and not path and not predicate.passive:
        return True
    if path and (
        path[-1].lower == "between"
        or (path[-1].dep == "dobj" and object_.dep in ("oprd", "dobj") and object_.sort != "amount")
    ):
        return True
    if any(governor.lemma == "help" for governor in predicate.governors):
        return True  # the route from "help" keeps that word
    if _narrows_subject(predicate) or _is_relative_amount(object_, predicate.sentence):
        return True
    inner = [word for word in path if word.is_verb and word.dep != "prep"]
    if inner and object_.sort == predicate.subject.sort == "name" and predicate.tense == "past":
        return True  # "A came to see B" may not have seen B
    return _awaits_more(predicate, route, inner[-1].lemma if inner else verb.lemma)


def _narrows_subject(predicate: Predicate) -> bool:
    """Fibres *doped with erbium* amplify light: it is not said that fibres are doped."""
    noun, verb = predicate.subject, predicate.verb
    if verb.head is not noun or noun.dep not in SUBJECTS or noun.child("det", "poss"):
        return False
    return noun.sort == "word" and predicate.sentence[noun.index + 1].form != ","


def _is_relative_amount(amount: Word, words: Sequence[Word]) -> bool:
    """30% lower; every 2,000 hours."""
    around = words[max(0, amount.index - 1) : amount.index + 2]
    compares = around[-1].tag in ("JJR", "RBR") or around[0].lower == "every"
    return amount.sort == "amount" and compares


def _awaits_more(predicate: Predicate, route: Route, verb: str) -> bool:
    """Provides *riders* with a thrill; allows *users* to share; replaced *B* with C."""
    object_ = route.object
    if object_.dep != "dobj":
        return False
    governor = object_.head
    if governor and (third_argument(governor) or governor.child("oprd")):
        return True
    last = object_.under("conj")[-1:] or [object_]
    following = predicate.sentence[last[0].index + 1 : last[0].index + 2]
    if any(word.sort == "amount" for word in following):
        return verb not in ("fine", "charge", "pay")  # lends *B* £5
    if object_.lemma in PLANS and any(word.tag == "TO" for word in following):
        return True
    if verb in _CAUSATIVES and any(word.tag[:2] in ("TO", "VB", "JJ", "RB") for word in following):
        return True
    joints = (*following, *(object_.head.under("prep") if object_.head else ()))
    return any((verb, joint.lower) in _TWO_OBJECTS for joint in joints)


def is_overstated(proposal: Proposal, words: Sequence[Word]) -> bool:
    """A fact between two names is held to all that the judge knows of the words between them."""
    subject, object_ = proposal.subject, proposal.object
    if proposal.standing.claim or not (subject.is_named and object_.is_named):
        return False
    return not stance_between(subject.word, object_.word, words).is_stated


def is_dated(predicate: Predicate, route: Route) -> bool:
    """The lease expires on 2 March says something alone; "A moved to B on 2 March" has a time."""
    verb, (path, date, skips) = predicate.verb, route
    alone = not verb.child("dobj", "attr", "acomp", "ccomp", "xcomp") and not date.child("conj")
    return (
        bool(path) and alone and not skips and all(w.dep in ("prep", "prt", "advmod") for w in path)
    )


def without_prefixes(found: Sequence[Proposal]) -> Iterator[Proposal]:
    """Of "holds a stake" and "holds a stake in B", only the second says anything."""
    for proposal in found:
        object_ = proposal.object
        weak = not object_.mention and not object_.literal and " " not in object_.label
        longer = (
            other
            for other in found
            if other.subject.key == proposal.subject.key
            and other.object.word.index > object_.word.index
            and object_.word.lemma[:-1] in other.phrase
        )
        if not weak or object_.word.dep == "attr" or not any(longer):
            yield proposal
