"""The subject and the verb with which a statement opens. A name can stand in no phrase."""

from typing import NamedTuple

from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts import wording
from kgbuild.extraction.concepts.node import Node
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.extraction.concepts.routes import Route
from kgbuild.language.word_lists import word_list

_DEALS = dict(pair.split(":") for pair in word_list("concepts.deals"))
_APPOINTING = word_list("concepts.appointing")
_AWARDING, _MOVING = word_list("concepts.awarding"), word_list("concepts.moving")
_GOVERNED = ("for", "to", "with", "by", "from", "into", "over", "against", "under", "through")
"""Others only set the scene: "A attended B in Leeds" does not say that B was attended in Leeds."""


class Opening(NamedTuple):
    rule: str
    subjects: list[Node]
    verb: str | None
    """None if it cannot be worded."""
    rest: Route


def opening(predicate: Predicate, route: Route, tense: str, nodes: Nodes) -> Opening:
    return (
        _deal(predicate, route, nodes)
        or _undergone(predicate, route, tense, nodes)
        or _attribute(predicate, route, nodes)
        or plain_opening(predicate, route, tense, nodes)
    )


def _deal(predicate: Predicate, route: Route, nodes: Nodes) -> Opening | None:
    """A completed the purchase of B for £5: B was bought for £5."""
    path = route.path
    if not path or path[0].lemma not in _DEALS or path[-1].lower != "for":
        return None
    bought = nouns.of_object(path[0])
    if not bought or route.object.sort != "amount":
        return None
    verb = f"{'was' if predicate.verb.lemma == 'complete' else 'is to be'} {_DEALS[path[0].lemma]}"
    return Opening("deal", nodes.objects(bought), verb, route._replace(path=path[-1:]))


def _undergone(predicate: Predicate, route: Route, tense: str, nodes: Nodes) -> Opening | None:
    """A bought B for £5: B was bought for £5. A fined B £5: B was fined £5."""
    verb, (first, *rest) = predicate.verb.lemma, route.path or (route.object,)
    joint = rest[0].lower if first.dep == "dobj" and rest and rest[0].dep == "prep" else "of"
    governed = joint in _GOVERNED or route.object.sort == "amount"
    further = verb in _APPOINTING if joint == "as" else governed and verb not in _MOVING
    further = further and joint != "of"
    receives = route.path and not rest and verb in _AWARDING
    named = [node for node in nodes.objects(first) if node.is_named] if further or receives else []
    if not named:
        return None
    passive = wording.as_passive(predicate, tense)
    return Opening("undergone", named, passive, route._replace(path=tuple(rest)))


def _attribute(predicate: Predicate, route: Route, nodes: Nodes) -> Opening | None:
    """One aspect of smell is its ability to evoke memories: smell has that ability."""
    noun = nouns.counted(predicate.subject) or predicate.subject
    owner, first = nouns.of_object(noun), (*route.path, route.object)[0]
    its = any(word.lower in ("its", "their") for word in first.under("poss"))
    if predicate.verb.lemma != "be" or first.dep != "attr" or not owner or not its:
        return None
    verb = "has" if predicate.tense == "present" else "had"
    return Opening("attribute", nodes.subjects(owner), verb, route)


def plain_opening(predicate: Predicate, route: Route, tense: str, nodes: Nodes) -> Opening:
    first, second = (*route.path, route.object, route.object)[:2]
    receives = first.dep == "dative" or second.sort == "amount"
    if route.path and receives and first.tag in ("NNP", "PRP"):  # pays *the Supplier* £5
        route = route._replace(path=route.path[1:])
    noun = predicate.subject
    if noun.dep == "appos" and noun.head and nouns.is_noun(noun) and not noun.child("conj"):
        noun = noun.head  # the axolotl, a newt found in Mexico
    if "relative-defined" in predicate.construction and not nodes.subjects(noun):
        noun = predicate.verb.head or noun  # one method is smoking, which dries the meat
    subjects = [node.also("example") for node in nodes.examples(noun) if not node.literal]
    kinds = [node for node in nodes.subjects(noun) if not subjects or " " in node.label]
    kind = nouns.counted(noun) or noun
    if is_one_among(predicate) and (nouns.complement(kind, True) or nouns.is_restricted(kind)):
        return Opening("among", kinds, "includes" if tense == "present" else "included", route)
    return Opening("verb", [*kinds, *subjects], wording.verb_words(predicate, tense), route)


def is_one_among(predicate: Predicate) -> bool:
    """*One* of the causes of rust is salt. *Another* cause is acid."""
    noun = predicate.subject
    listed = any(word.lower in ("one", "another") for word in (noun, *noun.children))
    return listed and predicate.verb.lemma == "be" and bool(predicate.verb.child("attr"))
