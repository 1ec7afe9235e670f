"""Distributional similarity of words, from the corpus being read (Moro & Navigli, section 3.2)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from kgbuild.tables import Tables

Floats = NDArray[np.float32]

# Mitchell & Lapata's (2010) best settings, which the paper adopts.
WINDOW = 5
CONTEXT_WORDS = 2_000

MAX_WORDS = 4_000
"""The similarities are a square matrix. Rarer words are similar only to themselves."""
MIN_OCCURRENCES = 3

_BATCH_WORDS = 2_000_000


@dataclass(frozen=True, slots=True)
class WordVectors:
    """The `dsim` of every two words that have vectors."""

    words: Sequence[str]
    index: dict[str, int]
    similarities: Floats

    def dsim(self, a: str, b: str) -> float:
        if a == b:
            return 1.0
        if a in self.index and b in self.index:
            return self.similarities.item(self.index[a], self.index[b])
        return 0.0

    def neighbours(self, word: str, threshold: float) -> list[str]:
        """The other words whose `dsim` with this one reaches the threshold."""
        if word not in self.index:
            return []
        close = np.flatnonzero(self.similarities[self.index[word]] >= threshold).tolist()
        return [self.words[i] for i in close if self.words[i] != word]


def learn_vectors(tables: Tables, wanted: Counter[str]) -> WordVectors:
    """Vectors from the `texts` table for the most wanted words. Streams the text twice."""
    frequency = dict(
        tables.rows(
            """SELECT word, count(*) AS n
            FROM (SELECT unnest(string_split(replace(text, chr(10), ' '), ' ')) AS word FROM texts)
            WHERE word <> '' GROUP BY word HAVING n >= ? ORDER BY n DESC, word LIMIT 200000""",
            [MIN_OCCURRENCES],
        )
    )
    words = sorted(wanted.keys() & frequency, key=lambda word: (-wanted[word], word))[:MAX_WORDS]
    contexts = list(frequency)[:CONTEXT_WORDS]
    texts = (text for (text,) in tables.rows("SELECT text FROM texts"))
    left, right = count_contexts(texts, words, contexts)
    prior = np.array([frequency[word] for word in contexts], dtype=np.float32)
    similarities = harmonic_mean(
        cosines(distributional_vectors(left, prior)), cosines(distributional_vectors(right, prior))
    )
    return WordVectors(words, {word: i for i, word in enumerate(words)}, similarities)


def distributional_vectors(counts: Floats, prior: Floats) -> Floats:
    """`distrVect`: P(context | word) / P(context), a row for each word."""
    conditional = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    return np.asarray(conditional / (prior / prior.sum()), dtype=np.float32)


def cosines(vectors: Floats) -> Floats:
    """`ds_left` or `ds_right`: the cosine of every two rows."""
    units = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
    return np.asarray(units @ units.T, dtype=np.float32)


def harmonic_mean(a: Floats, b: Floats) -> Floats:
    """`HaMean`, which joins the two sides in `dsim` and in `semsim`."""
    return np.asarray(2 * a * b / np.maximum(a + b, 1e-12), dtype=np.float32)


def count_contexts(
    texts: Iterable[str], words: Sequence[str], contexts: Sequence[str]
) -> tuple[Floats, Floats]:
    """How often each context is in the left window of each word, and in the right."""
    vocabulary = {word: i for i, word in enumerate(dict.fromkeys([*contexts, *words]))}
    row = np.full(len(vocabulary) + 1, -1)
    row[[vocabulary[word] for word in words]] = np.arange(len(words))
    shape = len(words), len(contexts)
    counts = np.zeros((2, shape[0] * shape[1]), dtype=np.int64)
    for stream in _numbered(texts, vocabulary):
        places = np.flatnonzero(row[stream] >= 0)
        cells = row[stream[places]] * len(contexts)
        for side, sign in enumerate((-1, 1)):
            for distance in range(1, WINDOW + 1):
                seen = stream[places + sign * distance]
                np.add.at(counts[side], (cells + seen)[seen < len(contexts)], 1)
    left, right = counts.astype(np.float32).reshape(2, *shape)
    return left, right


def _numbered(texts: Iterable[str], vocabulary: dict[str, int]) -> Iterator[NDArray[np.int64]]:
    """Batches of word numbers, with a window of unknown words around each sentence."""
    unknown = len(vocabulary)
    gap = [unknown] * WINDOW
    batch = list(gap)
    for text in texts:
        for sentence in text.splitlines():
            batch += map(vocabulary.get, sentence.split(), repeat(unknown))
            batch += gap
        if len(batch) > _BATCH_WORDS:
            yield np.array(batch)
            batch = list(gap)
    yield np.array(batch)
