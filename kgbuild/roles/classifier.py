"""One task's trained classifier: from rows of feature keys to a choice among labels."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from kgbuild.roles.features import Keys
from kgbuild.roles.scorers import SCORERS, Array, Scorer


def encode(keys: Keys, vocabulary: Keys) -> csr_array:
    """A row of ones for each row of keys, in the columns of the sorted vocabulary."""
    columns = np.searchsorted(vocabulary[:-1], keys).astype(np.int32)
    known = vocabulary[columns] == keys
    pointers = np.insert(np.cumsum(known.sum(axis=1), dtype=np.int32), 0, 0)
    parts = (np.ones(pointers[-1], np.float32), columns[known], pointers)
    return csr_array(parts, shape=(len(keys), len(vocabulary)))


def packed(arrays: Mapping[str, Array]) -> bytes:
    """A zip of NumPy arrays, which holds no pickle."""
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, **arrays)
    return file.getvalue()


@dataclass(frozen=True, slots=True)
class Classifier:
    name: str
    vocabulary: Keys
    labels: Array
    """Sorted, so that the answer "no" comes first."""
    scorer: Scorer

    def scores(self, keys: Keys) -> Array:
        """A column for each label. The highest in a row wins."""
        return self.scorer.scores(encode(keys, self.vocabulary))[:, : len(self.labels)]

    def choices(self, keys: Keys) -> tuple[Array, Array]:
        """Each row's best label, and by how much it beats the first label."""
        scores = self.scores(keys)
        return self.labels[scores.argmax(axis=1)], scores.max(axis=1) - scores[:, 0]

    def best_rows(self, keys: Keys, groups: Array) -> Array:
        """In each run of rows that have one group number, the row most likely to be a "yes"."""
        scores = self.scores(keys)
        order = np.lexsort((scores[:, 0] - scores[:, -1], groups))
        return np.asarray(order[np.unique(groups, return_index=True)[1]])

    def size(self) -> int:
        """The bytes that it takes in a model file."""
        return len(packed(self.arrays()))

    def arrays(self) -> dict[str, Array]:
        return {
            "name": np.array(self.name),
            "kind": np.array(type(self.scorer).__name__),
            # Differences of sorted keys compress; the keys themselves do not.
            "vocabulary": np.diff(self.vocabulary, prepend=np.uint32(0)),
            "labels": self.labels,
            **{f"scorer.{field}": array for field, array in self.scorer._asdict().items()},
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> Self:
        kind = SCORERS[str(arrays["kind"])]
        scorer = kind(*(arrays[f"scorer.{field}"] for field in kind._fields))
        vocabulary = np.cumsum(arrays["vocabulary"], dtype=np.uint32)
        return cls(str(arrays["name"]), vocabulary, arrays["labels"], scorer)
