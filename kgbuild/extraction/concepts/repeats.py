"""The proposals of a sentence that say only what another, or the clause reader, says better."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.reader import read_candidates
from kgbuild.extraction.concepts.headlines import HEADING
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.extraction.concepts.wordy_objects import adds_to
from kgbuild.extraction.parsed import Parsed
from kgbuild.mentions.finder import Mentions
from kgbuild.settings import DOCUMENT_CONFIDENCE


def unrepeated(found: Sequence[Proposal], shared: Parsed, document: Mentions) -> Iterator[Proposal]:
    """`shared` is the tree as the clause reader has it."""
    named = any(proposal.subject.mention and proposal.object.mention for proposal in found)
    read_twice = named and shared.sentence.heading != HEADING
    alone = replace(document, sentences=[shared.sentence])
    candidates = read_candidates(alone, [shared]) if read_twice else ()
    sure = [candidate for candidate in candidates if candidate.confidence >= DOCUMENT_CONFIDENCE]
    seen = set()
    for proposal in _without_idle_text(found):
        subject, object_ = proposal.subject.key, proposal.object
        key = subject, proposal.phrase, object_.key, object_.literal
        known = key in seen or any(_repeats(proposal, candidate) for candidate in sure)
        if not known and subject != object_.key:
            seen.add(key)
            yield proposal


def is_bare(kind: Proposal, post: Proposal) -> bool:
    """Ann Lee "is a director" adds nothing to "is director of" Orvex."""
    return kind.subject.key == post.subject.key and kind.object.word.text.lower() in post.job_title


def _without_idle_text(found: Sequence[Proposal]) -> list[Proposal]:
    """An object is kept as text only if it adds to the likely facts, and lies within no other."""
    linked = [one for one in found if not one.object.words]
    likely = [one for one in linked if one.confidence >= DOCUMENT_CONFIDENCE]
    wordy = [one for one in found if one.object.words and adds_to(one, likely)]
    within = {word for one in wordy for word in one.object.words}
    return [*linked, *(one for one in wordy if one.verb not in within)]


def _repeats(proposal: Proposal, candidate: Candidate) -> bool:
    """Whether they join the same two mentions, unless the candidate cuts a job title short."""
    starts = {side.mention and side.mention.start for side in (proposal.subject, proposal.object)}
    whole = proposal.job_title.lower() in candidate.phrase.lower()
    return whole and starts == {candidate.subject.start, candidate.object.start}
