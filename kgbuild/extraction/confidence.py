"""The chance that a statement is right, given its clues."""

from collections.abc import Iterable


def confidence(clues: Iterable[str]) -> float:
    bad = ("doubtful=True", "across", "piped", "leaves xcomp", "leaves ccomp", "concept")
    return max(0.3, 0.95 - 0.16 * sum(any(b in clue for clue in clues) for b in bad))
