"""Synsets pass one at a time into tables, where the rest of the stage works on them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from kgbuild.relations.core import Core
from kgbuild.relations.default import core_synset
from kgbuild.relations.naming import inverse_label
from kgbuild.relations.synset import Synset
from kgbuild.tables import Tables

_DRAFT = """
    label VARCHAR, name VARCHAR, renamed BOOLEAN, value VARCHAR, unit VARCHAR,
    core VARCHAR, under VARCHAR, concept VARCHAR, general VARCHAR[],
    is_field BOOLEAN, inverse_label VARCHAR, object_classes VARCHAR[],
    uses BIGINT, usages BIGINT[], turns BOOLEAN[],
    phrases STRUCT(phrase VARCHAR, reversed BOOLEAN, uses BIGINT)[]
"""

_CORE = """
    core VARCHAR, domain VARCHAR, range VARCHAR, subjects VARCHAR[], objects VARCHAR[],
    parents VARCHAR[], converse VARCHAR, any_time VARCHAR, definition VARCHAR, example VARCHAR,
    is_functional BOOLEAN, is_acyclic BOOLEAN, tense VARCHAR
"""

_NUMBERED = """
    CREATE OR REPLACE TABLE _synsets AS
    SELECT (row_number() OVER (ORDER BY uses DESC, list_min(usages), name) - 1)::INT AS synset, *
    FROM _drafts;
    DROP TABLE _drafts;

    CREATE OR REPLACE TABLE _members AS
    SELECT unnest(usages) AS usage, synset, unnest(turns) AS reversed FROM _synsets;

    CREATE OR REPLACE VIEW _assigned AS
    SELECT statement, synset, reversed FROM _usage_of JOIN _members USING (usage)
"""


def write_drafts(tables: Tables, synsets: Iterable[Synset], core: Core) -> None:
    """Make `_synsets`, numbered from the largest, with `_members`, `_assigned` and `_core`."""
    tables.scratch("_drafts", _DRAFT, map(_row, _with_entailed(synsets, core)))
    tables.engine.execute(_NUMBERED)
    used = tables.rows("SELECT core FROM _synsets WHERE core IS NOT NULL")
    tables.scratch("_core", _CORE, [_core_row(name, core) for (name,) in used])


def _with_entailed(synsets: Iterable[Synset], core: Core) -> Iterator[Synset]:
    """Then the core relations that have no statements, but follow from those that have."""
    stated, above = set(), set()
    for synset in synsets:
        yield synset
        stated.add(synset.core)
        above.add(synset.core or synset.under)
    names = {name for relation in above if relation for name, _ in core.entailed(relation)}
    for name in sorted(names):
        if core.relations[name] not in stated:
            yield core_synset(core.relations[name], [])


def _row(synset: Synset) -> tuple[object, ...]:
    uses = Counter({(phrase, False): 0 for phrase in synset.unused_phrases})
    for usage, turned in synset.members:
        if usage.phrase:
            uses[usage.phrase, turned] += usage.uses
    is_field = synset.is_field
    return (
        synset.label,
        synset.name,
        synset.renamed,
        synset.value,
        synset.unit,
        synset.core and synset.core.name,
        synset.under and synset.under.name,
        synset.concept,
        synset.general,
        is_field,
        inverse_label(synset.label, is_field) if synset.value == "entity" else None,
        sorted(filter(None, {member.classes[1] for member in synset.members})),
        synset.uses,
        [member.usage.id for member in synset.members],
        [member.reversed for member in synset.members],
        [{"phrase": key[0], "reversed": key[1], "uses": count} for key, count in uses.items()],
    )


def _core_row(name: str, core: Core) -> tuple[object, ...]:
    own = core.relations[name]
    return (
        *(name, own.domain, own.range, own.subjects, own.objects),
        *(own.parents, own.converse, own.any_time, own.definition, own.example),
        *(own.functional, own.acyclic, own.any_time and ("present" if own.past else "past")),
    )
