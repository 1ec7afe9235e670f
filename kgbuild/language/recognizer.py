"""Named-entity recognition, for documents whose names are not linked."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from kgbuild.document import Paragraph
from kgbuild.language.model import load_model
from kgbuild.language.tokens import sentences
from kgbuild.language.word_lists import FUNCTION_WORDS

_SORTS = {
    "PERSON": "person",
    "ORG": "organisation",
    "GPE": "place",
    "LOC": "place",
    "FAC": "place",
    "WORK_OF_ART": "work",
    "EVENT": "event",
    "PRODUCT": "product",
}
_CAPITALISED = re.compile(r"\b[a-z]?[A-Z]\w+")
_LOOKS = 2
"""Sentences in which each capitalised word is shown to the model, which is slow."""
_LONGEST = 600


def recognize(paragraphs: Iterable[Paragraph]) -> dict[str, str]:
    """The names in a text, each with its sort, such as person, place or organisation."""
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    if texts := list(_introductions(paragraphs)):
        for doc in load_model("ner").pipe(texts):
            for span in doc.ents:
                if span.label_ in _SORTS:
                    name = re.sub(r"^[Tt]he |['’]s$", "", span.text)
                    votes[name][_SORTS[span.label_]] += 1
    return {name: sorts.most_common(1)[0][0] for name, sorts in votes.items()}


def _introductions(paragraphs: Iterable[Paragraph]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for paragraph in paragraphs:
        for start, end in sentences(paragraph):
            text = paragraph.text[start:end][:_LONGEST]
            words = {w for w in _CAPITALISED.findall(text) if w.lower() not in FUNCTION_WORDS}
            if any(seen[word] < _LOOKS for word in words):
                seen.update(words)
                yield text
