"""Finding relations by the words that a newcomer would try."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from math import prod
from typing import NamedTuple

from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list

_MOST_WORDS = 8
_LITTLE_WORDS = word_list("search.little")
_QUESTION_WORDS = word_list("search.questions")
_ANSWER_CLASSES = {"where": "place", "when": "date"}


class Description(NamedTuple):
    name: str
    phrases: str
    context: str


_WEIGHTS = (10, 3, 1)
"""What a word counts for in each field of a description."""


class Wordings:
    """An index of things by the words of their descriptions."""

    def __init__(self, things: Iterable[Description]) -> None:
        self._worded: dict[str, dict[int, int]] = defaultdict(dict)
        for position, description in enumerate(things):
            for text, weight in zip(description, _WEIGHTS, strict=True):
                for word in split_words(text):
                    self._worded[word].setdefault(position, weight)
        self._inflections: dict[str, set[str]] = defaultdict(set)
        for word in self._worded:
            for lemma in _lemmas(word):
                self._inflections[lemma].add(word)

    def find(self, text: str, *, loosely: bool) -> dict[int, int]:
        """The positions of the things with all the words, each with the weight of its match.

        If there are none, the words may be taken `loosely`: by meaning, then by spelling, then
        without those that nothing has, such as a name in a question.
        """
        wanted = _keywords(text)[:_MOST_WORDS]
        main = [word for word in wanted if word not in _LITTLE_WORDS] or wanted
        attempts: list[tuple[Iterable[str], Callable[[str], set[str]]]] = [
            (wanted, self._forms),
            (main, self._forms),
            (main, self._relatives),
            (main, self._respellings),
            (filter(self._forms, main), self._forms),
        ]
        for asked, widen in attempts if loosely else attempts[:1]:
            having = [self._having(widen(word)) for word in asked]
            if having and (found := set(having[0]).intersection(*having)):
                return {thing: prod(weights[thing] for weights in having) for thing in found}
        return {}

    def _having(self, choice: set[str]) -> dict[int, int]:
        """The things with any of these words, each with the weight of its best."""
        weighted = (pair for word in choice for pair in self._worded[word].items())
        return dict(sorted(weighted))

    def _forms(self, word: str) -> set[str]:
        """Of "wrote", "written"; of "memb", "member"."""
        is_start = word not in _LITTLE_WORDS
        return self._inflected(_lemmas(word)) | {
            known for known in self._worded if is_start and known.startswith(word)
        }

    def _relatives(self, word: str) -> set[str]:
        """Of "founder", "founded"; of "birth", "born"; of "spouse", "wife"."""
        lemmas = _lemmas(word)
        verbs = lemmas.union(*(wordnet.derived(lemma, "n") for lemma in lemmas))
        related = verbs.union(
            *(wordnet.derived(lemma, "v") for lemma in lemmas),
            *(wordnet.verb_synonyms(verb, first=1) for verb in verbs),
        )
        senses = [sense for lemma in lemmas for sense in wordnet.senses(lemma)[:1]]
        kinds = {known for known in self._worded for s in senses if wordnet.is_kind_of(known, s)}
        return self._forms(word) | self._inflected(related) | kinds

    def _respellings(self, word: str) -> set[str]:
        return self._forms(word) or set(get_close_matches(word, self._worded, cutoff=0.8))

    def _inflected(self, lemmas: frozenset[str]) -> set[str]:
        return {known for lemma in lemmas for known in self._inflections.get(lemma, ())}


def split_words(text: str) -> list[str]:
    """
    >>> split_words("rel:bornIn")
    ['born', 'in']
    """
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", text.removeprefix("rel:"))
    return re.findall(r"[^\W_]+", spaced.lower())


def _keywords(text: str) -> list[str]:
    """
    >>> _keywords("Who was born where?")
    ['was', 'born', 'place']
    """
    return [
        _ANSWER_CLASSES.get(word, word) for word in split_words(text) if word not in _QUESTION_WORDS
    ]


def _lemmas(word: str) -> frozenset[str]:
    return frozenset((word, *wordnet.lemmas(word, "v"), *wordnet.lemmas(word, "n")))
