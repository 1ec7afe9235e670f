"""From a document's trees to statements about concepts and amounts, and to claims."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from kgbuild.document import BARRIER, CONCEPTS
from kgbuild.extraction.concepts.headlines import headline
from kgbuild.extraction.concepts.kinds import as_calling, read_kinds
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.extraction.concepts.pages import concept_of_page
from kgbuild.extraction.concepts.parties import read_parties
from kgbuild.extraction.concepts.posts import read_posts
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.extraction.concepts.repairs import repaired
from kgbuild.extraction.concepts.repeats import is_bare, unrepeated
from kgbuild.extraction.concepts.style import TALK, Style
from kgbuild.extraction.concepts.verbs import read_verbs
from kgbuild.extraction.parsed import Parsed, parse_sentences
from kgbuild.extraction.statement import Name, Reading
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Sentence
from kgbuild.settings import WIKI_CONFIDENCE

LEAST = 0.6
"""A concept is seldom worded twice alike, so nothing would confirm a less likely statement."""

LEAST_IN_TALK = 0.85
"""For a fact from news or reviews, where cross-validation shows the model to be too sure."""

_OPENING = 40
"""Characters of a wiki's sentence within which the page's subject must stand."""


def read(documents: Sequence[Mentions]) -> list[Reading]:
    return [_reading(*pair) for pair in zip(documents, propose(documents), strict=True)]


def propose(documents: Sequence[Mentions]) -> list[list[Proposal]]:
    chosen = [_chosen(document) for document in documents]
    shared = parse_sentences(chain.from_iterable(chosen))
    trees = zip(shared, repaired(shared), strict=True)
    return [
        list(_proposals(document, list(islice(trees, len(own))))) if own else []
        for document, own in zip(documents, chosen, strict=True)
    ]


def _chosen(document: Mentions) -> list[Sentence]:
    """Of a wiki, only what a page on a concept says of it: more would cost too much."""
    sentences = document.sentences
    if document.from_wiki:
        concept = concept_of_page(document)
        sentences = [s for s in (sentences if concept else ()) if _opens_with(concept, s)]
    elif title := headline(document):
        sentences = [*sentences, title]
    return [sentence for sentence in sentences if BARRIER not in sentence.text]


def _opens_with(concept: str, sentence: Sentence) -> bool:
    return sentence.defines or concept in sentence.text[: _OPENING + len(concept)].lower()


def _proposals(document: Mentions, trees: Sequence[tuple[Parsed, Parsed]]) -> Iterator[Proposal]:
    """Each tree is given as the clause reader had it, and repaired."""
    nodes, style = Nodes(document), Style(document)
    for shared, parsed in trees:
        if not parsed.words:
            continue
        nodes.parsed = parsed
        found = [*read_kinds(nodes), *read_verbs(nodes, style)]
        if document.from_wiki:
            found = [one for one in found if _is_about(document.document.subject, one)]
        else:
            posts = read_posts(nodes)
            found = [one for one in found if not any(is_bare(one, post) for post in posts)]
            found = [*(as_calling(one, nodes) for one in found), *posts, *read_parties(nodes)]
            nodes.end_sentence()
        found = [replace(one, features=one.features + style.features(one)) for one in found]
        yield from unrepeated(found, shared, document)


def _is_about(page: str, proposal: Proposal) -> bool:
    return page in (proposal.subject.key, proposal.object.key) and not proposal.standing.claim


def _least(proposal: Proposal, document: Mentions) -> float:
    if document.from_wiki:
        return WIKI_CONFIDENCE
    return LEAST_IN_TALK if TALK in proposal.features and not proposal.standing.claim else LEAST


def _reading(document: Mentions, proposals: Sequence[Proposal]) -> Reading:
    reading = Reading()
    labels: Counter[tuple[str, str]] = Counter()
    for proposal in proposals:
        if proposal.confidence < _least(proposal, document):
            reading.skipped["statement that is probably misread"] += 1
            continue
        reading.statements.append(proposal.statement())
        sides = (proposal.subject, proposal.object)
        labels.update((n.key, n.label) for n in sides if n.key.startswith(f"{CONCEPTS}:"))
    reading.names += [Name(*label, uses) for label, uses in labels.items()]
    return reading
