"""From a document's trees to statements about concepts and amounts, and to claims."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from kgbuild.document import BARRIER, CONCEPTS
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.statements import read_statements
from kgbuild.extraction.concepts.features import style_features
from kgbuild.extraction.concepts.kinds import read_kinds
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.extraction.concepts.pages import concept_of_page
from kgbuild.extraction.concepts.parties import PARTY, read_parties
from kgbuild.extraction.concepts.posts import read_posts
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.extraction.concepts.repairs import repaired
from kgbuild.extraction.concepts.verbs import read_verbs
from kgbuild.extraction.parsed import Parsed, parse_sentences
from kgbuild.extraction.statement import Name, Reading
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Kind, Sentence
from kgbuild.settings import DOCUMENT_CONFIDENCE

LEAST = 0.9
"""A concept is seldom worded twice alike, so nothing would confirm a less likely statement."""

LEAST_IF_PLAIN = 0.8
SHORT = 12
"""Words in a sentence that the parser seldom gets wrong."""

_OPENING = 40
"""Characters of a wiki's sentence within which the page's subject must stand."""


def read(documents: Sequence[Mentions]) -> list[Reading]:
    return [_reading(*pair) for pair in zip(documents, propose(documents), strict=True)]


def propose(documents: Sequence[Mentions]) -> list[list[Proposal]]:
    chosen = [_chosen(document) for document in documents]
    trees = iter(repaired(parse_sentences(chain.from_iterable(chosen))))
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
    return [sentence for sentence in sentences if BARRIER not in sentence.text]


def _opens_with(concept: str, sentence: Sentence) -> bool:
    return sentence.defines or concept in sentence.text[: _OPENING + len(concept)].lower()


def _proposals(document: Mentions, trees: Sequence[Parsed]) -> Iterator[Proposal]:
    nodes, style = Nodes(document), style_features(document)
    for parsed in trees:
        if not parsed.words:
            continue
        nodes.parsed = parsed
        found = [*read_kinds(nodes), *read_verbs(nodes)]
        if document.from_wiki:
            found = [one for one in found if _is_about(document.document.subject, one)]
        else:
            found += [*read_posts(nodes), *read_parties(nodes)]
            nodes.end_sentence()
        for proposal in _new(found, parsed, document):
            yield replace(proposal, features=proposal.features + style)


def _is_about(page: str, proposal: Proposal) -> bool:
    return page in (proposal.subject.key, proposal.object.key) and not proposal.standing.claim


def _new(found: Sequence[Proposal], parsed: Parsed, document: Mentions) -> Iterator[Proposal]:
    """Each once, and none that the clause reader is sure of."""
    named = any(proposal.subject.mention and proposal.object.mention for proposal in found)
    candidates = read_statements(parsed, document.topic) if named else ()
    sure = [candidate for candidate in candidates if candidate.confidence >= DOCUMENT_CONFIDENCE]
    seen = set()
    for proposal in found:
        key = proposal.subject.key, proposal.phrase, proposal.object.key, proposal.object.literal
        if key not in seen and not any(_repeats(proposal, candidate) for candidate in sure):
            seen.add(key)
            yield proposal


def _repeats(proposal: Proposal, candidate: Candidate) -> bool:
    """Whether they join the same two mentions, unless the candidate cuts a job title short."""
    starts = {side.mention and side.mention.start for side in (proposal.subject, proposal.object)}
    whole = proposal.job_title.lower() in candidate.phrase.lower()
    return whole and starts == {candidate.subject.start, candidate.object.start}


def _reading(document: Mentions, proposals: Sequence[Proposal]) -> Reading:
    least = LEAST_IF_PLAIN if _is_about_concepts(document) else LEAST
    reading = Reading()
    labels: Counter[tuple[str, str]] = Counter()
    for proposal in proposals:
        if proposal.confidence < (LEAST_IF_PLAIN if _is_plain(proposal) else least):
            reading.skipped["statement that is probably misread"] += 1
            continue
        reading.statements.append(proposal.statement())
        sides = (proposal.subject, proposal.object)
        labels.update((n.key, n.label) for n in sides if n.key.startswith(f"{CONCEPTS}:"))
    reading.names += [Name(*label, uses) for label, uses in labels.items()]
    return reading


def _is_plain(proposal: Proposal) -> bool:
    """From a short sentence, or from the formula that names a contract's parties."""
    return len(proposal.sentence.text.split()) <= SHORT or proposal.phrase == PARTY


def _is_about_concepts(document: Mentions) -> bool:
    """Most of its sentences name nothing. Among names, "the album" is one thing and no concept."""
    nameless = [
        not any(mention.referent and mention.kind != Kind.CONCEPT for mention in sentence.mentions)
        for sentence in document.sentences
    ]
    return 2 * sum(nameless) > len(nameless)
