"""What a sentence's verbs say of concepts and values, and what they only claim."""

from collections.abc import Iterator, Sequence

from kgbuild.extraction.clauses.circumstances import time_of
from kgbuild.extraction.clauses.clause import Clause
from kgbuild.extraction.clauses.predicates import Predicate, predicates, tense_around
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts import wording
from kgbuild.extraction.concepts.claims import Standing, clause_standing
from kgbuild.extraction.concepts.completeness import is_dated, says_nothing, without_prefixes
from kgbuild.extraction.concepts.features import verb_features
from kgbuild.extraction.concepts.node import Node
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.extraction.concepts.owners import said_of_owner
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.extraction.concepts.qualifiers import qualified
from kgbuild.extraction.concepts.routes import PLANS, Route, routes
from kgbuild.language.parser import Word

_COPULAS = ("be", "become", "remain")


def read_verbs(nodes: Nodes) -> Iterator[Proposal]:
    words = nodes.parsed.words
    own = list(predicates(words))
    for predicate in (*own, *_activities(words), *_plans(own)):
        yield from without_prefixes(
            [
                proposal
                for route in routes(predicate.verb, words)
                if (put := clause_standing(predicate, route.object, nodes))
                for proposal in _read(predicate, route, put, nodes)
            ]
        )


def _activities(words: Sequence[Word]) -> Iterator[Predicate]:
    """*Eating fruit* lowers the risk."""
    for verb in words:
        if (gerund := verb.child("csubj")) and gerund.tag == "VBG":
            auxiliaries = tuple(verb.under("aux"))
            yield Predicate(verb, gerund, "activity", auxiliaries, False, tense_around(verb), words)


def _plans(found: Sequence[Predicate]) -> Iterator[Predicate]:
    """A announced an agreement *to buy* B."""
    for predicate in found:
        for noun in predicate.verb.under("dobj"):
            following = predicate.sentence[noun.index + 1 : noun.index + 3]
            infinitive = [word.tag for word in following] == ["TO", "VB"]
            if noun.lemma in PLANS and infinitive and not nouns.is_hedged(noun):
                yield predicate._replace(
                    verb=following[1],
                    construction="plan",
                    auxiliaries=(following[0],),
                    passive=False,
                    governors=(predicate.verb,),
                )


def _read(predicate: Predicate, route: Route, put: Standing, nodes: Nodes) -> Iterator[Proposal]:
    parsed, head = nodes.parsed, route.object
    tense = wording.tense_of(predicate)
    rule, subjects, opening, rest = _opening(predicate, route, tense, nodes)
    between = wording.path_words(rest)
    if not opening or between is None or says_nothing(predicate, rest):
        return
    clause = Clause(
        predicate.subject, rest.path, head, predicate, rule, tense, parsed.words, predicate.verb
    )
    examples = [] if head.dep == "attr" else nodes.examples(head)
    for object_ in (*nodes.objects(head), *(node.also("example") for node in examples)):
        if object_.is_time and not is_dated(predicate, rest):
            continue
        time = None if object_.is_time else time_of(clause, parsed)
        phrase = _phrase(opening, between, predicate, object_)
        owned = said_of_owner(predicate, rest.path, object_, nodes) if rule == "verb" else None
        for subject, spelled in [owned] if owned else [(node, phrase) for node in subjects]:
            if not spelled or subject.key == object_.key:
                continue
            if head.dep == "attr":
                nodes.memory.describe(subject, head)
            features = verb_features(
                "owned" if owned else rule, predicate, subject, route, object_, put
            )
            proposal = Proposal(
                parsed.sentence, subject, spelled, object_, features, put, tense, time
            )
            yield qualified(proposal, predicate, route.path, parsed)


def _opening(
    predicate: Predicate, route: Route, tense: str, nodes: Nodes
) -> tuple[str, list[Node], str | None, Route]:
    """The rule, the subjects, the verb's words and the route that is left, which has no name."""
    path = route.path
    rest = route._replace(path=path[1:])
    first, second = (*path, route.object, route.object)[:2]
    receives = first.dep == "dative" and first.tag in ("NNP", "PRP")
    if path and (receives or (first.sort == "name" and second.sort == "amount")):
        route = rest  # pays *the Supplier* £5
    elif first.dep == "dobj" and second.dep == "prep" and second.lower != "of":
        named = [node for node in nodes.objects(first) if node.is_named]
        if named:  # bought B for £5: B was bought for £5
            return "undergone", named, wording.as_passive(predicate, tense), rest
    noun = predicate.subject
    if noun.dep == "appos" and noun.head and nouns.is_noun(noun):
        noun = noun.head  # the axolotl, a newt found in Mexico
    return "verb", nodes.subjects(noun), wording.verb_words(predicate, tense), route


def _phrase(opening: str, between: list[str], predicate: Predicate, object_: Node) -> str | None:
    if between or predicate.verb.lemma not in _COPULAS or object_.literal:
        return " ".join([opening, *between])
    return None if object_.is_named or object_.word.child("poss") else f"{opening} a"
