"""The routes that would give a triple which makes no sense alone."""

from collections.abc import Iterator, Sequence

from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.concepts.namings import called
from kgbuild.extraction.concepts.narrowing import PLURAL_ONLY
from kgbuild.extraction.concepts.node import SUBJECTS
from kgbuild.extraction.concepts.noun_phrases import is_restricted
from kgbuild.extraction.concepts.predications import PLANS
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.extraction.concepts.routes import ON_THE_WAY, Route
from kgbuild.language import wordnet
from kgbuild.language.assertion import REPORTING, is_skewed, stance_between, third_argument
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_IDLE_VERBS = word_list("concepts.idle verbs")
_TWO_OBJECTS = frozenset(tuple(pair.split()) for pair in word_list("concepts.two objects"))
_SPANNING = word_list("concepts.spanning")
GOVERNED = ("to", "for", "of", "on", "into", "about", "against", "between", "over")
"""Prepositions that complete a noun more often than they set a scene."""
_IMPERSONAL = ("look", "sound", "feel", "appear", "turn")
_IDIOMS = ("effect", "force", "place", "office")
"""Took effect on 2 March."""
_CAUSATIVES = word_list("concepts.causatives")


def is_idle(predicate: Predicate) -> bool:
    """Whatever its object, it gives no statement."""
    if any(governor.lemma in ON_THE_WAY for governor in predicate.governors):
        return True
    if predicate.subject.sort == "word" and [w.lemma for w in predicate.governors[-1:]] == ["be"]:
        return True  # the goal is to sell B: it is not the goal that sells
    if predicate.verb.lower == "using" and not predicate.auxiliaries:
        return True  # it is on the route from the verb before it
    tests = (_has_empty_subject, _narrows_subject, _is_about_clause, _introduces_speech)
    return any(test(predicate) for test in tests)


def _introduces_speech(predicate: Predicate) -> bool:
    """Ann Lee *recalled* in a letter that she had left."""
    verb = predicate.verb
    quotes = any(word.form == '"' for word in predicate.sentence) and not verb.child("dobj")
    that = predicate.sentence[min(verb.index + 1, len(predicate.sentence) - 1)].lower == "that"
    told = verb.lemma != "be" and any(clause.child("mark") for clause in verb.under("ccomp"))
    return (told and not verb.child("dobj")) or (
        verb.lemma in REPORTING and bool(quotes or that or verb.child("ccomp"))
    )


def _has_empty_subject(predicate: Predicate) -> bool:
    """It is wise to wait. It takes years to learn. It looks like rain. There is a gap."""
    verb = predicate.verb
    existential = "defined" in predicate.construction and any(
        w.child("expl") for w in verb.ancestors()
    )
    if (
        existential
        or verb.child("expl")
        or (predicate.subject.lower == "it" and verb.lemma in _IMPERSONAL)
    ):
        return True
    if predicate.subject.lower != "it" or verb.lemma not in ("be", "take", "seem", "become"):
        return False
    heads = (verb, *verb.under("acomp", "attr", "dobj"))
    clauses = [clause for head in heads for clause in head.under("xcomp", "ccomp", "advcl")]
    return any(clause.index > verb.index and clause.child("aux", "mark") for clause in clauses)


def says_nothing(predicate: Predicate, route: Route) -> bool:
    verb, (path, object_, _) = predicate.verb, route
    if verb.lemma in _IDLE_VERBS and not path and not predicate.passive:
        return True
    if is_skewed(verb) and not any(word.dep == "advmod" for word in path):
        return True
    if path and (
        path[-1].lower == "between"
        or (path[-1].dep == "dobj" and object_.dep in ("oprd", "dobj") and object_.sort != "amount")
    ):
        return True
    following = predicate.sentence[object_.index + 1 : object_.index + 2]
    if object_.lemma in PLANS and any(word.tag == "TO" for word in following):
        return True
    if _is_relative_amount(object_, predicate.sentence) or _stops_halfway(verb, route):
        return True
    inner = [word for word in path if word.is_verb and word.dep != "prep"]
    if inner and object_.sort == predicate.subject.sort == "name" and predicate.tense == "past":
        return True  # "A came to see B" may not have seen B
    return _awaits_more(predicate, route, inner[-1].lemma if inner else verb.lemma)


def _stops_halfway(verb: Word, route: Route) -> bool:
    """Stretches from *A* to B; turns heat from *coal* into power; is one of the towns *on* B."""
    joints = [word.lower for word in route.path if word.tag in ("IN", "TO")]
    later = {word.lower for word in verb.subtree() if word.index > route.object.index}
    if verb.lemma in _SPANNING and joints == ["from"]:
        return not later.isdisjoint(("to", "into"))
    if route.path[:1] and route.path[0].lower == "one":
        return joints[:1] != ["of"]
    awaited = {joint for first, joint in _TWO_OBJECTS if first == verb.lemma} & {"into", "as"}
    return bool(route.path) and bool(awaited & later) and awaited.isdisjoint(joints)


def _narrows_subject(predicate: Predicate) -> bool:
    """Fibres *doped with erbium* amplify light: it is not said that fibres are doped."""
    noun, verb = predicate.subject, predicate.verb
    return verb.head is noun and is_restricted(noun)


def _is_about_clause(predicate: Predicate) -> bool:
    """It builds roads, which *helps* trade; it cuts waste, which in turn *saves* money."""
    verb, noun = predicate.verb, predicate.subject
    if not any(word.lower == "which" for word in verb.under(*SUBJECTS)):
        return False
    singular = any(word.tag == "VBZ" for word in (verb, *predicate.auxiliaries))
    several = noun.is_common_noun and (noun.tag == "NNS" or noun.child("conj"))
    between = (word.lower for word in predicate.sentence[verb.index - 2 : verb.index])
    return bool(singular and several and noun.lower not in PLURAL_ONLY) or "turn" in between


def _is_relative_amount(amount: Word, words: Sequence[Word]) -> bool:
    """30% lower; every 2,000 hours."""
    around = words[max(0, amount.index - 1) : amount.index + 2]
    compares = around[-1].tag in ("JJR", "RBR") or around[0].lower == "every"
    return amount.sort == "amount" and compares


def _awaits_more(predicate: Predicate, route: Route, verb: str) -> bool:
    """Provides *riders* with a thrill; allows *users* to share; replaced *B* with C."""
    object_ = route.object
    if object_.dep != "dobj" or called(object_):
        return False
    governor = object_.head
    if governor and (third_argument(governor) or governor.child("oprd")):
        return True
    last = object_.under("conj")[-1:] or [object_]
    following = predicate.sentence[last[0].index + 1 : last[0].index + 2]
    if any(word.sort == "amount" for word in following):
        return verb not in ("fine", "charge", "pay")  # lends *B* £5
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


def has_other_owner(proposal: Proposal, words: Sequence[Word]) -> bool:
    """High costs limit *its* use: the statement would not say whose."""
    subject, verb, object_ = proposal.subject.word, proposal.verb, proposal.object
    if not verb or not subject.is_common_noun:
        return False
    listed = subject.child("conj") or subject.dep == "conj"
    other = "its" if subject.tag == "NNS" or listed else "their"
    end = (object_.words or [object_.word])[-1]
    between = words[verb.index : end.index]
    nearer = [word for word in between if word.tag[:2] == "NN"][:1]
    return any(w.lower == other and (not nearer or w.index < nearer[0].index) for w in between)


def is_dated(predicate: Predicate, route: Route) -> bool:
    """The lease expires on 2 March says something alone; "A moved to B on 2 March" has a time."""
    verb, (path, date, skips) = predicate.verb, route
    idiom = [word for word in path if word.lower in _IDIOMS and not word.child("det", "amod")]
    others = set(verb.under("dobj", "attr", "acomp", "ccomp", "xcomp")) - set(idiom)
    if predicate.passive and predicate.subject.sort == "word" and len(path) == 1:
        skips = False  # the camera was invented by A in 1826
    joints = all(word.dep in ("prep", "prt", "advmod") or word in idiom for word in path)
    return bool(path) and joints and not (others or skips or date.child("conj"))


def without_prefixes(found: Sequence[Proposal]) -> Iterator[Proposal]:
    """Of "holds a stake" and "holds a stake in B", only the second says anything."""
    for proposal in found:
        object_ = proposal.object
        noun = object_.word
        weak = not object_.mention and not object_.literal and " " not in object_.label
        longer = (
            other
            for other in found
            if other.subject.key == proposal.subject.key
            and other.object.word.index > noun.index
            and noun.lemma[:-1] in other.phrase
        )
        leads_on = noun.child("prep", "acl") or noun.dep == "pobj" or _is_governing(proposal)
        if not (weak and leads_on and any(longer)):
            yield proposal


def _is_governing(proposal: Proposal) -> bool:
    """Raises *susceptibility* to colds, wherever the parser has hung "to"."""
    noun = proposal.object.word
    following = proposal.sentence.text[noun.end :].split()[:1]
    abstract = wordnet.is_kind_of(noun.lemma, "abstraction.n.06")
    return abstract and any(word in GOVERNED for word in following)
