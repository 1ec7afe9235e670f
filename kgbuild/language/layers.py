"""The layers of spaCy's model, read from its files."""

from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kgbuild.language.model import model_path

Vectors = NDArray[np.float32]
Weights = dict[str, Vectors]


def read_part(name: str) -> Any:
    import srsly

    return srsly.read_msgpack(model_path() / name)


def stored_weights(component: str) -> dict[str, list[Weights]]:
    """By the name of a kind of layer, the weights of each such layer."""
    stored, found = read_part(f"{component}/model"), defaultdict(list)
    for node, weights in zip(stored["nodes"], stored["params"], strict=True):
        found[node["name"]].append(weights)
    return found


class Maxout:
    """The largest of three linear maps, then layer normalisation."""

    def __init__(self, maxout: Weights, norm: Weights) -> None:
        self.width = len(maxout["W"])
        self.weights = maxout["W"].transpose(2, 1, 0).reshape(-1, maxout["b"].size)
        self._bias = maxout["b"].T.ravel()
        self._gain, self._shift = norm["G"], norm["b"]

    def __call__(self, inputs: Vectors) -> Vectors:
        return self.finish(inputs @ self.weights)

    def finish(self, pieces: Vectors) -> Vectors:
        """From the three maps side by side, without their bias."""
        pieces += self._bias
        width = self.width
        best: Vectors = np.maximum(pieces[:, :width], pieces[:, width:-width])
        np.maximum(best, pieces[:, -width:], out=best)
        best -= np.einsum("ij->i", best)[:, None] / width
        best /= np.sqrt(np.einsum("ij,ij->i", best, best) / width + 1e-8)[:, None]
        best *= self._gain
        best += self._shift
        return best
