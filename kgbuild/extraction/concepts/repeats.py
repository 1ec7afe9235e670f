"""The proposals of a sentence that say only what another, or the clause reader, says better."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.reader import read_candidates
from kgbuild.extraction.concepts.headlines import HEADING
from kgbuild.extraction.concepts.narrowing import IDLE_ADJECTIVES
from kgbuild.extraction.concepts.noun_phrases import VAGUE
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.extraction.parsed import Parsed
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import AUXILIARIES
from kgbuild.mentions.finder import Mentions
from kgbuild.settings import DOCUMENT_CONFIDENCE

_STEM = 4
"""Letters by which two forms of a word are taken for the same."""


def unrepeated(found: Sequence[Proposal], shared: Parsed, document: Mentions) -> Iterator[Proposal]:
    """`shared` is the tree as the clause reader has it."""
    named = any(one.subject.mention and (one.object.mention or one.object.words) for one in found)
    read_twice = named and shared.sentence.heading != HEADING
    alone = replace(document, sentences=[shared.sentence])
    candidates = read_candidates(alone, [shared]) if read_twice else ()
    sure = [candidate for candidate in candidates if candidate.confidence >= DOCUMENT_CONFIDENCE]
    seen = set()
    for proposal in _without_idle_text(found, sure):
        subject, object_ = proposal.subject.key, proposal.object
        key = subject, proposal.phrase, object_.key, object_.literal
        known = key in seen or any(_repeats(proposal, candidate) for candidate in sure)
        if not known and subject != object_.key:
            seen.add(key)
            yield proposal


def is_bare(kind: Proposal, post: Proposal) -> bool:
    """Ann Lee "is a director" adds nothing to "is director of" Orvex."""
    return kind.subject.key == post.subject.key and kind.object.word.text.lower() in post.job_title


def _without_idle_text(found: Sequence[Proposal], sure: Sequence[Candidate]) -> list[Proposal]:
    """An object is kept as text only if it adds to the likely facts, and lies within no other."""
    linked = [one for one in found if not one.object.words]
    likely = [one for one in linked if one.confidence >= DOCUMENT_CONFIDENCE]
    wordy = [one for one in found if one.object.words and _adds_to(one, likely, _said(one, sure))]
    within = {word for one in wordy for word in one.object.words}
    return [*linked, *(one for one in wordy if one.verb not in within)]


def _adds_to(proposal: Proposal, others: Sequence[Proposal], known: str) -> bool:
    """Whether it says something that the other statements, and the `known` words, do not."""
    text = " ".join([known, *map(_wording, others)])
    said = {word[:_STEM] for word in re.findall(r"\w+", text.lower())}
    answered = bool(known) or any(other.verb is proposal.verb for other in others)
    new = [
        word
        for word in proposal.object.words
        if _is_telling(word, answered) and said.isdisjoint(_stems(word))
    ]
    return len(new) > answered


def _stems(word: Word) -> list[str]:
    return [form[:_STEM] for form in (*re.findall(r"\w+", word.text.lower()), word.lemma) if form]


def _wording(proposal: Proposal) -> str:
    object_ = proposal.object
    notes = (proposal.qualifier, object_.literal and object_.literal.unit)
    parts = (proposal.subject.label, proposal.phrase, object_.label, object_.word.text, *notes)
    return " ".join(filter(None, parts))


def _is_telling(word: Word, vague_too: bool) -> bool:
    idle = word.lower in IDLE_ADJECTIVES or word.lower in AUXILIARIES or word.lemma == "be"
    empty = word.lemma in VAGUE and not vague_too
    manner = word.tag == "RB" and word.lower.endswith("ly") and not vague_too
    full = manner or word.tag[:2] in ("NN", "VB", "JJ", "CD")
    return word.sort in ("word", "name") and full and not (idle or empty)


def _said(proposal: Proposal, sure: Sequence[Candidate]) -> str:
    """The words of the clause reader's facts about its subject."""
    text, subject = proposal.sentence.text, proposal.subject.mention
    own = (candidate for candidate in sure if subject and candidate.subject.start == subject.start)
    return " ".join(f"{one.phrase} {text[one.object.start : one.object.end]}" for one in own)


def _repeats(proposal: Proposal, candidate: Candidate) -> bool:
    """Whether they join the same two mentions, unless the candidate cuts a job title short."""
    starts = {side.mention and side.mention.start for side in (proposal.subject, proposal.object)}
    whole = proposal.job_title.lower() in candidate.phrase.lower()
    return whole and starts == {candidate.subject.start, candidate.object.start}
