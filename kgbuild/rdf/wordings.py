"""Finding relations by the words that a newcomer would try."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from difflib import get_close_matches

from kgbuild.language import wordnet

_MOST_WORDS = 8
_LITTLE_WORDS = frozenset("a an the is are was were has have of in on at to by for with".split())


class Wordings:
    """An index of things that each have a name and further wordings."""

    def __init__(self, things: Iterable[tuple[str, str]]) -> None:
        self._named: dict[str, set[int]] = defaultdict(set)
        self._worded: dict[str, set[int]] = defaultdict(set)
        for position, (name, wordings) in enumerate(things):
            for word in words(name):
                self._named[word].add(position)
            for word in words(f"{name} {wordings}"):
                self._worded[word].add(position)
        self._inflections: dict[str, set[str]] = defaultdict(set)
        for word in self._worded:
            for lemma in _lemmas(word):
                self._inflections[lemma].add(word)

    def find(self, text: str, *, loosely: bool) -> list[int]:
        """The positions of the things with all the words, first those that have them as a name.

        If there are none, the words may be taken `loosely`: by meaning, then by spelling.
        """
        wanted = words(text)[:_MOST_WORDS]
        main = [word for word in wanted if word not in _LITTLE_WORDS] or wanted
        attempts: list[tuple[list[str], Callable[[str], set[str]]]] = [
            (wanted, self._forms),
            (main, self._forms),
            (main, self._relatives),
            (main, self._respellings),
        ]
        for asked, widen in attempts if loosely else attempts[:1]:
            choices = list(map(widen, asked))
            if found := _with_all(self._worded, choices):
                named = _with_all(self._named, choices)
                return sorted(named) + sorted(found - named)
        return []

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


def words(text: str) -> list[str]:
    """
    >>> words("rel:bornIn")
    ['born', 'in']
    """
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", text.removeprefix("rel:"))
    return re.findall(r"[^\W_]+", spaced.lower())


def _lemmas(word: str) -> frozenset[str]:
    return frozenset((word, *wordnet.lemmas(word, "v"), *wordnet.lemmas(word, "n")))


def _with_all(index: dict[str, set[int]], choices: list[set[str]]) -> set[int]:
    having = [{thing for word in choice for thing in index.get(word, ())} for choice in choices]
    return set.intersection(*having) if having else set()
