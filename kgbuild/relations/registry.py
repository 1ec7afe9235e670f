"""Relations keep their IRIs from one build of a graph to the next.

The registry is the tables `relations` and `retired_relations`, which each build takes over from
the one before it. A name goes to the relation that has most of its former statements.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from kgbuild.relations.domains import top_classes
from kgbuild.relations.lexicon import load_lexicon
from kgbuild.relations.naming import full_name, sense_name
from kgbuild.relations.synset import Classes, Synset
from kgbuild.tables import Tables, select_table


class Claim(NamedTuple):
    """A synset has statements that the named relation had."""

    synset: int
    name: str
    same_direction: bool


class Former(NamedTuple):
    literal: bool
    replaced_by: str | None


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
        f"SELECT name, literal, NULL FROM {old('relations')} UNION FROM {old('retired_relations')}"
    )
    said = "hash(subject, phrase, object, datatype) AS said, reversed"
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
    synsets: Sequence[Synset], classes: Sequence[Classes], registry: Registry
) -> list[str]:
    """Users' choices first, then former names, then new ones; give the largest synsets first."""
    names = {number: synset.name for number, synset in enumerate(synsets) if synset.renamed}
    taken = set(names.values())
    for number, name, same_direction in registry.claims:
        if same_direction and number not in names and name not in taken:
            names[number] = name
            taken.add(name)
    for number, synset in enumerate(synsets):
        if number not in names:
            literal = synset.value != "entity"
            names[number] = next(
                name
                for name in candidate_names(synset, classes[number])
                if name not in taken and registry.names.get(name, (literal,))[0] == literal
            )
            taken.add(names[number])
    return [names[number] for number in range(len(synsets))]


def candidate_names(synset: Synset, classes: Classes) -> Iterator[str]:
    """The names to try, best first. `classes` are its domain and range.

    A name in the lexicon means one thing in every graph, so no other relation may have it.
    """
    entries, tops, full = load_lexicon().entries, top_classes(classes), full_name(synset.label)
    entry = entries.get(synset.name)
    if entry and synset.concept in (entry.concept, ""):
        yield synset.name
    plain = [synset.name, full] if not entry else []
    usual = entry.expected if entry else (None, None)
    qualified = (
        sense_name(name, told, usual)
        for name in (synset.name, full)
        for told in (tops if entry else (None, tops[1]), tops, classes)
    )
    yield from (name for name in chain(plain, qualified) if name not in entries)
    # Only phrases that differ in nothing that a name can hold come this far.
    yield f"{full}_{sha256(repr(synset.members[0].usage[1:6]).encode()).hexdigest()[:10]}"


def retired(names: Sequence[str], registry: Registry) -> Iterator[tuple[str, bool, str | None]]:
    """Each former name that is out of use, and the live relation that took its facts, if any."""
    live = set(names)
    heirs = {claim.name: names[claim.synset] for claim in reversed(registry.claims)}
    for name, (literal, replaced_by) in sorted(registry.names.items()):
        if name not in live:
            heir = replaced_by if replaced_by in live else heirs.get(replaced_by or name)
            yield name, literal, heir


def _old_table(previous: Path, name: str) -> str:
    return f"({select_table(previous, name)})"
