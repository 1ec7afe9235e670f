"""The finished synsets as the tables of schemas/relations.py."""

from collections.abc import Iterator

from kgbuild.relations.core import Core
from kgbuild.tables import Tables

_RELATIONS = """
    WITH parents AS (
        SELECT _parents.synset, list(name ORDER BY rank) AS names
        FROM _parents JOIN _names ON _names.synset = parent GROUP BY ALL
    ), converses AS (
        SELECT _inverses.synset, inverse, name, label FROM _inverses
        JOIN (_names JOIN _labels USING (synset)) AS other ON other.synset = inverse
    ), published AS (SELECT core, _names.name FROM _synsets JOIN _names USING (synset))
    SELECT _names.name, _labels.label, value <> 'entity', _bounds.domain,
        CASE value WHEN 'entity' THEN _bounds.range WHEN 'number' THEN 'decimal' ELSE value END,
        inverse IS NOT DISTINCT FROM synset, parents.names[1], nullif(converses.name, _names.name),
        above.name, coalesce(parents.names[2:], []), timeless.name, definition, example,
        coalesce(converses.label, inverse_label), unit,
        coalesce(is_functional, false), coalesce(is_acyclic, false),
        if(len(subjects) > 1, subjects, []), if(len(objects) > 1, objects, []), tense
    FROM _synsets AS own JOIN _names USING (synset) JOIN _labels USING (synset)
    JOIN _bounds USING (synset) LEFT JOIN parents USING (synset) LEFT JOIN converses USING (synset)
    LEFT JOIN _core ON _core.core = own.core
    LEFT JOIN published AS above ON above.core = coalesce(own.core, under)
    LEFT JOIN published AS timeless ON timeless.core = any_time
    ORDER BY synset
"""

_PHRASES = """
    SELECT name, phrase, reversed, uses
    FROM (SELECT synset, unnest(phrases, recursive := true) FROM _synsets)
    JOIN _names USING (synset) ORDER BY synset, uses DESC, phrase, reversed
"""

_ENTAILMENTS = """
    SELECT own.name, other.name, turned FROM _follows JOIN _names AS own USING (synset)
    JOIN _names AS other ON other.synset = implied
    WHERE turned OR implied <> own.synset ORDER BY own.synset, implied, turned
"""

_ASSIGNMENTS = (
    "SELECT statement, name, reversed FROM _assigned JOIN _names USING (synset) ORDER BY 1"
)

_IMPOSSIBLE_CLASSES = """
    WITH sides AS (
        SELECT name, 'subject' AS side, domain AS own, core FROM relations
        UNION ALL SELECT name, 'object', range, core FROM relations WHERE NOT literal
    ), takes AS (
        SELECT _names.name AS core, unnest(['subject', 'object']) AS side,
            unnest([subjects, objects]) AS taken
        FROM _core JOIN _synsets USING (core) JOIN _names USING (synset)
    )
    SELECT name, side, class FROM sides JOIN _misfits ON taken = [own]
    UNION
    SELECT name, side, class FROM sides JOIN takes USING (core, side) JOIN _misfits USING (taken)
    ORDER BY ALL
"""


def write_relations(tables: Tables, core: Core) -> None:
    tables.write("relations", _RELATIONS)
    tables.write("phrases", _PHRASES)
    tables.write("entailments", _ENTAILMENTS)
    tables.write("assignments", _ASSIGNMENTS)
    tables.write_rows("matches", _matches(tables, core))
    tables.scratch("_misfits", "taken VARCHAR[], class VARCHAR", _misfits(tables, core))
    tables.write("impossible_classes", _IMPOSSIBLE_CLASSES)


def _matches(tables: Tables, core: Core) -> Iterator[tuple[str, ...]]:
    for name, entry in core.classes.items():
        yield from (("class", name, *match) for match in entry.matches)
    for own, name in tables.rows(
        """SELECT core, _names.name FROM _synsets JOIN _names USING (synset)
        WHERE core IS NOT NULL ORDER BY synset"""
    ):
        yield from (("relation", name, *match) for match in core.relations[own].matches)


def _misfits(tables: Tables, core: Core) -> Iterator[tuple[list[str], str]]:
    """For each domain or range in use, the classes that share no member with it."""
    within = core.classes.is_within
    for (taken,) in tables.rows(
        """SELECT unnest([subjects, objects]) FROM _core
        UNION SELECT unnest([[domain], [range]]) FROM _bounds"""
    ):
        for name in core.classes if any(taken) else ():
            if not any(within(name, other) or within(other, name) for other in taken):
                yield taken, name
