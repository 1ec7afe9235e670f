"""The word vectors of spaCy's tok2vec, from its own weights, in a third of its time.

spaCy embeds every token anew and multiplies with BLIS. Here each distinct word is embedded once,
and the convolutions run on NumPy's BLAS.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from spacy.language import Language
    from thinc.api import Model

Vectors = NDArray[np.float32]
Token = tuple[str, bool]
"""A word, and whether a space follows it."""

_BATCH = 16
"""Sentences whose vectors still fit the processor's cache."""

_MOST_WORDS = 100_000
"""Embeddings that are remembered, at 400 bytes each."""


class Encoder:
    def __init__(self, nlp: "Language") -> None:
        from thinc.api import NumpyOps

        self._vocab = nlp.vocab
        self._embed, convolutions = nlp.get_pipe("tok2vec").model.layers  # type: ignore[attr-defined]
        for node in self._embed.walk():
            node.ops = NumpyOps(use_blis=False)
        self._layers = [_Convolution(layer) for layer in convolutions.layers[0].layers]
        self._rows: dict[Token, int] = {}
        self._table: Vectors = np.zeros((1, self._embed.get_dim("nO")), np.float32)

    def __call__(self, sentences: Sequence[Sequence[Token]]) -> Vectors:
        """A row for each word of each sentence."""
        self._learn({token for sentence in sentences for token in sentence})
        batches = (sentences[i : i + _BATCH] for i in range(0, len(sentences), _BATCH))
        return np.concatenate([self._encode(batch) for batch in batches])

    def _encode(self, sentences: Sequence[Sequence[Token]]) -> Vectors:
        gap = [0] * len(self._layers)  # blank rows keep each sentence out of its neighbours' view
        rows = gap.copy()
        for sentence in sentences:
            rows += map(self._rows.__getitem__, sentence)
            rows += gap
        vectors = self._table[rows]
        for layer in self._layers:
            vectors += layer(vectors)
        return vectors[np.flatnonzero(rows)]

    def _learn(self, tokens: set[Token]) -> None:
        from spacy.tokens import Doc

        if len(self._rows) > _MOST_WORDS:
            self._rows.clear()
        new = sorted(token for token in tokens if token not in self._rows)
        if not new:
            return
        start, end = len(self._rows) + 1, len(self._rows) + 1 + len(new)
        if end > len(self._table):
            self._table = np.pad(self._table, ((0, end), (0, 0)))
        doc = Doc(self._vocab, [word for word, _ in new], [space for _, space in new])
        [self._table[start:end]] = self._embed.predict([doc])
        self._rows.update(zip(new, range(start, end), strict=True))


class _Convolution:
    """Maxout over a window of three words, then layer normalisation."""

    def __init__(self, layer: "Model[Vectors, Vectors]") -> None:
        nodes = {node.name: node for node in layer.walk()}
        weights = np.asarray(nodes["maxout"].get_param("W"))
        self.weights = weights.transpose(1, 2, 0).copy()
        self.bias = np.asarray(nodes["maxout"].get_param("b")).T[:, None, :].copy()
        self.gain, self.shift = (np.asarray(nodes["layernorm"].get_param(name)) for name in "Gb")

    def __call__(self, vectors: Vectors) -> Vectors:
        blank = np.zeros_like(vectors[:1])
        padded = np.concatenate((blank, vectors, blank))
        pieces = np.hstack((padded[:-2], vectors, padded[2:])) @ self.weights
        pieces += self.bias
        best: Vectors = pieces.max(axis=0)
        best -= best.mean(axis=1, keepdims=True)
        variance = np.einsum("ij,ij->i", best, best) / best.shape[1]
        best /= np.sqrt(variance + 1e-8)[:, None]
        best *= self.gain
        best += self.shift
        return best
