"""Trained classifiers as plain arrays, which need neither pickle nor scikit-learn to run."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Array = NDArray[Any]


class Linear(NamedTuple):
    """A sparse matrix of weights, a row for each feature, and a bias for each class."""

    weights: Array
    columns: Array
    counts: Array
    bias: Array

    def scores(self, rows: csr_array) -> Array:
        matrix = _sparse(self.weights, self.columns, self.counts, len(self.bias))
        return np.asarray((rows @ matrix).toarray() + self.bias)


class Network(NamedTuple):
    """One hidden layer of rectified units."""

    hidden: Array
    hidden_bias: Array
    output: Array
    bias: Array

    def scores(self, rows: csr_array) -> Array:
        units = np.maximum(rows @ self.hidden.astype(np.float32) + self.hidden_bias, 0)
        return np.asarray(units @ self.output + self.bias)


class Forest(NamedTuple):
    """Trees whose nodes each ask whether one feature is present. Their leaves' votes add up."""

    roots: Array
    feature: Array
    """Negative at a leaf."""
    absent: Array
    present: Array
    votes: Array

    def scores(self, rows: csr_array) -> Array:
        total = np.zeros((rows.shape[0], self.votes.shape[1]), np.float32)
        for root in self.roots:
            node = np.full(rows.shape[0], root)
            moving = np.arange(rows.shape[0])
            while len(moving := moving[self.feature[node[moving]] >= 0]):
                at = node[moving]
                has = rows[moving, self.feature[at]] > 0
                node[moving] = np.where(has, self.present[at], self.absent[at])
            total += self.votes[node]
        return total


class Neighbours(NamedTuple):
    """The training rows themselves. The nearest by cosine vote."""

    columns: Array
    counts: Array
    labels: Array
    k: Array

    def scores(self, rows: csr_array) -> Array:
        lengths = np.repeat(np.maximum(self.counts, 1) ** -0.5, self.counts)
        memory = _sparse(lengths, self.columns, self.counts, rows.shape[1]).T.tocsr()
        votes = np.eye(max(self.labels.max() + 1, 2), dtype=np.float32)
        total = np.zeros((rows.shape[0], len(votes)), np.float32)
        k = min(int(self.k), len(self.labels))
        step = 1 + 10_000_000 // len(self.labels)
        for start in range(0, rows.shape[0], step):
            cosines = (rows[start : start + step] @ memory).toarray()
            nearest = np.argpartition(-cosines, k - 1)[:, :k]
            total[start : start + step] = votes[self.labels[nearest]].sum(axis=1)
        return total


Scorer = Linear | Network | Forest | Neighbours
SCORERS: dict[str, type[Scorer]] = {
    kind.__name__: kind for kind in (Linear, Network, Forest, Neighbours)
}


def _sparse(values: Array, columns: Array, counts: Array, width: int) -> csr_array:
    pointers = np.insert(np.cumsum(counts, dtype=np.int32), 0, 0)
    parts = (values.astype(np.float32, copy=False), columns.astype(np.int32, copy=False), pointers)
    return csr_array(parts, shape=(len(counts), width))
