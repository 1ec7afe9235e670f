"""The twelve scikit-learn classifiers that are compared, and their export to plain arrays."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Perceptron, RidgeClassifier, SGDClassifier
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from kgbuild.roles.classifier import Classifier, encode
from kgbuild.roles.features import Keys
from kgbuild.roles.scorers import Array, Forest, Linear, Neighbours, Network, Scorer

_LEAST_USES = 2
_NEGLIGIBLE = 0.01
"""Weights below this share of the largest one are left out of a linear model."""

_EPOCHS = {"max_iter": 8, "tol": None, "random_state": 0}

LEARNERS: dict[str, Callable[[int], Any]] = {
    "linear-svm": lambda _: LinearSVC(
        C=0.05, multi_class="crammer_singer", tol=0.1, max_iter=100, random_state=0
    ),
    "logistic-regression": lambda rows: SGDClassifier("log_loss", alpha=1 / rows, **_EPOCHS),
    "modified-huber": lambda rows: SGDClassifier("modified_huber", alpha=20 / rows, **_EPOCHS),
    "perceptron": lambda _: Perceptron(**_EPOCHS),
    "ridge": lambda _: RidgeClassifier(alpha=10, solver="lsqr", tol=0.01),
    "naive-bayes": lambda _: MultinomialNB(alpha=0.1),
    "neural-network": lambda rows: MLPClassifier(
        (16,), batch_size=rows // 32 + 1, learning_rate_init=0.01, max_iter=3, random_state=0
    ),
    "decision-tree": lambda _: DecisionTreeClassifier(max_depth=40, random_state=0),
    "random-forest": lambda _: RandomForestClassifier(10, random_state=0),
    "adaboost": lambda _: AdaBoostClassifier(
        DecisionTreeClassifier(max_depth=4, max_features=0.2), n_estimators=20, random_state=0
    ),
    "nearest-neighbours": lambda rows: KNeighborsClassifier(min(5, rows), metric="cosine"),
    "majority": lambda _: DummyClassifier(),
}
"""Each is made for a number of training rows."""


class TrainingSet:
    """Rows that are encoded once for all the classifiers."""

    def __init__(self, keys: Keys, answers: Array) -> None:
        distinct, uses = np.unique(keys, return_counts=True)
        self.vocabulary = distinct[uses >= min(_LEAST_USES, uses.max())]
        self.labels, self.classes = np.unique(answers, return_inverse=True)
        self.rows = encode(keys, self.vocabulary)
        self.rows.sort_indices()

    def estimator(self, name: str) -> Any:
        """The fitted scikit-learn classifier."""
        estimator = LEARNERS[name if len(self.labels) > 1 else "majority"](len(self.classes))
        with warnings.catch_warnings():
            # Passes over the data are bounded on purpose.
            warnings.simplefilter("ignore", ConvergenceWarning)
            warnings.filterwarnings("ignore", "The number of unique classes")
            return estimator.fit(self.rows, self.classes)

    def fit(self, name: str) -> Classifier:
        vocabulary = self.vocabulary
        scorer = export(self.estimator(name), self.rows, self.classes)
        if isinstance(scorer, Linear) and (used := scorer.counts > 0).any():
            vocabulary, scorer = vocabulary[used], scorer._replace(counts=scorer.counts[used])
        return Classifier(name, vocabulary, self.labels, scorer)


def export(estimator: Any, rows: csr_array, classes: Array) -> Scorer:
    """Arrays that make the same choices as the estimator, which was fitted to these rows."""
    match estimator:
        case DummyClassifier():
            return _linear(np.zeros((rows.shape[1], classes.max() + 1)), estimator.class_prior_)
        case MultinomialNB():
            weights = estimator.feature_log_prob_.T
            return _linear(weights - weights[:, :1], estimator.class_log_prior_)
        case KNeighborsClassifier():
            k = np.array(estimator.n_neighbors)
            return Neighbours(rows.indices, np.diff(rows.indptr), classes, k)
        case MLPClassifier():
            (hidden, output), (hidden_bias, bias) = estimator.coefs_, estimator.intercepts_
            return Network(hidden.astype(np.float16), hidden_bias, _paired(output), _paired(bias))
        case DecisionTreeClassifier():
            return _forest([estimator.tree_], [estimator.tree_.value[:, 0]])
        case RandomForestClassifier():
            trees = [member.tree_ for member in estimator]
            return _forest(trees, [tree.value[:, 0] for tree in trees])
        case AdaBoostClassifier():
            trees = [member.tree_ for member in estimator]
            ballots = np.eye(estimator.n_classes_)
            weighted = zip(trees, estimator.estimator_weights_, strict=False)
            return _forest(trees, [w * ballots[t.value[:, 0].argmax(axis=1)] for t, w in weighted])
    weights = np.atleast_2d(estimator.coef_).T
    return _linear(_paired(weights), _paired(np.atleast_1d(estimator.intercept_)))


def _paired(scores: Array) -> Array:
    """scikit-learn scores only the second of two classes; the first then scores nought."""
    return np.insert(scores, 0, 0, axis=-1) if scores.shape[-1] == 1 else scores


def _linear(weights: Array, bias: Array) -> Linear:
    sizes = abs(weights)
    kept = sizes > _NEGLIGIBLE * sizes.max()
    columns = kept.nonzero()[1].astype(np.uint16)
    counts = kept.sum(axis=1, dtype=np.uint16)
    return Linear(weights[kept].astype(np.float16), columns, counts, bias.astype(np.float32))


def _forest(trees: list[Any], votes: list[Array]) -> Forest:
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
    placed = list(zip(trees, roots, strict=True))
    return Forest(
        roots,
        np.concatenate([tree.feature for tree in trees]).astype(np.int32),
        np.concatenate([tree.children_left + root for tree, root in placed]).astype(np.int32),
        np.concatenate([tree.children_right + root for tree, root in placed]).astype(np.int32),
        np.concatenate(votes).astype(np.float16),
    )
