"""A parsed sentence and its frames. Words are numbered from 0."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from kgbuild.language import parser

ROOT = -1


class Word(NamedTuple):
    form: str
    lemma: str
    pos: str
    tag: str
    features: str
    head: int
    dep: str
    start: int = 0
    """Its offset in the text that was parsed; corpora have none."""

    @property
    def end(self) -> int:
        return self.start + len(self.form)


def _sort(word: Word) -> parser.Sort:
    return "name" if word.tag in ("NNP", "NNPS") else "word"


class Argument(NamedTuple):
    role: str
    """A PropBank label, such as ARG0 or ARGM-TMP."""
    head: int


class Frame(NamedTuple):
    predicate: int
    sense: str
    """A roleset, such as buy.01."""
    arguments: tuple[Argument, ...] = ()


@dataclass(frozen=True)
class Sentence:
    words: tuple[Word, ...]
    frames: tuple[Frame, ...] = ()
    children: list[list[int]] = field(init=False, repr=False, compare=False)
    """The dependents of each word in order, and at index `ROOT` the words that have no head."""

    def __post_init__(self) -> None:
        children: list[list[int]] = [[] for _ in range(len(self.words) + 1)]
        for index, word in enumerate(self.words):
            children[word.head].append(index)
        object.__setattr__(self, "children", children)

    @cached_property
    def tree(self) -> list[parser.Word]:
        """The same words as the rules of English read them."""
        tree = [parser.Word(w.form, w.form, w.start, w.end, _sort(w)) for w in self.words]
        heads = [index if w.head == ROOT else w.head for index, w in enumerate(self.words)]
        parser.attach(tree, [w.tag for w in self.words], heads, [w.dep for w in self.words])
        return tree

    def with_frames(self, frames: Iterable[Frame]) -> "Sentence":
        return Sentence(self.words, tuple(frames))

    def ancestors(self, word: int) -> Iterator[int]:
        while (word := self.words[word].head) != ROOT:
            yield word

    def subtree(self, head: int, without: Iterable[int] = ()) -> list[int]:
        """A word and all below it in order, less the branches that start at `without`."""
        cut = set(without)
        found = [head]
        for word in found:
            found += [child for child in self.children[word] if child not in cut]
        return sorted(found)

    def extent(self, frame: Frame, head: int) -> list[int]:
        """The words of an argument: its subtree, less the predicate's and its fellows' branches."""
        fellows = [argument.head for argument in frame.arguments]
        return self.subtree(head, [frame.predicate, *self.ancestors(frame.predicate), *fellows])
