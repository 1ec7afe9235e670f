"""The classes as a value, and the shipped ones, which ontology/core/classes.ttl gives."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kgbuild.classes.turtle import CORE_FOLDER, Match, matches, one, read_descriptions

EXCLUSIVE = ("Person", "Place", "Organisation", "Work", "Event")
"""The main top classes. Nothing belongs to two of them."""


@dataclass(frozen=True)
class EntityClass:
    lineage: tuple[str, ...]
    """The names from its top class down to its own."""
    synsets: tuple[str, ...] = ()
    """The WordNet synsets that lead to it. The first is its own."""
    nouns: tuple[str, ...] = ()
    """Those that mean it in an encyclopedia, although their first sense in WordNet does not."""
    umbrellas: tuple[str, ...] = ()
    """Classes above its top class, such as Agent, the nearest first. No entity has only those."""
    definition: str | None = None
    disjoint: tuple[str, ...] = ()
    """Classes that share no member with it. Each such pair is given once."""
    matches: tuple[Match, ...] = ()

    @property
    def name(self) -> str:
        return self.lineage[-1]

    @property
    def parent(self) -> str | None:
        return self.lineage[-2] if len(self.lineage) > 1 else None

    @property
    def label(self) -> str:
        return re.sub(r"(?<=.)(?=[A-Z])", " ", self.name).lower()

    @cached_property
    def upwards(self) -> tuple[str, ...]:
        """Its own name, then every class that holds it."""
        return (*reversed(self.lineage), *self.umbrellas)


class Hierarchy(dict[str, EntityClass]):
    """Classes by their names. In its methods, None stands for owl:Thing."""

    def top(self, name: str | None) -> str | None:
        return name and self[name].lineage[0]

    def is_within(self, name: str | None, wider: str | None) -> bool:
        """
        >>> CLASSES.is_within("Band", "Agent"), CLASSES.is_within(None, "Agent")
        (True, False)
        """
        return wider is None or (name is not None and wider in self[name].upwards)

    def shared(self, names: Iterable[str]) -> list[str]:
        """The classes that hold all of these, the narrowest first.

        >>> CLASSES.shared(["Actor", "Deity"])
        ['Being', 'Agent']
        """
        first, *others = [self[name].upwards for name in names] or [()]
        return [name for name in first if all(name in other for other in others)]


def read_hierarchy(file: Path) -> Hierarchy:
    described = read_descriptions([file])

    def upwards(name: str | None) -> list[str]:
        return [name, *upwards(one(described[name], "subClassOf"))] if name else []

    hierarchy = Hierarchy()
    for name, own in described.items():
        _, *above = upwards(name)
        umbrellas = tuple(other for other in above if described[other]["umbrella"])
        hierarchy[name] = EntityClass(
            (*(other for other in reversed(above) if other not in umbrellas), name),
            tuple(own["wordnet"]),
            tuple(own["noun"]),
            umbrellas,
            one(own, "definition"),
            tuple(own["disjointWith"]),
            tuple(matches(own)),
        )
    return hierarchy


def data_lines(file: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each entry of a word list beside this module: what precedes its colon, and its items."""
    text = re.sub(r"\n *\+", "", Path(__file__).with_name(file).read_text(encoding="utf-8"))
    for line in text.splitlines():
        if line and not line.startswith("#"):
            heading, _, items = line.partition(":")
            yield heading, tuple(item.strip() for item in items.split(",") if item)


CLASSES = read_hierarchy(CORE_FOLDER / "classes.ttl")


def top_class(name: str) -> str:
    """The root of this class's tree.

    >>> top_class("RecordLabel")
    'Organisation'
    """
    return CLASSES[name].lineage[0]
