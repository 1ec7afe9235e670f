"""The relations that the network sees in one sentence, without those that repeat others."""

from dataclasses import dataclass

import numpy as np

from kgbuild.document import key_title
from kgbuild.extraction.pairs.encoding import Argument, encode
from kgbuild.extraction.pairs.network import RELATIONS, log_odds
from kgbuild.extraction.pairs.plain_words import with_plain_words
from kgbuild.extraction.pairs.subjects import Passage
from kgbuild.mentions.mention import Mention

_TOGETHER = (
    frozenset(["writtenBy", "directedBy", "producedBy", "composedBy", "illustratedBy"]),
    frozenset(["developedBy", "publishedBy"]),
    frozenset(["designedBy", "builtBy"]),
    frozenset(["everOwnedBy", "everOperatedBy"]),
    frozenset(["bornIn", "diedIn"]),
    frozenset(["childOf", "succeeded"]),
)
"""Relations that say different things of one pair. Otherwise a second mostly rewords the first."""
_LEAST_ODDS = 1.5
"""Below them, a proposal is not worth the parse that its confidence needs."""


@dataclass(frozen=True, eq=False)
class Proposal:
    passage: Passage
    subject: Argument
    relation: str
    object: Argument
    odds: float
    """The network's log-odds."""
    rival: float
    """The best that it gives another subject for this relation and object."""

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.subject.key, self.object.key))

    @property
    def mentions(self) -> list[Mention]:
        """In the order of the text. There is just one where the subject goes unsaid."""
        found = filter(None, (self.subject.mention, self.object.mention))
        return sorted(found, key=lambda mention: mention.start)


def propose(passage: Passage) -> list[Proposal]:
    """The likeliest first."""
    encoded = encode(with_plain_words(passage.sentence), passage.subject)
    arguments = encoded.arguments
    if len({argument.key for argument in arguments}) < 2:
        return []
    scores = log_odds(encoded)
    found = []
    for i, j, r in np.argwhere(scores > _LEAST_ODDS).tolist():
        subject, object_, odds = arguments[i], arguments[j], scores[:, j, r].tolist()
        others = (
            x
            for x, a in zip(odds, arguments, strict=True)
            if a.key not in (subject.key, object_.key)
        )
        found.append(
            Proposal(passage, subject, RELATIONS[r], object_, odds[i], max(others, default=0))
        )
    kept: dict[frozenset[str], list[Proposal]] = {}
    for proposal in sorted(filter(_is_well_formed, found), key=lambda proposal: -proposal.odds):
        earlier = kept.setdefault(proposal.ends, [])
        if all(_adds_to(proposal, other) for other in earlier):
            earlier.append(proposal)
    return [proposal for proposals in kept.values() for proposal in proposals]


def _is_date(argument: Argument) -> bool:
    return bool(argument.mention and argument.mention.literal)


def _is_well_formed(proposal: Proposal) -> bool:
    subject, object_ = proposal.subject, proposal.object
    if _is_date(subject) or _is_date(object_) != proposal.relation.endswith("Date"):
        return False
    if _is_date(object_) and _misreads_brackets(proposal):
        return False
    return key_title(subject.key).lower() != key_title(object_.key).lower()


def _misreads_brackets(proposal: Proposal) -> bool:
    """A lone year dates a work in "Help! (1965)", but no release or birth in "Seville (1999)"."""
    name, year = proposal.subject.mention, proposal.object.mention
    text = proposal.passage.sentence.text
    if not year or text[year.start - 1 : year.start] + text[year.end : year.end + 1] != "()":
        return False
    is_title = not proposal.passage.document.from_wiki or bool(
        name and name.referent and name.referent.work
    )
    return proposal.relation == "birthDate" or (proposal.relation == "releaseDate" and not is_title)


def _adds_to(proposal: Proposal, other: Proposal) -> bool:
    relations = {proposal.relation, other.relation}
    return len(relations) == 2 and any(relations <= group for group in _TOGETHER)
