"""From mentions to statements: a gate, the network, the judge of assertion, and a confidence."""

import re
from collections.abc import Sequence

from kgbuild.extraction.addresses import addresses
from kgbuild.extraction.pairs.encoding import Argument
from kgbuild.extraction.pairs.gate import promising_sentences
from kgbuild.extraction.pairs.proposals import Proposal, propose
from kgbuild.extraction.parsed import stances
from kgbuild.extraction.statement import FLOOR, Reading, Statement
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Mention, Sentence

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

_DOUBT_WITHOUT_LINKS = 2
"""The network learnt from linked, encyclopedic text. On other text it jumps to conclusions."""


def read(documents: Sequence[Mentions]) -> list[Reading]:
    return [_reading(document) for document in documents]


def _reading(document: Mentions) -> Reading:
    likely = [
        proposal
        for sentence in promising_sentences(document)
        for proposal in likely_proposals(document, sentence)
    ]
    reading = Reading()
    surest: dict[tuple[str, str, str], Statement] = {}
    stated = asserted(likely)
    linked = any(paragraph.links for paragraph in document.document.paragraphs)
    for statement in map(_statement, sorted(stated, key=lambda proposal: -proposal.confidence)):
        if not linked:
            doubt = _DOUBT_WITHOUT_LINKS * (1 - statement.confidence)
            statement = statement._replace(confidence=round(1 - doubt, 3))
        if statement.confidence >= FLOOR:
            surest.setdefault(
                (statement.subject, statement.relation or "", statement.object), statement
            )
    reading.statements += surest.values()
    if vetoed := len(likely) - len(stated):
        reading.skipped["pair that its sentence does not assert"] = vetoed
    return reading


def likely_proposals(document: Mentions, sentence: Sentence) -> list[Proposal]:
    return _direct([found for found in propose(document, sentence) if found.confidence >= FLOOR])


def asserted(proposals: Sequence[Proposal]) -> list[Proposal]:
    """Those that are not denied, supposed, planned, reported or fictional."""
    judged = stances([_to_judge(proposal) for proposal in proposals])
    return [found for found, stance in zip(proposals, judged, strict=True) if stance.is_stated]


def _to_judge(proposal: Proposal) -> tuple[Sentence, Mention, Mention]:
    """Where the topic goes unmentioned, the other argument's clause is judged."""
    mentions = _mentions(proposal)
    return proposal.sentence, mentions[0], mentions[-1]


def _mentions(proposal: Proposal) -> list[Mention]:
    found = filter(None, (proposal.subject.mention, proposal.object.mention))
    return sorted(found, key=lambda mention: mention.start)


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
    sentence, mentions = proposal.sentence, _mentions(proposal)
    first, last = mentions[0], mentions[-1]
    if proposal.relation != "locatedIn" or sentence.text[first.end : last.start] != ", ":
        return False
    return not any(first in chain and last in chain for chain in addresses(sentence))


def _may_have_ended(proposal: Proposal) -> bool:
    """Not so in "He was born in Leeds, England", where the past tense is of something else."""
    text, mentions = proposal.sentence.text, _mentions(proposal)
    first, last = mentions[0], mentions[-1]
    start = max(0, first.start - _LOOK_BACK) if first is not last else 0
    between = text[first.end : last.start] if first is not last else text[: last.start]
    words = set(re.findall(r"\w+", between.lower()))
    return "former" in text[start : first.start] or bool(words & word_list("pairs.ended"))


def _statement(proposal: Proposal) -> Statement:
    relation, mention = proposal.relation, proposal.object.mention
    return Statement(
        proposal.subject.key,
        "",
        proposal.object.key,
        proposal.sentence.text,
        proposal.confidence,
        datatype=mention.literal.datatype if mention and mention.literal else None,
        reader="pairs",
        relation=PAST[relation] if relation in PAST and _may_have_ended(proposal) else relation,
        spans=spans(proposal),
        features=proposal.features,
    )


def spans(proposal: Proposal) -> str:
    """The paragraph's number, and where in it the subject and the object stand."""
    sentence = proposal.sentence

    def place(argument: Argument) -> str:
        mention, at = argument.mention, sentence.offset
        return f"{at + mention.start}-{at + mention.end}" if mention else "topic"

    return f"{sentence.paragraph} {place(proposal.subject)} {place(proposal.object)}"
