"""The finished synsets as tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgbuild.relations.axioms import Axioms, entailed
from kgbuild.relations.core import Core
from kgbuild.relations.naming import inverse_label
from kgbuild.relations.synset import Synset
from kgbuild.tables import Tables

_LITERAL_RANGES = {"date": "date", "number": "decimal", "string": "string"}

_IMPOSSIBLE_CLASSES = """
    WITH sides AS (
        SELECT name, 'subject' AS side, domain AS own, core FROM relations
        UNION ALL SELECT name, 'object', range, core FROM relations WHERE NOT literal
    )
    SELECT name, side, class FROM sides JOIN _misfits ON taken = [own]
    UNION
    SELECT name, side, class FROM sides JOIN _taken USING (core, side) JOIN _misfits USING (taken)
    ORDER BY ALL
"""


class Relations(NamedTuple):
    """Each sequence has an item for every relation."""

    synsets: Sequence[Synset]
    axioms: Sequence[Axioms]
    names: Sequence[str]
    labels: Sequence[str]


def write_relations(tables: Tables, made: Relations, core: Core) -> None:
    tables.write_rows("relations", _relation_rows(made))
    tables.write_rows("phrases", _phrase_rows(made))
    tables.write_rows("matches", _match_rows(made, core))
    tables.write_rows(
        "entailments",
        (
            (name, made.names[other], turned)
            for number, name in enumerate(made.names)
            for other, turned in entailed(number, made.axioms)
        ),
    )
    _write_impossible_classes(tables, made, core)


def _relation_rows(made: Relations) -> Iterator[tuple[object, ...]]:
    names = made.names
    published = {s.core.name: name for s, name in zip(made.synsets, names, strict=True) if s.core}
    for number, (synset, own) in enumerate(zip(made.synsets, made.axioms, strict=True)):
        symmetric, core = own.inverse == number, synset.core
        parents = [names[parent] for parent in own.parents]
        yield (
            names[number],
            made.labels[number],
            synset.value != "entity",
            own.classes[0],
            _LITERAL_RANGES.get(synset.value, own.classes[1]),
            symmetric,
            next(iter(parents), None),
            None if own.inverse is None or symmetric else names[own.inverse],
            None if own.core is None else names[own.core],
            parents[1:],
            core and published.get(core.any_time or ""),
            core and core.definition,
            core and core.example,
            _inverse_label(synset) if own.inverse is None else made.labels[own.inverse],
            synset.unit,
            bool(core and core.functional),
            bool(core and core.acyclic),
            core.subjects if core and len(core.subjects) > 1 else (),
            core.objects if core and len(core.objects) > 1 else (),
        )


def _inverse_label(synset: Synset) -> str | None:
    is_field = any(u.is_field and u.phrase == synset.label for u, _ in synset.members)
    return inverse_label(synset.label, is_field) if synset.value == "entity" else None


def _phrase_rows(made: Relations) -> Iterator[tuple[str, str, bool, int]]:
    for synset, name in zip(made.synsets, made.names, strict=True):
        uses = Counter({(phrase, False): 0 for phrase in synset.unused_phrases})
        for usage, reversed_ in synset.members:
            if usage.phrase:
                uses[usage.phrase, reversed_] += usage.uses
        yield from ((name, *phrase, count) for phrase, count in uses.most_common())


def _match_rows(made: Relations, core: Core) -> Iterator[tuple[str, ...]]:
    for name, entry in core.classes.items():
        yield from (("class", name, *match) for match in entry.matches)
    for synset, name in zip(made.synsets, made.names, strict=True):
        if synset.core:
            yield from (("relation", name, *match) for match in synset.core.matches)


def _write_impossible_classes(tables: Tables, made: Relations, core: Core) -> None:
    """Those outside a relation's own domain or range, or outside what its core relation takes."""
    within = core.classes.is_within
    taken = [
        (name, side, allowed)
        for synset, name in zip(made.synsets, made.names, strict=True)
        if synset.core
        for side, allowed in (("subject", synset.core.subjects), ("object", synset.core.objects))
        if allowed
    ]
    tables.scratch("_taken", "core VARCHAR, side VARCHAR, taken VARCHAR[]", taken)
    misfits = (
        (allowed, name)
        for allowed in {row[2] for row in taken} | {(name,) for name in core.classes}
        for name in core.classes
        if not any(within(name, other) or within(other, name) for other in allowed)
    )
    tables.scratch("_misfits", "taken VARCHAR[], class VARCHAR", misfits)
    tables.write("impossible_classes", _IMPOSSIBLE_CLASSES)
