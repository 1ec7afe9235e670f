"""The scores of the CoNLL-2009 shared task (section 5 of the paper)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kgbuild.roles.alignment import head_in
from kgbuild.roles.labeller import Labeller
from kgbuild.roles.sentence import Frame, Sentence


class Scores(NamedTuple):
    predicate_f1: float
    sense_accuracy: float
    """Over the true predicates that were found."""
    argument_f1: float
    semantic_f1: float
    """Over senses and arguments together."""


def f1(right: int, predicted: int, true: int) -> float:
    return 2 * right / (predicted + true) if right else 0.0


def evaluate(
    labeller: Labeller,
    corpus: Sequence[Sentence],
    *,
    joint: bool = False,
    gold_predicates: bool = False,
) -> Scores:
    """A model of spaCy's trees is scored from words alone, and any other on the file's trees."""
    trees = labeller.own_trees(corpus)
    if gold_predicates:
        marked = (tree.with_frames(gold.frames) for tree, gold in zip(trees, corpus, strict=True))
        return score(corpus, labeller.label_given_predicates(marked))
    return score(corpus, labeller.label(trees, joint))


def score(corpus: Iterable[Sentence], labelled: Iterable[Sentence]) -> Scores:
    predicates = senses = arguments = 0
    true: list[Frame] = []
    predicted: list[Frame] = []
    for gold, guess in zip(corpus, labelled, strict=True):
        true += gold.frames
        predicted += guess.frames
        expected = {frame.predicate: frame for frame in gold.frames}
        for frame in guess.frames:
            if match := expected.get(frame.predicate):
                predicates += 1
                senses += frame.sense == match.sense
                arguments += _right_arguments(gold, match, guess, frame)
    sizes = [sum(len(frame.arguments) for frame in frames) for frames in (predicted, true)]
    return Scores(
        f1(predicates, len(predicted), len(true)),
        senses / max(predicates, 1),
        f1(arguments, *sizes),
        f1(senses + arguments, len(predicted) + sizes[0], len(true) + sizes[1]),
    )


def _right_arguments(gold: Sentence, expected: Frame, guess: Sentence, frame: Frame) -> int:
    """A head is right if it is the gold one, or the gold one heads its phrase in the gold tree."""
    wanted = set(expected.arguments)
    found = set()
    for role, head in frame.arguments:
        exact = (role, head) in wanted
        found.add((role, head if exact else head_in(gold, guess, frame, head)))
    return len(wanted & found)
