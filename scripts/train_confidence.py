"""Fit the confidence of statements to model-labelled verdicts, and show how well it is calibrated.

python -m scripts.train_confidence DATA
"""

import math
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from kgbuild.extraction import weights
from kgbuild.extraction.clauses.candidate import MODEL
from scripts.labels import label_key, read_labels
from scripts.training_corpus import read_corpus

_COUNTED = ("phrase ", "typed ", "link ", "doer ")
"""Wordings that many documents share are seldom misreadings, whether or not one was labelled."""

_STRENGTH = 0.12
_BANDS = (0, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 1)


class Example(NamedTuple):
    key: str
    document: str
    features: tuple[str, ...]


def train(examples: Sequence[Example], labels: Mapping[str, bool]) -> dict[str, float]:
    """Saves the model, and returns the cross-validated confidence of each labelled example."""
    seen = {
        (feature, e.document)
        for e in examples
        for feature in e.features
        if feature.startswith(_COUNTED)
    }
    counts = Counter(feature for feature, _ in seen)
    labelled = list({e.key: e for e in examples if e.key in labels}.values())
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(_features(e.features, counts) for e in labelled)
    right = np.array([labels[e.key] for e in labelled])
    model = LogisticRegression(C=_STRENGTH, max_iter=1000)
    documents = [e.document for e in labelled]
    held_out = cross_val_predict(
        model, matrix, right, groups=documents, cv=GroupKFold(5), method="predict_proba"
    )[:, 1]
    for low, high in pairwise(_BANDS):
        band = right[(low < held_out) & (held_out <= high)]
        print(f"confidence {low:.2f} to {high:.2f}: {band.mean():.1%} of {len(band)} are right")

    model.fit(matrix, right)
    fitted = dict(zip(vectorizer.feature_names_, model.coef_[0], strict=True))
    by_count = {family: fitted.pop(f"count of {family}") for family in _COUNTED}
    for feature, count in counts.items():  # so that the shipped model needs no table of counts
        fitted[feature] = fitted.get(feature, 0) + by_count[_family(feature)] * math.log(count) / 2
    weights.save(MODEL, fitted | {weights.BIAS: model.intercept_[0]})
    return {e.key: chance for e, chance in zip(labelled, held_out, strict=True)}


def _features(features: Sequence[str], counts: Mapping[str, int]) -> dict[str, float]:
    values = dict.fromkeys(features, 1.0)
    for feature in features:
        if feature in counts:
            name = f"count of {_family(feature)}"
            values[name] = values.get(name, 0) + math.log(counts[feature]) / 2
    return values


def _family(feature: str) -> str:
    return feature[: feature.index(" ") + 1]


if __name__ == "__main__":
    corpus = read_corpus(Path(sys.argv[1]))
    train(
        [
            Example(label_key(title, c), title, c.features)
            for title, _, found in corpus
            for c in found
        ],
        read_labels(),
    )
