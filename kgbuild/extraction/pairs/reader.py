"""From mentions to statements: a gate, the network, the judge of assertion, and a confidence."""

import re
from collections.abc import Sequence

from kgbuild.extraction.addresses import addresses
from kgbuild.extraction.pairs import confidence
from kgbuild.extraction.pairs.encoding import Argument
from kgbuild.extraction.pairs.gate import promising_passages
from kgbuild.extraction.pairs.proposals import Proposal, propose
from kgbuild.extraction.pairs.subjects import Passage
from kgbuild.extraction.parsed import Parsed, parse_sentences, stance_in
from kgbuild.extraction.statement import FLOOR, Reading, Statement
from kgbuild.extraction.weights import chance
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.finder import Mentions

PAST = {
    "locatedIn": "wasLocatedIn",
    "locatedOn": "wasLocatedOn",
    "near": "wasNear",
    "borders": "bordered",
    "capitalOf": "wasCapitalOf",
    "crosses": "crossed",
    "passesThrough": "passedThrough",
    "serves": "served",
    "endsAt": "endedAt",
    "intersects": "intersected",
    "foundIn": "wasFoundIn",
    "spokenIn": "wasSpokenIn",
    "isA": "wasA",
}
"""States that mostly last. The network names the others by their any-time relation."""
_NESTING = ("locatedIn", "everPartOf", "inTaxon")
_LOOK_BACK = 16


def read(documents: Sequence[Mentions]) -> list[Reading]:
    return [_reading(document) for document in documents]


def _reading(document: Mentions) -> Reading:
    likely = [
        found for passage in promising_passages(document) for found in likely_proposals(passage)
    ]
    stated = statements(likely)
    surest: dict[tuple[str, str | None, str], Statement] = {}
    for found in sorted(stated.values(), key=lambda found: -found.confidence):
        if found.confidence >= FLOOR:
            surest.setdefault((found.subject, found.relation, found.object), found)
    reading = Reading(list(surest.values()))
    if vetoed := len(likely) - len(stated):
        reading.skipped["pair that its sentence does not assert"] = vetoed
    return reading


def likely_proposals(passage: Passage) -> list[Proposal]:
    return _direct(propose(passage))


def statements(proposals: Sequence[Proposal]) -> dict[Proposal, Statement]:
    """Of those that are not denied, supposed, planned, reported or fictional."""
    trees = parse_sentences(found.passage.sentence for found in proposals)
    return {
        found: _statement(found, confidence.features(found, tree))
        for found, tree in zip(proposals, trees, strict=True)
        if _is_stated(found, tree)
    }


def _is_stated(proposal: Proposal, tree: Parsed) -> bool:
    """Where the subject goes unsaid, the other argument's clause is judged."""
    mentions = proposal.mentions
    return stance_in(tree, mentions[0], mentions[-1]).is_stated


def _direct(proposals: Sequence[Proposal]) -> list[Proposal]:
    """In "A is a village in B, C, D", all of A's places are stated, but B in D only follows."""
    links = {(p.subject.key, p.relation, p.object.key) for p in proposals}

    def follows(proposal: Proposal) -> bool:
        inner, relation, outer = proposal.subject.key, proposal.relation, proposal.object.key
        is_part_of_an_address = any(end == inner for _, _, end in links)
        middles = (end for start, step, end in links if (start, step) == (inner, relation))
        return is_part_of_an_address and any((m, relation, outer) in links for m in middles)

    return [p for p in proposals if not (p.relation in _NESTING and (follows(p) or _is_listed(p)))]


def _is_listed(proposal: Proposal) -> bool:
    """In "plants in Lyon, Belgium and Portugal", the comma makes no address."""
    sentence, mentions = proposal.passage.sentence, proposal.mentions
    first, last = mentions[0], mentions[-1]
    if proposal.relation != "locatedIn" or sentence.text[first.end : last.start] != ", ":
        return False
    return not any(first in chain and last in chain for chain in addresses(sentence))


def _may_have_ended(proposal: Proposal) -> bool:
    """Not so in "He was born in Leeds, England", where the past tense is of something else."""
    text, mentions = proposal.passage.sentence.text, proposal.mentions
    first, last = mentions[0], mentions[-1]
    start = max(0, first.start - _LOOK_BACK) if first is not last else 0
    between = text[first.end : last.start] if first is not last else text[: last.start]
    words = set(re.findall(r"\w+", between.lower()))
    return "former" in text[start : first.start] or bool(words & word_list("pairs.ended"))


def _relation_in_tense(proposal: Proposal) -> str:
    relation = proposal.relation
    return PAST[relation] if relation in PAST and _may_have_ended(proposal) else relation


def _statement(proposal: Proposal, features: tuple[str, ...]) -> Statement:
    mention = proposal.object.mention
    return Statement(
        proposal.subject.key,
        "",
        proposal.object.key,
        proposal.passage.sentence.text,
        round(chance(confidence.MODEL, features), 3),
        datatype=mention.literal.datatype if mention and mention.literal else None,
        reader="pairs",
        relation=_relation_in_tense(proposal),
        spans=spans(proposal),
        features=features,
    )


def spans(proposal: Proposal) -> str:
    """The paragraph's number, and where in it the subject and the object stand."""
    sentence = proposal.passage.sentence

    def place(argument: Argument) -> str:
        mention, at = argument.mention, sentence.offset
        return f"{at + mention.start}-{at + mention.end}" if mention else "topic"

    return f"{sentence.paragraph} {place(proposal.subject)} {place(proposal.object)}"
