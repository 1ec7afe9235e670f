"""One sentence to learn from, as plain numbers: training needs PyTorch but not kgbuild."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

MODEL = Path(__file__).parents[2] / "kgbuild/extraction/pairs"
RELATIONS = (MODEL / "relations.txt").read_text().split()


class Example(NamedTuple):
    """Entities are numbered. A pair that is in no fact is a negative only for `complete`."""

    pieces: list[int]
    marks: list[int]
    flags: list[int]
    arguments: list[tuple[int, int, int]]
    """Entity, first piece and end."""
    facts: list[list[tuple[int, int, int]]]
    """For each, the (subject, object, relation) of which at least one holds."""
    complete: list[int] | None
    """The relations of which it lists every fact. None stands for all."""
    unsure: list[tuple[int, int]]
    """Pairs about which it says no more than its facts."""


def write_examples(examples: Iterable[Example], path: Path) -> None:
    path.write_text("".join(json.dumps(example) + "\n" for example in examples))


def read_examples(path: Path) -> list[Example]:
    return [Example(*json.loads(line)) for line in path.read_text().splitlines()]
