"""A labelled corpus as training examples for the four tasks."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kgbuild.roles import tasks
from kgbuild.roles.features import Indices, Keys, Words
from kgbuild.roles.lexicon import Lexicon
from kgbuild.roles.propbank import Rolesets
from kgbuild.roles.scorers import Array
from kgbuild.roles.sentence import Sentence
from kgbuild.roles.tasks import NONE, TASKS, Rows

_PARTS = 10
_LEAST_YIELD = 0.01
"""A route that leads to an argument less often than this is not followed."""
_RARE_ROLE = 1e-4


class Examples(NamedTuple):
    keys: Keys
    answers: Array
    groups: Indices
    """The number of each row's predicate, ascending."""
    sentences: Indices

    def sample(self, rows: int) -> "Examples":
        """About this many rows, or fewer: whole sentences, from all over the corpus."""
        _, order = np.unique(self.sentences, return_inverse=True)
        return self.select(order % -(-len(self.answers) // rows) == 0)

    def select(self, rows: Array) -> "Examples":
        return Examples._make(column[rows] for column in self)


def learn_routes(sentences: Sequence[Sentence]) -> frozenset[str]:
    tried: Counter[str] = Counter()
    found: Counter[str] = Counter()
    for sentence in sentences:
        for frame in sentence.frames:
            heads = {argument.head for argument in frame.arguments}
            for candidate in tasks.candidates(sentence, frame.predicate):
                tried[candidate.route] += 1
                found[candidate.route] += candidate.word in heads
    return frozenset(route for route in tried if found[route] >= _LEAST_YIELD * tried[route])


def make_examples(
    sentences: Sequence[Sentence], rolesets: Rolesets, routes: frozenset[str]
) -> dict[str, Examples]:
    """By task. Each tenth of the corpus is read with the lexicon of the other nine.

    With its own lexicon no word would be unknown, and the classifiers would trust it blindly.
    """
    parts: dict[str, list[Examples]] = {task: [] for task in TASKS}
    size = -(-len(sentences) // _PARTS)
    for start in range(0, len(sentences), size):
        others = [*sentences[:start], *sentences[start + size :]]
        lexicon = Lexicon.learn(others if any(s.frames for s in others) else sentences, rolesets)
        words = Words(sentences[start : start + size])
        for task, (rows, answers) in _answered_rows(words, lexicon, routes).items():
            if answers:
                numbers = np.array([number for number, _ in rows.places]) + start
                groups = rows.groups() + (parts[task][-1].groups[-1] if parts[task] else 0)
                parts[task].append(Examples(rows.keys, np.array(answers), groups, numbers))
    examples = {
        task: Examples(*map(np.concatenate, zip(*found, strict=True)))
        for task, found in parts.items()
        if found
    }
    if "argument" in examples:
        examples["argument"] = _without_rare_roles(examples["argument"])
    return examples


def _answered_rows(
    words: Words, lexicon: Lexicon, routes: frozenset[str]
) -> dict[str, tuple[Rows, list[bool] | list[str]]]:
    frames = [(n, frame) for n, sentence in enumerate(words.sentences) for frame in sentence.frames]
    senses = {(n, frame.predicate): frame.sense for n, frame in frames}
    roles = {((n, f.predicate), head): role for n, f in frames for role, head in f.arguments}
    places = tasks.possible_predicates(words, lexicon)

    def right_senses(rows: Rows) -> tuple[Rows, list[bool]]:
        pairs = zip(rows.places, rows.subjects, strict=True)
        return rows, [senses.get(place, NONE) == sense for place, sense in pairs]

    rows = tasks.argument_rows(words, lexicon, frames, routes)
    pairs = zip(rows.places, rows.subjects, strict=True)
    return {
        "predicate": (tasks.predicate_rows(words, lexicon, places), [p in senses for p in places]),
        "sense": right_senses(tasks.sense_rows(words, lexicon, list(senses))),
        "joint": right_senses(tasks.sense_rows(words, lexicon, places, joint=True)),
        "argument": (rows, [roles.get(pair, NONE) for pair in pairs]),
    }


def _without_rare_roles(examples: Examples) -> Examples:
    """Each role costs as much time as any other, and the rarest are never predicted."""
    _, roles, uses = np.unique(examples.answers, return_inverse=True, return_counts=True)
    return examples.select(uses[roles] >= _RARE_ROLE * len(roles))
