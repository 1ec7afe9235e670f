"""Rank the classifiers on one task by cross-validation (section 5 of the paper)."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from kgbuild.roles.classifier import Classifier
from kgbuild.roles.examples import Examples
from kgbuild.roles.learners import LEARNERS, TrainingSet
from kgbuild.roles.scorers import Array
from kgbuild.roles.scoring import f1

FOLDS = 10

_TIE = 0.01
_FINALISTS = 3


class Ranking(NamedTuple):
    """Scores are accuracy for senses and F1 for the other tasks: by classifier, the best first."""

    task: str
    rows: int
    """How many rows the classifiers were compared on."""
    scores: dict[str, float]
    play_off: dict[str, float]
    """Where a sample left the leaders tied, their scores on one fold of all the rows."""

    @property
    def order(self) -> list[str]:
        return list(self.play_off | self.scores)


def rank(task: str, examples: Examples, sample: int) -> Ranking:
    sampled = examples.sample(sample)
    scores = _validated(task, sampled, list(LEARNERS), range(FOLDS))
    best = max(scores.values())
    tied = [name for name, score in scores.items() if score >= best - _TIE][:_FINALISTS]
    # Classifiers that tie on a sample can lie points apart once they have all the rows.
    undecided = len(tied) > 1 and len(sampled.answers) < len(examples.answers)
    play_off = _validated(task, examples, tied, [FOLDS // 2]) if undecided else {}
    return Ranking(task, len(sampled.answers), scores, play_off)


def _validated(
    task: str, examples: Examples, names: list[str], held_out: Iterable[int]
) -> dict[str, float]:
    """All classifiers get the same folds. A fold is a run of sentences, so few texts span two."""
    _, order = np.unique(examples.sentences, return_inverse=True)
    folds = order * FOLDS // (order[-1] + 1)
    counts = {name: np.zeros(3, int) for name in names}
    for fold in held_out:
        rest, scored = examples.select(folds != fold), examples.select(folds == fold)
        if len(rest.answers) and len(scored.answers):
            training = TrainingSet(rest.keys, rest.answers)
            for name in names:
                counts[name] += _counts(task, training.fit(name), scored)
    scores = {name: f1(*found.tolist()) for name, found in counts.items()}
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def _counts(task: str, classifier: Classifier, examples: Examples) -> Array:
    """How many answers are right, how many were given, and how many there are to find."""
    if task in ("predicate", "argument"):
        chosen, _ = classifier.choices(examples.keys)
        given, true = chosen.astype(bool), examples.answers.astype(bool)
        return np.array([(given & (chosen == examples.answers)).sum(), given.sum(), true.sum()])
    best = classifier.best_rows(examples.keys, examples.groups)
    right = examples.answers[best]
    if task == "sense":
        return np.array([right.sum(), len(best), len(best)])
    # In the joint task, a word's last row is the answer that it is no predicate.
    last = np.flatnonzero(np.diff(examples.groups, append=-1))
    given = best != last
    return np.array([(right & given).sum(), given.sum(), (~examples.answers[last]).sum()])
