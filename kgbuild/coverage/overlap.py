"""Our facts beside a reference's, as tables of the engine.

`ours` and `theirs` hold the facts of each side, and `overlap` each pair of them that relates the
same two things. Entities that the reference's redirects join have one key in all three.
"""

from collections.abc import Iterable
from typing import Any

from kgbuild.coverage.matching import decoded, split_iri
from kgbuild.coverage.results import Alignment, Example, PropertyCoverage
from kgbuild.coverage.scan import Excerpt
from kgbuild.coverage.terms import last_part
from kgbuild.rdf.iris import Iris
from kgbuild.tables import Tables

EXAMPLES = 12

_TABLES = """
    CREATE OR REPLACE TABLE ours AS
    SELECT facts.id AS fact, relation, is_symmetric,
        coalesce(s.target, subject) AS subject, coalesce(o.target, object) AS object,
        CASE WHEN datatype IS NULL THEN 'entity'
            WHEN datatype IN ('date', 'gYearMonth', 'gYear') THEN 'date' ELSE 'number' END AS kind
    FROM facts JOIN relations ON name = relation
    LEFT JOIN merged s ON s.key = subject LEFT JOIN merged o ON o.key = object;

    CREATE OR REPLACE TABLE theirs AS
    SELECT row_number() OVER () AS id, * FROM (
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

_PAIRS = """
    SELECT count(DISTINCT (least(subject, object), greatest(subject, object))) FROM ours
    WHERE kind = 'entity' AND subject != object
"""
_UNMATCHED = "fact NOT IN (SELECT fact FROM overlap)"

_COUNTS = {
    "entities": "SELECT count(*) FROM entities",
    "shared_entities": "SELECT count(*) FROM shared",
    "pairs": _PAIRS,
    "shared_pairs": f"{_PAIRS} AND NOT {_UNMATCHED}",
    "reference_facts": "SELECT count(*) FROM theirs",
    "found_facts": "SELECT count(DISTINCT id) FROM overlap",
    "facts": "SELECT count(*) FROM ours",
    "new_facts": f"SELECT count(*) FROM ours WHERE {_UNMATCHED}",
    "new_facts_of_shared": f"SELECT count(*) FROM ours_of_shared WHERE {_UNMATCHED}",
    "relations": "SELECT count(DISTINCT relation) FROM ours",
}


def lay_side_by_side(tables: Tables, excerpt: Excerpt) -> None:
    tables.scratch("merged", "key TEXT, target TEXT", excerpt.merged.items())
    tables.scratch("shared", "key TEXT, iri TEXT", excerpt.iris.items())
    tables.scratch("excerpt", "subject TEXT, property TEXT, object TEXT, kind TEXT", excerpt.facts)
    tables.engine.execute(_TABLES)


def record_alignments(tables: Tables, alignments: Iterable[Alignment]) -> None:
    tables.scratch(
        "aligned",
        "relation TEXT, property TEXT, inverse BOOL, link TEXT",
        ((last_part(a.relation), a.property, a.inverse, a.link) for a in alignments),
    )


def counts(tables: Tables) -> dict[str, Any]:
    return {name: tables.value(select) for name, select in _COUNTS.items()}


def by_property(tables: Tables) -> list[PropertyCoverage]:
    rows = tables.rows("""
        SELECT property, count(*), count(*) FILTER (kind != 'unknown'),
            count(*) FILTER (id IN (SELECT id FROM overlap)),
            count(*) FILTER (id IN (
                SELECT id FROM overlap JOIN aligned USING (relation, property, inverse)))
        FROM theirs GROUP BY property ORDER BY 2 DESC, 1
    """)
    return [PropertyCoverage(*row) for row in rows]


def unaligned_relations(tables: Tables) -> Iterable[tuple[Any, ...]]:
    return tables.rows("""
        SELECT relation, count(*) FROM ours ANTI JOIN aligned USING (relation)
        GROUP BY relation ORDER BY 2 DESC, 1
    """)


def shared_examples(tables: Tables, iris: Iris) -> list[Example]:
    chosen = "SELECT fact, property FROM overlap JOIN aligned USING (relation, property, inverse)"
    return _our_examples(tables, iris, chosen)


def new_examples(tables: Tables, iris: Iris) -> list[Example]:
    chosen = f"SELECT fact, NULL::TEXT AS property FROM ours_of_shared WHERE {_UNMATCHED}"
    return _our_examples(tables, iris, chosen)


def missing_examples(tables: Tables) -> list[Example]:
    """One for each of the largest properties, about a subject whose page we read if possible."""
    rows = tables.rows(f"""
        SELECT s.title, coalesce(o.title, object), kind, property
        FROM theirs ANTI JOIN overlap USING (id)
        JOIN entities s ON s.key = subject LEFT JOIN entities o ON o.key = object
        QUALIFY row_number() OVER (PARTITION BY property ORDER BY
            subject NOT IN (SELECT subject FROM documents), md5(subject || object)) = 1
        ORDER BY count(*) OVER (PARTITION BY property) DESC, property LIMIT {EXAMPLES}
    """)
    return [
        Example(subject, _title(end) if kind == "unknown" else end, property=iri)
        for subject, end, kind, iri in rows
    ]


def _our_examples(tables: Tables, iris: Iris, chosen: str) -> list[Example]:
    """One for each of the largest relations, picked by hash rather than by merit."""
    rows = tables.rows(f"""
        WITH picked AS (
            SELECT *, count(*) OVER (PARTITION BY relation) AS size
            FROM ({chosen}) JOIN facts ON id = fact
            QUALIFY row_number() OVER (PARTITION BY relation ORDER BY fact, property) = 1
            ORDER BY size DESC, relation LIMIT {EXAMPLES}
        )
        SELECT s.title, coalesce(o.title, object), relation, property, (
            SELECT first(sentence ORDER BY length(sentence), sentence)
            FROM evidence JOIN documents ON documents.id = document
            WHERE evidence.fact = picked.fact AND NOT private)
        FROM picked JOIN entities s ON s.key = subject LEFT JOIN entities o ON o.key = object
        ORDER BY size DESC, relation
    """)
    return [Example(s, o, iris.relation(name), iri, text) for s, o, name, iri, text in rows]


def _title(iri: str) -> str:
    return decoded(split_iri(iri)[1]).replace("_", " ")
