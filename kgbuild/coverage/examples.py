"""A few facts of each kind, for a reader to judge the figures by."""

from kgbuild.coverage.matching import decoded, split_iri
from kgbuild.coverage.results import Contradiction, Example
from kgbuild.rdf.iris import Iris
from kgbuild.tables import Tables

EXAMPLES = 12
CONTRADICTIONS = 300

_SENTENCE = """(
    SELECT first(sentence ORDER BY length(sentence), sentence)
    FROM evidence JOIN documents ON documents.id = document
    WHERE evidence.fact = picked.fact AND NOT private
)"""


def shared_examples(tables: Tables, iris: Iris) -> list[Example]:
    chosen = "SELECT fact, property FROM stated"
    return _our_examples(tables, iris, chosen)


def new_examples(tables: Tables, iris: Iris) -> list[Example]:
    chosen = (
        "SELECT fact, NULL::TEXT AS property FROM ours_of_shared ANTI JOIN overlap USING (fact)"
    )
    return _our_examples(tables, iris, chosen)


def missing_examples(tables: Tables) -> list[Example]:
    """One for each of the largest properties, about a subject whose page we read if possible."""
    rows = tables.rows(f"""
        SELECT s.title, coalesce(o.title, object), kind, property
        FROM theirs ANTI JOIN overlap USING (id)
        JOIN entities s ON s.key = subject LEFT JOIN entities o ON o.key = object
        QUALIFY row_number() OVER (PARTITION BY property ORDER BY
            NOT is_read, md5(subject || object)) = 1
        ORDER BY count(*) OVER (PARTITION BY property) DESC, property LIMIT {EXAMPLES}
    """)
    return [
        Example(subject, _title(end) if kind == "unknown" else end, property=iri)
        for subject, end, kind, iri in rows
    ]


def contradictions(tables: Tables, iris: Iris) -> list[Contradiction]:
    rows = tables.rows(
        f"""
        WITH picked AS (
            SELECT fact, relation, property, ours.subject, ours.object, theirs.object AS other
            FROM contradicted JOIN ours USING (fact) JOIN theirs USING (id)
            QUALIFY row_number() OVER (PARTITION BY id ORDER BY fact) = 1
            ORDER BY fact, property, other LIMIT {CONTRADICTIONS}
        )
        SELECT s.title, $1 || relation, coalesce(o.title, object), property,
            coalesce(t.title, other), {_SENTENCE}
        FROM picked JOIN entities s ON s.key = subject LEFT JOIN entities o ON o.key = object
        LEFT JOIN entities t ON t.key = other ORDER BY 2, 1, 3, 4, 5
    """,
        [iris.relation("")],
    )
    return [Contradiction(*row) for row in rows]


def _our_examples(tables: Tables, iris: Iris, chosen: str) -> list[Example]:
    """One for each of the largest relations, picked by hash rather than by merit."""
    rows = tables.rows(f"""
        WITH picked AS (
            SELECT *, count(*) OVER (PARTITION BY relation) AS size
            FROM ({chosen}) JOIN facts ON id = fact
            QUALIFY row_number() OVER (PARTITION BY relation ORDER BY fact, property) = 1
            ORDER BY size DESC, relation LIMIT {EXAMPLES}
        )
        SELECT s.title, coalesce(o.title, object), relation, property, {_SENTENCE}
        FROM picked JOIN entities s ON s.key = subject LEFT JOIN entities o ON o.key = object
        ORDER BY size DESC, relation
    """)
    return [Example(s, o, iris.relation(name), iri, text) for s, o, name, iri, text in rows]


def _title(iri: str) -> str:
    return decoded(split_iri(iri)[1]).replace("_", " ")
