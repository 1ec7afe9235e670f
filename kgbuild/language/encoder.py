"""The word vectors of spaCy's tok2vec, from its own weights, in a quarter of its time.

spaCy embeds every token anew. Here each distinct word is embedded once, and what it adds to the
first convolution is computed with it.
"""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kgbuild.language.embedding import Embedding, Token
from kgbuild.language.layers import Maxout, Vectors, stored_weights

_BATCH = 24
"""Sentences whose vectors still fit the processor's cache."""

_MOST_WORDS = 8000
"""Words that are remembered, at 4 KB each."""


class Encoder:
    def __init__(self) -> None:
        weights = stored_weights("tok2vec")
        self._embed = Embedding()
        self._layers = list(map(Maxout, weights["maxout"][1:], weights["layernorm"][1:]))
        self._rows: dict[Token, int] = {}
        first = self._layers[0]
        self._window = first.weights.reshape(3, first.width, -1)
        self._table: Vectors = np.zeros((_MOST_WORDS, first.width), np.float32)
        self._shares: Vectors = np.zeros((3, _MOST_WORDS, self._window.shape[2]), np.float32)
        """What each word adds to the word after it, to itself, and to the word before it."""

    def __call__(self, sentences: Sequence[Sequence[Token]]) -> Vectors:
        """A row for each word of each sentence."""
        self._learn({token for sentence in sentences for token in sentence})
        batches = (sentences[i : i + _BATCH] for i in range(0, len(sentences), _BATCH))
        return np.concatenate([self._encode(batch) for batch in batches])

    def _encode(self, sentences: Sequence[Sequence[Token]]) -> Vectors:
        gap = [0] * len(self._layers)  # blank rows keep each sentence out of its neighbours' view
        listed = gap.copy()
        for sentence in sentences:
            listed += map(self._rows.__getitem__, sentence)
            listed += gap
        rows = np.array(listed)
        first, *others = self._layers
        vectors, (before, own, after) = self._table.take(rows, axis=0), self._shares
        pieces = own[rows[1:-1]]
        pieces += before[rows[:-2]]
        pieces += after[rows[2:]]
        vectors[1:-1] += first.finish(pieces)

        windows = sliding_window_view(vectors.ravel(), 3 * first.width)[:: first.width]
        for reach, layer in zip(range(len(others) - 1, -1, -1), others, strict=True):
            # Only the blanks that a word can still see through the later layers are needed.
            needed = np.flatnonzero(np.convolve(rows, np.ones(2 * reach + 1, int), "same"))
            vectors[needed] += layer(windows[needed - 1])
        return vectors.take(np.flatnonzero(rows), axis=0)

    def _learn(self, tokens: set[Token]) -> None:
        new = sorted(token for token in tokens if token not in self._rows)
        if len(self._rows) + len(new) >= len(self._table):
            self._rows.clear()
            new = sorted(tokens)
            if (more := len(new) + 1 - len(self._table)) > 0:
                self._table = np.pad(self._table, ((0, more), (0, 0)))
                self._shares = np.pad(self._shares, ((0, 0), (0, more), (0, 0)))
        if new:
            start, end = len(self._rows) + 1, len(self._rows) + 1 + len(new)
            self._table[start:end] = self._embed(new)
            self._shares[:, start:end] = self._table[start:end] @ self._window
            self._rows.update(zip(new, range(start, end), strict=True))
