"""What is said of "Acme's revenue", or of "side effects", is said of their owner."""

from kgbuild.extraction.clauses.phrases import indefinite
from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts.node import Node
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.extraction.concepts.openings import is_one_among
from kgbuild.extraction.concepts.routes import Path, Route
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_OWNED = word_list("concepts.owned") | word_list("concepts.owned by a topic")
_OF_TOPIC = word_list("concepts.owned by a topic")
_CHANGES, _TOTALS = word_list("concepts.changes"), word_list("concepts.totals")


def said_of_owner(
    predicate: Predicate, path: Path, object_: Node, nodes: Nodes
) -> tuple[Node, str] | None:
    """The owner of the subject, and the phrase that joins it to the object."""
    noun, verb = predicate.subject, predicate.verb.lemma
    noun = nouns.counted(noun) or noun
    if not nouns.is_noun(noun) or noun.child("conj"):
        return None
    what = _kind(noun)
    owner = _owner(noun, what, nodes)
    joint = " ".join(word.lower for word in path if word.dep == "prep" and word is path[-1])
    have = "has" if predicate.tense == "present" or predicate.verb.tag == "VB" else "had"
    if not owner or any(word.dep != "prep" and word.sort != "amount" for word in path):
        return None
    if object_.literal and not object_.literal.is_time:
        reached = (verb in _TOTALS and joint in ("", "at", "to")) or (
            verb in _CHANGES and joint == "to"
        )
        if reached:
            return owner, f"{have} {' '.join(what)} of"
        if verb in _CHANGES and joint in ("", "by"):
            return owner, f"{have} {indefinite(verb)} in {' '.join(what)} of"
    elif verb in ("include", "be") and not path and not object_.literal:
        listing = nouns.is_plural(noun) or object_.is_named or noun.lemma in nouns.VAGUE
        if listing or any(word.lower == "the" for word in object_.word.under("det")):
            return owner, f"{have} the {' '.join(what)}"
    return None


def named_last(
    predicate: Predicate, path: Path, subject: Node, noun: Word, nodes: Nodes
) -> tuple[Node, str, Node] | None:
    """Fever and pain were the commonest *side effects*."""
    if predicate.verb.lemma != "be" or path or not nouns.is_noun(noun) or noun.child("prep"):
        return None
    what = _kind(noun)
    owner = _owner(noun, what, nodes) if noun.child("det", "poss") else None
    definite = owner and not any(word.lower in ("a", "an") for word in noun.children)
    return (owner, f"has the {' '.join(what)}", subject) if owner and definite else None


def one_of(predicate: Predicate, route: Route, nodes: Nodes) -> Node | None:
    """The kind in "one of the oldest *board games* is Senet", or "another *game* is Senet"."""
    noun = predicate.subject
    if not is_one_among(predicate) or route.path or route.object.sort == "amount":
        return None
    kinds = nodes.subjects(noun)
    return kinds[0] if len(kinds) == 1 and not kinds[0].is_named else None


def _kind(noun: Word) -> list[str]:
    """Without "frequently reported"."""
    words = (word for word in nouns.modifiers(noun) if word.sort == "word")
    kept = [nouns.spelling(w) for w in words if w.tag != "RB" and not w.child("advmod")]
    return [*kept, nouns.singular(noun)]


def _owner(noun: Word, what: list[str], nodes: Nodes) -> Node | None:
    if noun.child("poss"):
        return nodes.owner(noun)
    if other := nouns.of_object(noun):
        owners = nodes.subjects(other)
        return owners[0] if len(owners) == 1 else None
    names = [word for word in nouns.modifiers(noun) if word.sort == "name"]
    if names:
        return next(iter(nodes.subjects(names[0])), None)
    heads = (what[-1], noun.lemma, " ".join(what[-2:]))
    implied = not _OWNED.isdisjoint(heads)
    theme = nodes.memory.theme if _OF_TOPIC.isdisjoint(heads) else nodes.memory.topic
    return theme._replace(word=noun, route="implied") if implied and theme else None
