"""Our facts beside a reference's, as tables of the engine.

`ours` and `theirs` hold the facts of each side, and `overlap` each pair of them that relates the
same two things. Entities that the reference's redirects join have one key in all three. Once
relations are aligned, `stated` holds the part of `overlap` in which our fact says what theirs does.
"""

from collections.abc import Iterable
from typing import Any

from kgbuild.coverage.results import Alignment
from kgbuild.coverage.scan import Excerpt
from kgbuild.coverage.terms import last_part
from kgbuild.tables import Tables

_TABLES = """
    CREATE OR REPLACE TABLE ours AS
    SELECT facts.id AS fact, relation, is_symmetric, origins,
        coalesce(s.target, subject) AS subject, coalesce(o.target, object) AS object,
        CASE WHEN datatype IS NULL THEN 'entity'
            WHEN datatype IN ('date', 'gYearMonth', 'gYear') THEN 'date'
            WHEN datatype = 'string' THEN 'text' ELSE 'number' END AS kind
    FROM facts JOIN relations ON name = relation
    JOIN (SELECT fact AS id, list(DISTINCT origin) AS origins FROM evidence GROUP BY 1) USING (id)
    LEFT JOIN merged s ON s.key = subject LEFT JOIN merged o ON o.key = object;

    CREATE OR REPLACE TABLE theirs AS
    SELECT row_number() OVER () AS id, *, subject IN (
        SELECT coalesce(target, entity, subject) FROM documents
        LEFT JOIN redirects ON source = subject LEFT JOIN merged ON key = subject
    ) AS is_read
    FROM (
        SELECT DISTINCT coalesce(s.target, subject) AS subject, property,
            coalesce(o.target, object) AS object, kind
        FROM excerpt LEFT JOIN merged s ON s.key = subject LEFT JOIN merged o ON o.key = object
    );

    -- A symmetric relation is stored once, and holds both ways round.
    CREATE OR REPLACE TABLE overlap AS
    SELECT fact, relation, id, property, false AS inverse
    FROM ours JOIN theirs USING (subject, kind)
    WHERE kind = 'number' AND try_cast(ours.object AS DOUBLE) = try_cast(theirs.object AS DOUBLE)
        OR kind = 'date'
        AND (starts_with(ours.object, theirs.object) OR starts_with(theirs.object, ours.object))
    UNION ALL
    SELECT fact, relation, id, property, false FROM ours JOIN theirs USING (subject, object, kind)
    WHERE kind = 'entity'
    UNION ALL
    SELECT fact, relation, id, property, NOT is_symmetric
    FROM ours JOIN theirs ON ours.subject = theirs.object AND ours.object = theirs.subject
    WHERE ours.kind = 'entity' AND theirs.kind = 'entity';

    CREATE OR REPLACE VIEW ours_of_shared AS
    FROM ours WHERE subject IN (SELECT key FROM shared)
        AND (kind != 'entity' OR object IN (SELECT key FROM shared));
"""

_STATED = """
    -- A year does not state a day, though it agrees with one.
    CREATE OR REPLACE TABLE stated AS
    SELECT fact, id, overlap.property
    FROM overlap SEMI JOIN (FROM aligned WHERE states) USING (relation, property, inverse)
    JOIN ours USING (fact) JOIN theirs USING (id)
    WHERE ours.kind != 'date' OR starts_with(ours.object, theirs.object);

    -- Where a subject has one value, and the two sides agree on none. Two places differ only if
    -- they are of one class and neither side relates them: Liverpool is no denial of England.
    CREATE OR REPLACE TABLE contradicted AS
    WITH rivals AS (
        SELECT fact, id, subject, relation, property, kind, ours.object, theirs.object AS other
        FROM ours JOIN aligned USING (relation) JOIN theirs USING (subject, property, kind)
        JOIN relations ON name = relation
        WHERE states AND NOT aligned.inverse AND (is_functional OR core IS NULL AND kind = 'date')
    ), related AS (
        SELECT subject, object FROM ours UNION SELECT subject, object FROM theirs
    ), agreed AS (
        SELECT subject, rivals.relation, rivals.property FROM rivals JOIN overlap USING (fact, id)
    )
    SELECT fact, id FROM rivals ANTI JOIN agreed USING (subject, relation, property)
    LEFT JOIN entity_classes a ON a.entity = object LEFT JOIN entity_classes b ON b.entity = other
    WHERE kind != 'entity' OR a.class = b.class
        AND (object, other) NOT IN (FROM related) AND (other, object) NOT IN (FROM related);
"""


def lay_side_by_side(tables: Tables, excerpt: Excerpt) -> None:
    tables.scratch("merged", "key TEXT, target TEXT", excerpt.merged.items())
    tables.scratch("shared", "key TEXT, iri TEXT", excerpt.iris.items())
    tables.scratch("excerpt", "subject TEXT, property TEXT, object TEXT, kind TEXT", excerpt.facts)
    tables.engine.execute(_TABLES)


def record_alignments(
    tables: Tables, alignments: Iterable[Alignment], counterparts: Iterable[str]
) -> None:
    """`counterparts` names the relations that the reference has a property for."""
    tables.scratch(
        "aligned",
        "relation TEXT, property TEXT, inverse BOOL, link TEXT, states BOOL",
        ((last_part(a.relation), a.property, a.inverse, a.link, a.states()) for a in alignments),
    )
    tables.scratch("counterparts", "relation TEXT", ((name,) for name in counterparts))
    tables.engine.execute(_STATED)


def unmatched_relations(tables: Tables) -> Iterable[tuple[Any, ...]]:
    return tables.rows("""
        SELECT relation, count(*) FROM ours ANTI JOIN counterparts USING (relation)
        GROUP BY relation ORDER BY 2 DESC, 1
    """)
