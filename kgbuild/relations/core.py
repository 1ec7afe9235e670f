"""The core relations as a value, and the shipped ones, which ontology/core/ gives."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, cast

from kgbuild.classes.hierarchy import CLASSES, Hierarchy
from kgbuild.classes.turtle import (
    CORE_FOLDER,
    Description,
    Match,
    matches,
    one,
    read_descriptions,
)

Value = Literal["entity", "date", "number", "string"]
"""What a relation's objects are."""

Tense = Literal["present", "past"] | None


@dataclass(frozen=True, slots=True, eq=False)
class CoreRelation:
    """A state makes up to three of them: one for now, one for the past and one for any time."""

    name: str
    label: str
    definition: str | None = None
    example: str | None = None
    value: Value = "entity"
    unit: str | None = None
    domain: str | None = None
    range: str | None = None
    subjects: tuple[str, ...] = ()
    """The classes that it takes, all within `domain`; empty for any."""
    objects: tuple[str, ...] = ()
    parents: tuple[str, ...] = ()
    """The nearest first."""
    converse: str | None = None
    """Its own name if it is symmetric."""
    past: str | None = None
    any_time: str | None = None
    lasting: bool = False
    """A state that seldom ends, and so is taken to hold where a field gives no tense."""
    functional: bool = False
    acyclic: bool = False
    matches: tuple[Match, ...] = ()
    wordings: tuple[str, ...] = ()
    """Patterns, as ontology/core/README.md explains them. Of a state, only the present has any."""
    fields: tuple[str, ...] = ()


class Core(NamedTuple):
    classes: Hierarchy
    relations: Mapping[str, CoreRelation]

    def in_tense(self, relation: CoreRelation, tense: Tense) -> CoreRelation:
        """
        >>> core = load_core()
        >>> [core.in_tense(core.relations["memberOf"], tense).name for tense in ("past", None)]
        ['wasMemberOf', 'everMemberOf']
        """
        if tense == "past":
            return self.relations[relation.past or relation.name]
        holds = tense == "present" or relation.lasting
        return relation if holds else self.relations[relation.any_time or relation.name]

    def entailed(self, relation: CoreRelation) -> list[tuple[str, bool]]:
        """The relations in which its facts hold, itself first, and whether they are turned round.

        >>> core = load_core()
        >>> ("parentOf", True) in core.entailed(core.relations["sonOf"])
        True
        """
        found = [(relation.name, False)]
        for name, turned in found:  # which grows
            own = self.relations[name]
            steps = [*((parent, turned) for parent in own.parents), (own.converse, not turned)]
            found += ((other, way) for other, way in steps if other and (other, way) not in found)
        return found


@cache
def load_core() -> Core:
    return read_core(sorted(CORE_FOLDER.glob("*.ttl")), CLASSES)


def read_core(files: Iterable[Path], classes: Hierarchy) -> Core:
    described = read_descriptions(files)
    plain = {
        name: _relation(name, own)
        for name, own in described.items()
        if any(kind.endswith("Property") for kind in own["type"])
    }
    tensed = (each for own in plain.values() for each in _tenses(own, plain, described))
    return Core(classes, {relation.name: relation for relation in tensed})


def _relation(name: str, own: Description) -> CoreRelation:
    symmetric = any(kind.endswith("SymmetricProperty") for kind in own["type"])
    return CoreRelation(
        name,
        own["label"][0],
        one(own, "definition"),
        one(own, "example"),
        cast(Value, one(own, "value") or "entity"),
        one(own, "unit"),
        one(own, "domain"),
        one(own, "range"),
        tuple(own["domainIncludes"] or own["domain"]),
        tuple(own["rangeIncludes"] or own["range"]),
        tuple(own["subPropertyOf"]),
        name if symmetric else one(own, "inverseOf"),
        one(own, "past"),
        one(own, "anyTime"),
        bool(own["lasting"]),
        bool(own["singleValued"]),
        bool(own["acyclic"]),
        tuple(matches(own)),
        tuple(own["wording"]),
        tuple(own["field"]),
    )


def _tenses(
    present: CoreRelation, plain: Mapping[str, CoreRelation], described: Mapping[str, Description]
) -> Iterator[CoreRelation]:
    """Each tense falls under the same tense of the state's parents, and under its own any time."""
    own_any_time = (present.any_time,) if present.any_time else ()
    parents = [plain.get(name) or CoreRelation(name, name) for name in present.parents]
    converse = plain.get(present.converse or "")
    # Other vocabularies give a state one property, whenever it held.
    shared = () if present.any_time else present.matches
    yield replace(present, parents=(*present.parents, *own_any_time), matches=shared)
    other = replace(present, past=None, wordings=(), fields=(), acyclic=False)
    if present.past:
        yield replace(
            other,
            name=present.past,
            label=described[present.past]["label"][0],
            definition=f"{present.definition} It was so, and may have ended.",
            parents=(*(parent.past or parent.name for parent in parents), *own_any_time),
            converse=converse.past if converse else None,
            matches=(
                *matches(described[present.past]),
                *(match._replace(kind="broad") for match in shared if match.kind != "inverse"),
            ),
        )
    if present.any_time:
        wider = (parent.any_time if parent.past else parent.name for parent in parents)
        yield replace(
            other,
            name=present.any_time,
            label=described[present.any_time]["label"][0],
            definition=f"{present.definition} It is so now, or was at some time.",
            parents=tuple(filter(None, wider)),
            converse=converse.any_time if converse else None,
            any_time=None,
        )
