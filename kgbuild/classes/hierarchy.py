"""The tree of classes, as hierarchy.txt gives it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

EXCLUSIVE = ("Person", "Place", "Organisation", "Work", "Event")
"""The main top classes. Nothing belongs to two of them."""


@dataclass(frozen=True, slots=True)
class EntityClass:
    lineage: tuple[str, ...]
    """The names from its top class down to its own."""
    synsets: tuple[str, ...]
    nouns: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.lineage[-1]

    @property
    def parent(self) -> str | None:
        return self.lineage[-2] if len(self.lineage) > 1 else None

    @property
    def label(self) -> str:
        return re.sub(r"(?<=.)(?=[A-Z])", " ", self.name).lower()


def data_lines(file: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each entry of a word list beside this module: what precedes its colon, and its items."""
    text = re.sub(r"\n *\+", "", Path(__file__).with_name(file).read_text(encoding="utf-8"))
    for line in text.splitlines():
        if line and not line.startswith("#"):
            heading, _, items = line.partition(":")
            yield heading, tuple(item.strip() for item in items.split(",") if item)


def _read_classes() -> Iterator[EntityClass]:
    lineage: tuple[str, ...] = ()
    for heading, nouns in data_lines("hierarchy.txt"):
        name, *synsets = heading.split()
        lineage = (*lineage[: heading.index(name) // 2], name)
        yield EntityClass(lineage, tuple(synsets), nouns)


CLASSES = {entry.name: entry for entry in _read_classes()}


def top_class(name: str) -> str:
    """The class directly under owl:Thing that holds this one.

    >>> top_class("RecordLabel")
    'Organisation'
    """
    return CLASSES[name].lineage[0]
