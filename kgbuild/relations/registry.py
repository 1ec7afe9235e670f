"""Relations keep their IRIs from one build of a graph to the next.

The registry is the tables `relations` and `retired_relations`, which each build takes over from
the one before it. A name goes to the relation that has most of its former statements.
"""

from itertools import count
from pathlib import Path

from kgbuild.relations.core import Core
from kgbuild.relations.labels import other_names
from kgbuild.tables import Tables, select_table

_SAID = "hash(subject, phrase, named_relation, object, datatype, unit) AS said, reversed"

_NO_REGISTRY = """
    CREATE OR REPLACE TABLE _former(name TEXT, literal BOOL, replaced_by TEXT, was_core BOOL);
    CREATE OR REPLACE TABLE _claims(synset INT, name TEXT, same_direction BOOL, rank BIGINT)
"""

# A core name means one thing in every graph, and no name changes between entities and values.
_OPEN_OFFERS = """
    SELECT synset, offers.name, rank FROM ({offers}) AS offers(synset, name, rank)
    JOIN _synsets USING (synset) LEFT JOIN _former ON _former.name = offers.name
    WHERE offers.name IS NOT DISTINCT FROM core OR offers.name NOT IN (FROM _core_names)
        AND (core IS NOT NULL OR literal IS NULL OR literal = (value <> 'entity'))
"""

_GRANT = """
    INSERT INTO _names SELECT synset, name FROM _offers
    ANTI JOIN _names USING (synset) ANTI JOIN _names USING (name)
    QUALIFY rank = min(rank) OVER (PARTITION BY synset)
        AND rank = min(rank) OVER (PARTITION BY name)
"""

# Only a user can have given a core relation a name that is not the core's.
_FORMER_NAMES = """
    SELECT synset, name, rank FROM _claims JOIN _former USING (name)
    WHERE same_direction AND (was_core AND name NOT IN (FROM _core_names)
        OR synset IN (SELECT synset FROM _synsets WHERE core IS NULL))
"""

_UNNAMED = "_labels ANTI JOIN _names USING (synset)"

_RETIRED = """
    WITH heirs AS (
        SELECT _claims.name, arg_min(_names.name, rank) AS heir
        FROM _claims JOIN _names USING (synset) GROUP BY ALL
    )
    SELECT own.name, literal, if(replaced_by IN (SELECT name FROM _names), replaced_by, heir)
    FROM (FROM _former ANTI JOIN _names USING (name)) AS own
    LEFT JOIN heirs ON heirs.name = coalesce(replaced_by, own.name) ORDER BY 1
"""


def former_labels(previous: Path | None) -> str:
    """SQL for the labels of the last build."""
    return f"SELECT label FROM ({select_table(previous, 'relations')})" if previous else "SELECT ''"


def give_names(tables: Tables, previous: Path | None, core: Core) -> None:
    """Make `_names(synset, name)`, and write `retired_relations`.

    Users' choices come first, then former names, then new ones, the larger relation before the
    smaller.
    """
    tables.engine.execute(_registry(previous) if previous else _NO_REGISTRY)
    tables.scratch("_core_names", "name VARCHAR", ((name,) for name in core.relations))
    tables.engine.execute(
        "CREATE OR REPLACE TABLE _names AS SELECT synset, name FROM _synsets WHERE renamed"
    )
    if previous:
        _offer(tables, _FORMER_NAMES)
    _offer(tables, "SELECT synset, wanted, synset FROM _labels")
    if tables.value(f"SELECT count(*) FROM {_UNNAMED}"):
        _name_the_rest(tables)
    tables.write("retired_relations", _RETIRED)


def _registry(previous: Path) -> str:
    """`_former` has every name that the graph has published, and `_claims` who has its facts."""

    def old(table: str) -> str:
        return f"({select_table(previous, table)})"

    return f"""
        CREATE OR REPLACE TABLE _former AS
        SELECT name, literal, NULL::TEXT AS replaced_by, name IS NOT DISTINCT FROM core AS was_core
        FROM {old("relations")} UNION SELECT *, false FROM {old("retired_relations")};

        CREATE OR REPLACE TABLE _claims AS
        WITH shared AS (
            SELECT synset, relation AS name, old.reversed = new.reversed AS same_direction,
                count(*) AS statements
            FROM (
                SELECT DISTINCT relation, {_SAID}
                FROM {old("statements")} JOIN {old("assignments")} ON statement = id
            ) AS old JOIN (
                SELECT DISTINCT synset, {_SAID} FROM statements JOIN _assigned ON statement = id
            ) AS new USING (said) GROUP BY ALL
        )
        SELECT *, row_number() OVER (ORDER BY statements DESC, name, synset, same_direction) AS rank
        FROM shared
    """


def _offer(tables: Tables, offers: str) -> None:
    """Grant offers of (synset, name, rank), the lowest rank first, to those still unnamed."""
    run = tables.engine.execute
    run(f"CREATE OR REPLACE TABLE _offers AS {_OPEN_OFFERS.format(offers=offers)}")
    while run(_GRANT).fetchall() != [(0,)]:
        pass


def _name_the_rest(tables: Tables) -> None:
    """Those whose names are taken get longer ones, or at last a number."""
    left = tables.rows(
        f"""SELECT synset, _synsets.label, wanted, value, is_field
        FROM {_UNNAMED} JOIN _synsets USING (synset) ORDER BY synset"""
    )
    offers = ((synset, name) for synset, *draft in left for name in other_names(*draft))
    ranked = ((*offer, rank) for rank, offer in enumerate(offers))
    tables.scratch("_longer", "synset INT, name TEXT, rank BIGINT", ranked)
    _offer(tables, "FROM _longer")
    for attempt in count():
        if not tables.value(f"SELECT count(*) FROM {_UNNAMED}"):
            break
        number = f"{2**attempt} + row_number() OVER (PARTITION BY wanted ORDER BY synset)"
        _offer(tables, f"SELECT synset, concat(wanted, {number}), synset FROM {_UNNAMED}")
