"""spaCy's greedy arc-eager parser, from its own weights, on many sentences in step.

spaCy moves one state at a time. Here each move of all the sentences is one array operation, which
gives the same trees sooner.
"""

import json
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kgbuild.language.layers import Vectors, read_part, stored_weights

Indices = NDArray[np.intp]

SHIFT, REDUCE, LEFT, RIGHT = range(4)
NONE = -1
"""No word. Each array has one more place at its end, which this index reads."""


class Transitions:
    def __init__(self) -> None:
        counts = json.loads(read_part("parser/moves")["moves"])
        moves = [
            (int(kind), label)
            for kind, labels in counts.items()
            for label in sorted(labels, key=lambda name: (labels[name], name), reverse=True)
        ]
        self._kinds = np.array([kind for kind, _ in moves])
        self._labels = [label for _, label in moves] + ["ROOT"]
        stored = stored_weights("parser")
        [lower], (upper, narrow) = stored["precomputable_affine"], stored["linear"]
        self._narrow, self._upper = (narrow["W"].T, narrow["b"]), upper["W"].T
        # What an empty place adds is the weight of one more input, which only NONE has.
        weights = np.concatenate((lower["W"], lower["pad"][0, ..., None]), 3)
        self._lower = weights.transpose(0, 3, 2, 1).reshape(-1, lower["b"].size)
        self._lower_bias = lower["b"].T.ravel()
        allowed = np.array([(code & 1, code & 2, code & 4, code & 4, 0) for code in range(8)], bool)
        self._biases = np.where(allowed[:, self._kinds], upper["b"], -np.inf).astype(np.float32)
        """For each set of allowed moves, with minus infinity for the others."""

    def __call__(
        self, vectors: Vectors, lengths: Sequence[int]
    ) -> tuple[list[int], list[str], list[float]]:
        """Each word's head, as a row of `vectors`, its label and its margin.

        A root is its own head. The margin is the least by which a move beat the next best while
        the word was next in the buffer, or was being given its head.
        """
        inputs = np.pad(vectors @ self._narrow[0] + self._narrow[1], ((0, 1), (0, 1)))
        inputs[NONE, -1] = 1
        states = _States(np.array(lengths))
        margins = np.full(len(inputs), np.inf)
        while len(states.front):
            context = states.context()
            pieces = inputs.take(context, axis=0).reshape(len(context), -1) @ self._lower
            pieces += self._lower_bias
            half = pieces.shape[1] // 2
            scores = np.maximum(pieces[:, :half], pieces[:, half:]) @ self._upper
            scores += self._biases[states.allowed()]
            moves, rows = scores.argmax(axis=1), np.arange(len(scores))
            kinds, best = self._kinds[moves], scores[rows, moves]
            scores[rows, moves] = -np.inf
            decided = np.where(kinds == LEFT, states.top, states.front)
            margins[decided] = np.minimum(margins[decided], best - scores.max(axis=1))
            states.move(kinds, moves)
        heads = np.where(states.head == NONE, np.arange(len(inputs)), states.head)[:-1].tolist()
        return (
            heads,
            [self._labels[move] for move in states.arc[:-1].tolist()],
            margins[:-1].tolist(),
        )


class _States:
    """The stack and the buffer of each unfinished sentence, as lists linked through its words."""

    def __init__(self, lengths: Indices) -> None:
        ends = lengths.cumsum()
        size = ends[-1] + 1
        self.top, self.front = np.full(len(lengths), NONE), ends - lengths
        self.after = np.arange(1, size + 1)
        self.after[ends - 1] = self.after[NONE] = NONE
        self.below, self.head, self.arc = np.full((3, size), NONE)
        self.last_left, self.last_right, self.right_before = np.full((3, size), NONE)
        self.put_back = np.zeros(size, bool)

    def context(self) -> Indices:
        """The eight words that the model looks at."""
        top, front, second = self.top, self.front, self.below[self.top]
        near = front, self.after[front], top, second, self.below[second]
        children = self.last_left[front], self.last_left[top], self.last_right[top]
        return np.array([*near, *children]).T

    def allowed(self) -> Indices:
        """A bit each for shift, reduce and the arcs. No sentence is broken: each has one root."""
        stacked = self.top != NONE
        shift = ~stacked | ((self.after[self.front] != NONE) & ~self.put_back[self.front])
        reduce = (self.below[self.top] != NONE) | (self.front == NONE)
        arc = stacked & (self.front != NONE)
        code: Indices = shift + 2 * reduce + 4 * arc
        return code

    def move(self, kinds: Indices, moves: Indices) -> None:
        top, front = self.top, self.front
        left, right = kinds == LEFT, kinds == RIGHT
        self._attach_left(front[left], top[left], moves[left])
        self._attach_right(top[right], front[right], moves[right])

        pushed, below = right | (kinds == SHIFT), self.below[top]
        self.below[front[pushed]] = top[pushed]
        # A word that is reduced without a head goes back to the buffer, to find one.
        back = (kinds == REDUCE) & (self.head[top] == NONE) & (below != NONE)
        self.after[top[back]], self.put_back[top[back]] = front[back], True

        top, front = np.where(pushed, front, below), np.where(back, top, front)
        front = np.where(pushed, self.after[front], front)
        unfinished = (top != NONE) | (front != NONE)
        self.top, self.front = top[unfinished], front[unfinished]

    def _attach_left(self, heads: Indices, children: Indices, moves: Indices) -> None:
        moved = children[self.head[children] != NONE]
        self.last_right[self.head[moved]] = self.right_before[moved]
        self.head[children], self.arc[children] = heads, moves
        self.last_left[heads], self.put_back[heads] = children, False

    def _attach_right(self, heads: Indices, children: Indices, moves: Indices) -> None:
        self.head[children], self.arc[children] = heads, moves
        self.right_before[children], self.last_right[heads] = self.last_right[heads], children


def lower_lifted_arcs(heads: list[int], labels: list[str]) -> None:
    """The label "relcl||nsubj" marks a crossing arc, whose real head is the nearest nsubj below."""
    for word, label in enumerate(labels):
        if "||" in label:
            labels[word], wanted = label.split("||")
            below = [heads[word]]
            for head in below:
                below += (i for i, own in enumerate(heads) if own == head and i not in (head, word))
            heads[word] = next((i for i in below[1:] if labels[i] == wanted), heads[word])
