"""The rows of every export: a graph's entities, and its facts with their best evidence."""

from typing import NamedTuple

from kgbuild.document import BARRIER, published_title
from kgbuild.rdf.iris import Iris, web_iri
from kgbuild.tables import Tables, quoted

FACTS = "FROM fact_rows ORDER BY claim NULLS FIRST, subject, relation, object, id"
NODE_COLUMNS = ("title", "iri", "label", "class")
EDGE_COLUMNS = (
    *("relation", "confidence", "time", "until", "qualifier"),
    *("evidence", "origin", "sentence", "document", "url"),
)
EDGES = f"""
    SELECT subject, object, id, {", ".join(EDGE_COLUMNS)} FROM fact_rows
    WHERE datatype IS NULL AND claim IS NULL ORDER BY subject, relation, object, id
"""

_TAKEN = frozenset([*NODE_COLUMNS, "id"])

_FACT_ROWS = """
    CREATE VIEW fact_rows AS
    WITH said AS (FROM evidence UNION ALL FROM claim_evidence), best AS (
        SELECT fact, count(*) AS evidence, unnest(first(
            {{'t': time, 'u': until, 'q': qualifier, 'unit': unit, 'origin': origin,
             'document': document, 'sentence': if(hidden, NULL, sentence)}}
            ORDER BY confidence DESC, said.id
        ))
        FROM said JOIN sources ON sources.id = document GROUP BY fact
    )
    SELECT s.title AS subject, relation, coalesce(o.title, object) AS object, datatype,
        best.unit, confidence, t AS time, u AS until, q AS qualifier, kind AS claim, claimant,
        s.class AS subject_class, o.class AS object_class, evidence, origin,
        replace(sentence, '{barrier}', '…') AS sentence, sources.title AS document, url,
        s.iri AS subject_iri, {namespace} || relation AS relation_iri, o.iri AS object_iri,
        told.id
    FROM (FROM facts UNION ALL BY NAME FROM claims WHERE {claims}) AS told
    JOIN nodes s ON s.key = subject LEFT JOIN nodes o ON o.key = object AND datatype IS NULL
    JOIN best ON fact = told.id JOIN sources ON sources.id = best.document
"""

_ATTRIBUTES = """
    SELECT relation, bool_and(is_number AND size = 1) FROM (
        SELECT relation, bool_and(datatype IN ('integer', 'decimal')) AS is_number, count(*) AS size
        FROM facts WHERE datatype IS NOT NULL GROUP BY relation, subject
    ) GROUP BY relation ORDER BY sum(size) DESC, relation
"""

NODES = """
    SELECT title, iri, label, class, coalesce(attributes, []) FROM nodes LEFT JOIN (
        SELECT subject AS key, list_sort(list((relation, value))) AS attributes FROM (
            SELECT subject, relation, string_agg(object, '; ' ORDER BY object) AS value
            FROM facts WHERE datatype IS NOT NULL GROUP BY ALL
        ) GROUP BY subject
    ) USING (key) ORDER BY title
"""
"""Each entity, with the values that facts give it. Several of one relation are one text."""


class Attribute(NamedTuple):
    name: str
    is_number: bool


def make_views(tables: Tables, base: str, private: bool, claims: bool) -> None:
    """Without `private`, they hold no sentence, id or address of the user's own files."""
    iris = Iris(base)
    entities = tables.rows("""
        SELECT key, title, iri, label, class FROM entities LEFT JOIN entity_classes ON entity = key
    """)
    tables.scratch(
        "nodes",
        "key VARCHAR, title VARCHAR, iri VARCHAR, label VARCHAR, class VARCHAR",
        ((key, title, iri or iris.entity(title), *rest) for key, title, iri, *rest in entities),
    )
    tables.scratch(
        "sources",
        "id VARCHAR, title VARCHAR, url VARCHAR, hidden BOOLEAN",
        (
            (id, published_title(title, id, url, hidden), None if hidden else web_iri(url), hidden)
            for id, title, url, own in tables.rows("SELECT id, title, url, private FROM documents")
            for hidden in [own and not private]
        ),
    )
    namespace = quoted(iris.relation(""))
    tables.engine.execute(_FACT_ROWS.format(barrier=BARRIER, namespace=namespace, claims=claims))


def attributes(tables: Tables) -> dict[str, Attribute]:
    """By the names of the relations that have values, the commonest first."""
    return {
        relation: Attribute(f"{relation}.value" if relation in _TAKEN else relation, is_number)
        for relation, is_number in tables.rows(_ATTRIBUTES)
    }
