"""Parses of the artificial sentence "x phrase y" (Moro & Navigli, sections 3.1 and 3.2)."""

from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from kgbuild.language.parser import Word, parse, split_words

# The tagger takes a bare "x" for punctuation, so names stand in for the arguments.
X, Y = "Smith", "Canada"

_BATCH = 1000
_SUBJECTS = frozenset({"nsubj", "nsubjpass"})
_OBJECTS = frozenset({"dobj", "pobj", "attr", "oprd", "dative"})
_COPULAS = frozenset({"is", "are", "was", "were", "be", "been", "being", "am"})


class Node(NamedTuple):
    """A word on the path."""

    word: str
    children: tuple[tuple[str, str], ...] = ()
    """The dependency type and the word of each child that is off the path."""


class PhrasePath(NamedTuple):
    """The shortest path from x to y, without those two."""

    nodes: tuple[Node, ...]
    types: tuple[str, ...]
    """The dependency between each node and the next."""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(node.word for node in self.nodes)


def parse_phrases(phrases: Iterable[str]) -> dict[str, PhrasePath]:
    """The path of each distinct phrase that passes the subject/object test; others are absent."""
    distinct, paths = iter(dict.fromkeys(phrases)), {}
    while batch := list(islice(distinct, _BATCH)):
        trees = [split_words(f"{X} {phrase} {Y} .") for phrase in batch]
        parse(trees)
        for phrase, (*words, stop) in zip(batch, trees, strict=True):
            stop.move(None, "")  # it is there only to steady the parser
            if links_subject_to_object(words):
                demote_copulas(words)
                paths[phrase] = shortest_path(words)
    return paths


def links_subject_to_object(words: Sequence[Word]) -> bool:
    """Algorithm 1, line 20: x is the subject of a word in the phrase, and y the object of one."""
    x, *inside, y = words
    linked = x.dep in _SUBJECTS and y.dep in _OBJECTS and x.head in inside and y.head in inside
    return linked and any(word in inside for word in x.ancestors() if word in y.ancestors())


def demote_copulas(words: Sequence[Word]) -> None:
    """Head "is a territory of" with "territory", as the paper's parser does, and not with "is"."""
    for predicate in words[1:-1]:
        copula = predicate.head
        if copula and predicate.dep in ("attr", "acomp") and copula.lower in _COPULAS:
            predicate.move(copula.head, copula.dep)
            for child in list(copula.children):
                child.move(predicate, child.dep)
            copula.move(predicate, "cop")


def shortest_path(words: Sequence[Word]) -> PhrasePath:
    """The words between x and y in the tree, each with its other children."""
    path = words[0].path_to(words[-1])
    inner = path[1:-1]
    nodes = tuple(
        Node(word.lower, tuple((c.dep, c.lower) for c in word.children if c not in path))
        for word in inner
    )
    return PhrasePath(nodes, tuple((a if a.head is b else b).dep for a, b in pairwise(inner)))
