"""The relations that the network sees in one sentence, without those that repeat others."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from kgbuild.document import key_title
from kgbuild.extraction.pairs.encoding import Argument, encode
from kgbuild.extraction.pairs.network import RELATIONS, log_odds
from kgbuild.extraction.pairs.plain_words import with_plain_words
from kgbuild.extraction.weights import chance
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Sentence

CALIBRATION = Path(__file__).with_name("confidence.tsv.gz")

_TOGETHER = (
    frozenset(["writtenBy", "directedBy", "producedBy", "composedBy", "illustratedBy"]),
    frozenset(["developedBy", "publishedBy"]),
    frozenset(["designedBy", "builtBy"]),
    frozenset(["everOwnedBy", "everOperatedBy"]),
    frozenset(["bornIn", "diedIn"]),
    frozenset(["childOf", "succeeded"]),
)
"""Relations that say different things of one pair. Otherwise a second mostly rewords the first."""
_STEPS = np.arange(0.5, 7, 0.5)


@dataclass(frozen=True)
class Proposal:
    document: Mentions
    sentence: Sentence
    subject: Argument
    relation: str
    object: Argument
    odds: float
    """The network's log-odds."""

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.subject.key, self.object.key))

    @cached_property
    def features(self) -> tuple[str, ...]:
        pieces = abs(self.subject.first - self.object.first)
        is_near = bool(self.subject.mention and self.object.mention) and pieces < 12
        return (
            *(f"odds above {step}" for step in _STEPS if self.odds > step),
            f"relation {self.relation}",
            "wiki" if self.document.from_wiki else "plain",
            "body" if self.sentence.heading else "lead",
            "near" if is_near else "far",
            *dict.fromkeys(self._argument_features()),
        )

    def _argument_features(self) -> Iterator[str]:
        for key, _, _, mention in (self.subject, self.object):
            yield f"kind {mention.kind}" if mention else "kind unmentioned"
            if mention and mention.doubtful:
                yield f"doubtful {mention.kind}"
            if self.document.topic and key == self.document.topic.key:
                yield "topic"

    @cached_property
    def confidence(self) -> float:
        """The chance that it is right."""
        return round(chance(CALIBRATION, self.features), 3)


def propose(document: Mentions, sentence: Sentence) -> list[Proposal]:
    """The likeliest first."""
    encoded = encode(with_plain_words(sentence), document.topic)
    arguments = encoded.arguments
    if len({argument.key for argument in arguments}) < 2:
        return []
    scores = log_odds(encoded)
    found = [
        Proposal(
            document, sentence, arguments[i], RELATIONS[r], arguments[j], float(scores[i, j, r])
        )
        for i, j, r in np.argwhere(scores > 0)
    ]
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
    text = proposal.sentence.text
    if not year or text[year.start - 1 : year.start] + text[year.end : year.end + 1] != "()":
        return False
    is_title = not proposal.document.from_wiki or bool(
        name and name.referent and name.referent.work
    )
    return proposal.relation == "birthDate" or (proposal.relation == "releaseDate" and not is_title)


def _adds_to(proposal: Proposal, other: Proposal) -> bool:
    relations = {proposal.relation, other.relation}
    return len(relations) == 2 and any(relations <= group for group in _TOGETHER)
