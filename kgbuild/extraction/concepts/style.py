"""What about a whole document makes its statements more or less likely to be right."""

import re
from collections import Counter

from kgbuild.extraction.concepts.headlines import HEADING
from kgbuild.extraction.concepts.node import Node
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Sentence

TALK = "style talk"
"""The feature of a text with much quotation, or much of "I" and "you"."""

_PERSONAL = re.compile(r"\b(?:I|[Yy]ou|my|your|said|says)\b|[\"“]")
_SAMPLE = 200
"""Sentences."""
_LEAD = 3
_OPENING = 6
_STEM = 5


class Style:
    """Plain exposition is read far better than chat, quotation and long sentences."""

    def __init__(self, document: Mentions) -> None:
        sentences = document.sentences[:_SAMPLE]
        texts = [sentence.text for sentence in sentences]
        personal = sum(bool(_PERSONAL.search(text)) for text in texts) / len(texts)
        names = sum(m.referent is not None for s in sentences for m in s.mentions) / len(texts)
        self._genre = "wiki" if document.from_wiki else "talk" if personal > 0.15 else "plain"
        self._features = (
            f"style {self._genre}",
            f"style length {min(sum(map(len, texts)) // len(texts) // 30, 5)}",
            f"style size {min(len(texts).bit_length(), 6)}",
            f"style names {min(int(2 * names), 4)}",
        )
        self.is_exposition = self._genre == "plain"
        self._lead = [sentence.text for sentence in sentences[:_LEAD]]
        news = bool(document.document.date) and not document.document.subject
        self._opening = sentences[:_OPENING] if news else []
        self._title = _stems(document.document.title)
        self._uses = Counter(stem for text in texts for stem in _stems(text))

    def opens_report(self, sentence: Sentence) -> bool:
        """The first sentences of a dated text tell what has happened."""
        return any(sentence is other for other in self._opening)

    def features(self, proposal: Proposal) -> tuple[str, ...]:
        subject, object_ = proposal.subject, proposal.object
        first, second = ("name" if side.mention else "noun" for side in (subject, object_))
        return (
            *self._features,
            f"style {self._genre} {first} {proposal.tense}",
            f"style {self._genre} {first} {'text' if object_.words else second}",
            f"style {self._genre} lead {proposal.sentence.text in self._lead}",
            f"lead {proposal.sentence.text in self._lead} {first} {second}",
            f"headline {proposal.sentence.heading == HEADING} {second}",
            f"style {self._genre} {subject.route}",
            f"subject {first} {self._prominence(subject)}",
            f"subject {first} in title {self._is_in_title(subject)}",
            f"subject {subject.route} in title {self._is_in_title(subject)}",
            f"object {second} {self._prominence(object_)}",
        )

    def _is_in_title(self, node: Node) -> bool:
        return not self._title.isdisjoint(_stems(node.label))

    def _prominence(self, node: Node) -> str:
        uses = min((self._uses[stem] for stem in _stems(node.label)), default=0)
        return f"used {min(uses.bit_length(), 4)}"


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:_STEM] for word in re.findall(r"\w{3,}", text.lower())} - {
        "the"
    }
