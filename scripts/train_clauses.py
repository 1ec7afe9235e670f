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
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from kgbuild.document import NAMES
from kgbuild.extraction import weights
from kgbuild.extraction.clauses import candidate, gate
from kgbuild.extraction.clauses.candidate import Candidate, confidence_of
from kgbuild.extraction.clauses.mention_features import FLAW
from kgbuild.extraction.clauses.plainness import PLAIN
from kgbuild.mentions import names
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Mention
from kgbuild.settings import WIKI_CONFIDENCE
from scripts.labels import Label, label_key, read_labels
from scripts.training_corpus import read_corpus

_COUNTED = ("phrase ", "typed ", "link ", "doer ")
"""Wordings that many documents share are seldom misreadings, whether or not one was labelled."""

_STRENGTH, _FLAW_SCALE = 0.08, 1.5
_LENIENT = "lenient "
_BANDS = (0, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 1)

Features = tuple[str, ...]
Flags = NDArray[np.bool_]
Chances = NDArray[np.float64]


class Example(NamedTuple):
    key: str
    document: str
    features: Features
    from_wiki: bool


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
            examples.append(Example(label_key(title, found), title, features, mentions.from_wiki))
            ends = (found.subject, found.object)
            if features[0].startswith("construction") and all(map(_is_identified, ends)):
                closed.setdefault(id(max(ends, key=lambda end: end.start)), []).append(features)
        closers += [
            Closer(tuple(map(sys.intern, features)), closed.get(id(mention), []))
            for sentence in (mentions.sentences if mentions.from_wiki else ())
            for mention, features in gate.gate_features(sentence)
        ]
    return examples, closers


def train_confidence(examples: Sequence[Example], labels: Mapping[str, Label]) -> None:
    seen = {(f, e.document) for e in examples for f in e.features if f.startswith(_COUNTED)}
    counts = Counter(feature for feature, _ in seen)
    labelled = list({e.key: e for e in examples if e.key in labels}.values())
    right, strict = np.array([labels[e.key] for e in labelled]).T
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        _values(e.features, counts, labels[e.key].strict) for e in labelled
    )
    model = LogisticRegression(C=_STRENGTH, max_iter=1000)
    weighing = {"sample_weight": 1 + strict}
    held_out = cross_val_predict(
        model,
        matrix,
        right,
        groups=[e.document for e in labelled],
        cv=GroupKFold(5),
        method="predict_proba",
        params=weighing,
    )[:, 1]
    report(labelled, right, strict, held_out)

    model.fit(matrix, right, **weighing)
    fitted = {
        name: weight * _scale(name)
        for name, weight in zip(vectorizer.feature_names_, model.coef_[0], strict=True)
        if not name.startswith(_LENIENT)
    }
    by_count = {family: fitted.pop(f"count of {family}") for family in _COUNTED}
    for feature, count in counts.items():  # so that the shipped model needs no table of counts
        fitted[feature] = fitted.get(feature, 0) + by_count[_family(feature)] * math.log(count) / 2
    weights.save(candidate.MODEL, fitted | {weights.BIAS: model.intercept_[0]})


def report(examples: Sequence[Example], right: Flags, strict: Flags, chances: Chances) -> None:
    """The calibration on the strict labels, by cross-validation."""
    from_wiki = np.array([example.from_wiki for example in examples])
    for name, rows in (("wiki", strict & from_wiki), ("other text", strict & ~from_wiki)):
        for low, high in pairwise(_BANDS):
            band = right[rows & (low < chances) & (chances <= high)]
            print(f"{name}, {low:.2f} to {high:.2f}: {band.sum()} of {len(band)} are right")
    plain = np.array([PLAIN in example.features for example in examples])
    for name, rows in (("plain", plain), ("plain under 0.9", plain & (chances < WIKI_CONFIDENCE))):
        print(f"{name}: {right[rows].sum()} of {rows.sum()} are right")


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


def _values(features: Features, counts: Mapping[str, int], strict: bool) -> dict[str, float]:
    values = {feature: _scale(feature) for feature in features}
    for feature in features:
        if feature in counts:
            name = f"count of {_family(feature)}"
            values[name] = values.get(name, 0) + math.log(counts[feature]) / 2
    if not strict:  # these weights take up the leniency, and are not shipped
        excused = (f for f in features if f.startswith((FLAW, "construction ")))
        values |= {f"{_LENIENT}{feature}": 1.0 for feature in excused} | {_LENIENT: 3.0}
    return values


def _scale(feature: str) -> float:
    """A larger value is penalised less."""
    return _FLAW_SCALE if feature.startswith(FLAW) else 1.0


def _family(feature: str) -> str:
    return feature[: feature.index(" ") + 1]


if __name__ == "__main__":
    examples, closers = gather(read_corpus(Path(sys.argv[1])))
    train_confidence(examples, read_labels())
    train_gate(closers)
