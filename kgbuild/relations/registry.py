"""Relations keep their IRIs from one build of a graph to the next.

The registry is the tables `relations` and `retired_relations`, which each build takes over from
the one before it. A name goes to the relation that has most of its former statements.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kgbuild.relations.core import Core
from kgbuild.relations.labels import candidate_names
from kgbuild.relations.synset import Synset
from kgbuild.tables import Tables, select_table


class Claim(NamedTuple):
    """A synset has statements that the named relation had."""

    synset: int
    name: str
    same_direction: bool


class Former(NamedTuple):
    literal: bool
    replaced_by: str | None
    was_core: bool


class Registry(NamedTuple):
    names: dict[str, Former]
    """Every name that the graph has published."""
    claims: list[Claim]
    """The strongest first."""


def read_registry(tables: Tables, previous: Path | None) -> Registry:
    """Needs the table `_assigned(statement, synset, reversed)`."""
    if previous is None:
        return Registry({}, [])

    old = partial(_old_table, previous)
    names = tables.rows(
        f"""SELECT name, literal, NULL, name IS NOT DISTINCT FROM core FROM {old("relations")}
        UNION SELECT *, false FROM {old("retired_relations")}"""
    )
    said = "hash(subject, phrase, named_relation, object, datatype, unit) AS said, reversed"
    claims = tables.rows(
        f"""SELECT synset, relation, old.reversed = new.reversed AS same FROM (
            SELECT DISTINCT relation, {said}
            FROM {old("statements")} JOIN {old("assignments")} ON statement = id
        ) AS old JOIN (
            SELECT DISTINCT synset, {said} FROM statements JOIN _assigned ON statement = id
        ) AS new USING (said)
        GROUP BY ALL ORDER BY count(*) DESC, relation, synset, same"""
    )
    return Registry({name: Former(*rest) for name, *rest in names}, list(map(Claim._make, claims)))


def read_labels(tables: Tables, previous: Path | None) -> set[str]:
    if previous is None:
        return set()
    return {
        label for (label,) in tables.rows(f"SELECT label FROM {_old_table(previous, 'relations')}")
    }


def give_names(
    synsets: Sequence[Synset], wanted: Sequence[str], registry: Registry, core: Core
) -> list[str]:
    """Users' choices first, then the core's, then former names, then new ones.

    A core name means one thing in every graph, so no other relation may have it. Give the largest
    synsets first.
    """
    names = {number: synset.name for number, synset in enumerate(synsets) if synset.renamed}
    taken = set(names.values())

    def offer(number: int, name: str) -> None:
        own = synsets[number].core
        reserved = name in core.relations and not (own and own.name == name)
        literal = synsets[number].value != "entity"
        same_kind = name not in registry.names or registry.names[name].literal == literal
        if number not in names and name not in taken and not reserved and (same_kind or own):
            names[number] = name
            taken.add(name)

    for number, name, same_direction in registry.claims:
        # Only a user can have given a core relation a name that is not the core's.
        chosen = registry.names[name].was_core and name not in core.relations
        if same_direction and (chosen or not synsets[number].core):
            offer(number, name)
    for number, name in enumerate(wanted):
        offer(number, name)
    for number, synset in enumerate(synsets):
        candidates = candidate_names(synset, wanted[number], core)
        while number not in names:
            offer(number, next(candidates))
    return [names[number] for number in range(len(synsets))]


def retired(names: Sequence[str], registry: Registry) -> Iterator[tuple[str, bool, str | None]]:
    """Each former name that is out of use, and the live relation that took its facts, if any."""
    live = set(names)
    heirs = {claim.name: names[claim.synset] for claim in reversed(registry.claims)}
    for name, (literal, replaced_by, _) in sorted(registry.names.items()):
        if name not in live:
            heir = replaced_by if replaced_by in live else heirs.get(replaced_by or name)
            yield name, literal, heir


def _old_table(previous: Path, name: str) -> str:
    return f"({select_table(previous, name)})"
