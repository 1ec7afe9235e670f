"""Fit the clause reader's two models, and show how well its confidence is calibrated.

python -m scripts.train_clauses DATA

Confidence is fitted to model-labelled verdicts, and the gate to what would be published without it.
"""

import math
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from kgbuild.document import NAMES
from kgbuild.extraction import weights
from kgbuild.extraction.clauses import candidate, gate
from kgbuild.extraction.clauses.candidate import Candidate, confidence_of
from kgbuild.extraction.clauses.plainness import PLAIN
from kgbuild.mentions import names
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Mention
from kgbuild.settings import WIKI_CONFIDENCE
from scripts.labels import label_key, read_labels
from scripts.training_corpus import read_corpus

_COUNTED = ("phrase ", "typed ", "link ", "doer ")
"""Wordings that many documents share are seldom misreadings, whether or not one was labelled."""

_STRENGTH = 0.12
_BANDS = (0, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 1)

Features = tuple[str, ...]


class Example(NamedTuple):
    key: str
    document: str
    features: Features


class Closer(NamedTuple):
    """A mention as the gate sees it, with the candidates whose later argument it is."""

    features: Features
    candidates: list[Features]


def gather(
    corpus: Iterable[tuple[Mentions, list[Candidate]]],
) -> tuple[list[Example], list[Closer]]:
    examples, closers = [], []
    for mentions, candidates in corpus:
        title = mentions.document.title
        closed: dict[int, list[Features]] = {}
        for found in candidates:
            features = tuple(map(sys.intern, found.features))
            examples.append(Example(label_key(title, found), title, features))
            ends = (found.subject, found.object)
            if features[0].startswith("construction") and all(map(_is_identified, ends)):
                closed.setdefault(id(max(ends, key=lambda end: end.start)), []).append(features)
        closers += [
            Closer(tuple(map(sys.intern, features)), closed.get(id(mention), []))
            for sentence in (mentions.sentences if mentions.from_wiki else ())
            for mention, features in gate.gate_features(sentence)
        ]
    return examples, closers


def train_confidence(examples: Sequence[Example], labels: Mapping[str, bool]) -> None:
    seen = {(f, e.document) for e in examples for f in e.features if f.startswith(_COUNTED)}
    counts = Counter(feature for feature, _ in seen)
    labelled = list({e.key: e for e in examples if e.key in labels}.values())
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(_values(e.features, counts) for e in labelled)
    right = np.array([labels[e.key] for e in labelled])
    model = LogisticRegression(C=_STRENGTH, max_iter=1000)
    documents = [e.document for e in labelled]
    held_out = cross_val_predict(
        model, matrix, right, groups=documents, cv=GroupKFold(5), method="predict_proba"
    )[:, 1]
    for low, high in pairwise(_BANDS):
        band = right[(low < held_out) & (held_out <= high)]
        print(f"confidence {low:.2f} to {high:.2f}: {band.mean():.1%} of {len(band)} are right")
    plain = np.array([PLAIN in e.features for e in labelled])
    for name, rows in (("plain", plain), ("plain under 0.9", plain & (held_out < WIKI_CONFIDENCE))):
        print(f"{name}: {right[rows].mean():.1%} of {rows.sum()} are right")

    model.fit(matrix, right)
    fitted = dict(zip(vectorizer.feature_names_, model.coef_[0], strict=True))
    by_count = {family: fitted.pop(f"count of {family}") for family in _COUNTED}
    for feature, count in counts.items():  # so that the shipped model needs no table of counts
        fitted[feature] = fitted.get(feature, 0) + by_count[_family(feature)] * math.log(count) / 2
    weights.save(candidate.MODEL, fitted | {weights.BIAS: model.intercept_[0]})


def train_gate(closers: Sequence[Closer]) -> None:
    closes = [any(confidence_of(f) >= WIKI_CONFIDENCE for f in c.candidates) for c in closers]
    counts = Counter(feature for closer in closers for feature in closer.features)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform({f: 1 for f in c.features if counts[f] > 3} for c in closers)
    model = LogisticRegression(C=0.5, max_iter=300).fit(matrix, closes)
    fitted = dict(zip(vectorizer.feature_names_, model.coef_[0], strict=True))
    weights.save(gate.MODEL, fitted | {weights.BIAS: model.intercept_[0]})


def _is_identified(mention: Mention) -> bool:
    """Whether it would reach the graph, as far as one page can tell."""
    referent = mention.referent
    return not referent or not referent.key.startswith(f"{NAMES}:") or names.is_place(referent.name)


def _values(features: Features, counts: Mapping[str, int]) -> dict[str, float]:
    values = dict.fromkeys(features, 1.0)
    for feature in features:
        if feature in counts:
            name = f"count of {_family(feature)}"
            values[name] = values.get(name, 0) + math.log(counts[feature]) / 2
    return values


def _family(feature: str) -> str:
    return feature[: feature.index(" ") + 1]


if __name__ == "__main__":
    examples, closers = gather(read_corpus(Path(sys.argv[1])))
    train_confidence(examples, read_labels())
    train_gate(closers)
