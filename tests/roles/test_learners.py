import numpy as np
import pytest

from kgbuild.roles.classifier import Classifier, encode
from kgbuild.roles.examples import Examples
from kgbuild.roles.learners import LEARNERS, TrainingSet
from kgbuild.roles.ranking import rank
from kgbuild.roles.training import Limits


def rows(count, classes, seed=0):
    """Two features give the answer away, most of the time. The others are noise."""
    chance = np.random.default_rng(seed)
    answers = chance.integers(classes, size=count)
    keys = chance.integers(12, size=(count, 6))
    for column in (0, 1):
        keys[:, column] = np.where(chance.random(count) < 0.9, answers, keys[:, column])
    return (keys + 100 * np.arange(6)).astype(np.uint32), answers


def examples(keys, answers):
    numbers = np.arange(len(answers))
    return Examples(keys, answers, numbers, numbers)


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize("name", LEARNERS)
def test_the_saved_arrays_choose_as_scikit_learn_does(name, classes):
    training = TrainingSet(*rows(300, classes))
    keys, _ = rows(200, classes, seed=1)
    expected = training.estimator(name).predict(encode(keys, training.vocabulary))
    chosen, _ = Classifier.from_arrays(training.fit(name).arrays()).choices(keys)
    # Neighbours at one distance, and weights rounded to 16 bits, can break a tie either way.
    assert (chosen == expected).mean() >= (0.93 if name == "nearest-neighbours" else 0.98)


def test_cross_validation_scores_only_rows_that_were_held_out():
    keys, answers = rows(200, 2)
    shuffled = np.random.default_rng(1).permutation(answers)
    learnable = rank("predicate", examples(keys, answers.astype(bool)), 1_000).scores
    noise = rank("predicate", examples(keys, shuffled.astype(bool)), 1_000).scores
    assert len(learnable) == 12
    assert list(learnable.values()) == sorted(learnable.values(), reverse=True)
    assert learnable["decision-tree"] > 0.9
    assert noise["decision-tree"] < 0.65  # it would score 1 on the rows that it was fitted to


def test_leaders_that_tie_on_a_sample_play_off_on_all_rows():
    answers = np.arange(400) % 3 == 0
    ranking = rank("predicate", examples(answers[:, None].astype(np.uint32), answers), 100)
    assert (ranking.rows, list(ranking.play_off.values())) == (100, [1, 1, 1])
    assert ranking.order[:3] == list(ranking.play_off)


def test_a_sample_is_whole_sentences_from_all_over_the_corpus():
    keys, answers = rows(1_000, 2)
    sample = Examples(keys, answers, np.arange(1_000), np.arange(1_000) // 5).sample(100)
    assert np.bincount(sample.sentences)[::10].tolist() == [5] * 20
    assert len(sample.answers) == 100


def test_limits_pass_over_a_large_or_slow_classifier():
    found = examples(*rows(300, 4))
    forest = TrainingSet(found.keys, found.answers).fit("random-forest")
    assert Limits(forest.size(), np.inf).admit(forest, found)
    assert not Limits(forest.size() - 1, np.inf).admit(forest, found)
    assert not Limits(np.inf, -1).admit(forest, found)
