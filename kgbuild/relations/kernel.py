"""The shortest-path kernel (Moro & Navigli, equation 1), and its sparse matrix over phrases."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from heapq import merge
from itertools import islice, takewhile
from typing import Protocol

import numpy as np
from scipy import sparse

from kgbuild.language.paths import Node, PhrasePath

Dsim = Callable[[str, str], float]

MAX_COMPARISONS = 40
"""A phrase is compared with this many commoner ones at most, which keeps the matrix linear."""


class WordSimilarity(Protocol):
    def dsim(self, a: str, b: str) -> float: ...

    def neighbours(self, word: str, threshold: float) -> list[str]: ...


def similarity(a: PhrasePath, b: PhrasePath, dsim: Dsim, word_threshold: float) -> float:
    """`sim`, equation 1, where `word_threshold` is θ1."""
    if len(a.nodes) != len(b.nodes) or a.types != b.types:
        return 0.0
    if any(dsim(m.word, n.word) < word_threshold for m, n in zip(a.nodes, b.nodes, strict=True)):
        return 0.0
    # Several children of one type are compared crosswise, so the sum can pass Z.
    return min(1.0, path_score(a, b, dsim) / max(word_count(a), word_count(b)))


def path_score(a: PhrasePath, b: PhrasePath, dsim: Dsim) -> float:
    """`g`: the similarity of the words along two paths, and of their children."""
    return sum(
        dsim(m.word, n.word) + children_score(m, n, dsim)
        for m, n in zip(a.nodes, b.nodes, strict=True)
    )


def children_score(m: Node, n: Node, dsim: Dsim) -> float:
    """`f`: the similarity of the children that have the same dependency type."""
    return sum(dsim(v, w) for kind, v in m.children for other, w in n.children if kind == other)


def word_count(path: PhrasePath) -> int:
    """The words that the kernel considers. `Z` is the larger count of the two paths."""
    return sum(1 + len(node.children) for node in path.nodes)


def similarity_matrix(
    paths: Sequence[PhrasePath], words: WordSimilarity, word_threshold: float
) -> sparse.csr_array:
    """`sim` for the pairs that can score above zero. Give the commonest phrases first."""
    rows, columns, scores = array("i"), array("i"), array("f")
    for i, j in _comparable_pairs(paths, words, word_threshold):
        rows.append(i)
        columns.append(j)
        scores.append(similarity(paths[i], paths[j], words.dsim, word_threshold))
    half = sparse.csr_array((scores, (rows, columns)), shape=(len(paths), len(paths)))
    return half + half.T + sparse.eye_array(len(paths), dtype=np.float32)


def _comparable_pairs(
    paths: Sequence[PhrasePath], words: WordSimilarity, threshold: float
) -> Iterator[tuple[int, int]]:
    """Pairs with the same dependency types and close words all along, found through a trie."""
    holders: defaultdict[tuple[object, ...], list[int]] = defaultdict(list)
    following: defaultdict[tuple[object, ...], set[str]] = defaultdict(set)
    for number, path in enumerate(paths):
        key: tuple[object, ...] = (path.types, len(path.nodes))
        for word in path.words:
            following[key].add(word)
            key = (*key, word)
        holders[key].append(number)

    @cache
    def close(word: str) -> set[str]:
        return {word, *words.neighbours(word, threshold)}

    for numbers in holders.values():
        path = paths[numbers[0]]
        keys: list[tuple[object, ...]] = [(path.types, len(path.nodes))]
        for word in path.words:
            keys = [(*key, other) for key in keys for other in following[key] & close(word)]
        commonest = list(islice(merge(*(holders[key] for key in keys)), MAX_COMPARISONS))
        for number in numbers:
            yield from ((number, other) for other in takewhile(number.__gt__, commonest))
