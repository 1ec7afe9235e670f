"""What a sentence's verbs say of concepts and values, and what they only claim."""

from collections.abc import Iterator

from kgbuild.extraction.clauses.circumstances import time_of
from kgbuild.extraction.clauses.clause import Clause
from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.concepts import wording
from kgbuild.extraction.concepts.claims import Standing, clause_standing
from kgbuild.extraction.concepts.completeness import (
    has_other_owner,
    is_dated,
    is_idle,
    is_overstated,
    says_nothing,
    without_prefixes,
)
from kgbuild.extraction.concepts.features import verb_features
from kgbuild.extraction.concepts.headlines import HEADING
from kgbuild.extraction.concepts.kinds import is_relative
from kgbuild.extraction.concepts.node import Node
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.extraction.concepts.openings import Opening, opening, plain_opening
from kgbuild.extraction.concepts.owners import named_last, one_of, said_of_owner
from kgbuild.extraction.concepts.predications import predications
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.extraction.concepts.qualifiers import qualified
from kgbuild.extraction.concepts.routes import Route, routes
from kgbuild.extraction.concepts.style import Style
from kgbuild.extraction.concepts.wordy_objects import wordy_object
from kgbuild.extraction.parsed import Parsed
from kgbuild.language import wordnet

_COPULAS = ("be", "become", "remain")
_HOLDING = ("has", "had", "includes", "included")


def read_verbs(nodes: Nodes, style: Style) -> Iterator[Proposal]:
    """Objects are kept as text in exposition and where a report opens. Elsewhere it is chatter."""
    words, news = nodes.parsed.words, style.opens_report(nodes.parsed.sentence)
    for predicate in predications(words):
        if is_idle(predicate):
            continue
        linked = [
            proposal
            for route in routes(predicate.verb, words)
            if (put := clause_standing(predicate, route.object, nodes))
            for proposal in _read(predicate, route, put, nodes)
        ]
        event = news and any(node.is_named for node in nodes.subjects(predicate.subject))
        wordy = _read_wordy(predicate, nodes, event) if event or style.is_exposition else ()
        found = [*without_prefixes(linked), *wordy]
        yield from (one for one in found if not has_other_owner(one, words))


def _read(predicate: Predicate, route: Route, put: Standing, nodes: Nodes) -> Iterator[Proposal]:
    parsed, tense, verb = nodes.parsed, wording.tense_of(predicate), predicate.verb
    if parsed.sentence.heading == HEADING and verb.tag == "VBZ" and not put.claim:
        tense = "past" if verb.lemma not in _COPULAS and verb.lemma != "have" else tense
    start = opening(predicate, route, tense, nodes)
    path, head, _ = start.rest
    clause = Clause(predicate.subject, path, head, predicate, "", tense, parsed.words, verb)
    for rule, subject, phrase, object_ in _triples(predicate, start, nodes):
        if subject.key != object_.key:
            features = verb_features(rule, predicate, subject, route, object_, put)
            time = None if object_.is_time else _time(clause, parsed)
            found = Proposal(
                parsed.sentence, subject, phrase, object_, features, put, tense, time, verb=verb
            )
            if not is_overstated(found, parsed.words):
                yield qualified(found, predicate, route.path, parsed)


def _read_wordy(predicate: Predicate, nodes: Nodes, event: bool) -> Iterator[Proposal]:
    """The `event` that a report opens with is kept though its names may give no link."""
    if not (found := wordy_object(predicate, nodes, event)):
        return
    joints, object_ = found
    tense, route = wording.tense_of(predicate), Route((), object_.word)
    start = plain_opening(predicate, route, tense, nodes)
    if start.verb and (put := clause_standing(predicate, object_.word, nodes)):
        phrase, sentence = " ".join([start.verb, *joints]), nodes.parsed.sentence
        named = not event and any(word.sort != "word" for word in object_.words)
        rule = "event" if event else "wordy"
        for subject in start.subjects:
            agent = subject.is_person or subject.is_organisation
            if named and subject.is_named and (agent or predicate.verb.lemma == "be"):
                continue  # the readers of names have made links of this
            features = verb_features(rule, predicate, subject, route, object_, put)
            yield Proposal(
                sentence, subject, phrase, object_, features, put, tense, verb=predicate.verb
            )


def _triples(
    predicate: Predicate, start: Opening, nodes: Nodes
) -> Iterator[tuple[str, Node, str, Node]]:
    """Each after the name of its rule."""
    rule, subjects, verb, route = start
    between, head = wording.path_words(route), route.object
    if not verb or between is None or says_nothing(predicate, route):
        return
    if rule == "verb" and (kind := one_of(predicate, route, nodes)):
        yield from (("one of", node, f"{verb} a", kind) for node in nodes.objects(head))
        return
    examples = [] if head.dep == "attr" else nodes.examples(head)
    for object_ in (*nodes.objects(head), *(node.also("example") for node in examples)):
        if object_.is_time and not is_dated(predicate, route):
            continue
        if rule == "verb" and (owned := said_of_owner(predicate, route.path, object_, nodes)):
            yield "owned", *owned, object_
            continue
        for subject in subjects:
            if turned := named_last(predicate, route.path, subject, head, nodes):
                yield "owned last", *turned
            elif phrase := _phrase(verb, between, predicate, object_):
                yield rule, subject, phrase, object_


def _time(clause: Clause, parsed: Parsed) -> str | None:
    """Also with no preposition: closed two mills *last year*."""
    bare = (parsed.mentions.get(word) for word in clause.head.under("npadvmod"))
    dates = (found.literal for found in bare if found and found.literal)
    return time_of(clause, parsed) or next((date.value for date in dates if date.is_time), None)


def _phrase(verb: str, between: list[str], predicate: Predicate, object_: Node) -> str | None:
    if between or predicate.verb.lemma not in _COPULAS or verb in _HOLDING or object_.literal:
        return " ".join([verb, *between])
    noun = object_.word
    if is_relative(noun):
        return None
    adjective = wordnet.can_be(noun.lower, "a") and not noun.child("det")  # is mainly Buddhist
    return None if object_.is_named or noun.child("poss") or adjective else f"{verb} a"
