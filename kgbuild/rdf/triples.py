"""The tables as Turtle: the one exporter behind the store, the dumps and both methods.

Each section is an SQL query whose rows are Turtle descriptions, written with the macros of
terms.sql. So the engine does the joining, sorting and spilling, and Python touches no triple.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

from kgbuild.document import key_title
from kgbuild.manifest import Manifest
from kgbuild.rdf import shipped
from kgbuild.rdf.iris import DBPEDIA, TURTLE_PREFIXES, local_name, web_iri
from kgbuild.rdf.void import credits
from kgbuild.tables import Tables, quoted

CLASSES = """
    SELECT concat(iri('class', name), has('a', 'owl:Class'), has('rdfs:label', english(label)),
        has('rdfs:subClassOf', coalesce(iri('class', parent), 'owl:Thing')),
        has('kg:wordnet', string(wordnet)))
    FROM classes
"""

RELATIONS = """
    SELECT concat(iri('relation', name),
        has('a', if(literal, 'owl:DatatypeProperty', 'owl:ObjectProperty')),
        has('a', if(is_symmetric, 'owl:SymmetricProperty', NULL)),
        has('rdfs:label', english(label)),
        has('rdfs:domain', coalesce(iri('class', domain), 'owl:Thing')),
        has('rdfs:range', CASE
            WHEN NOT literal THEN coalesce(iri('class', range), 'owl:Thing')
            WHEN is_date(range) THEN 'xsd:date'
            ELSE coalesce('xsd:' || range, 'rdfs:Literal') END),
        has('rdfs:subPropertyOf', iri('relation', parent)),
        has('owl:inverseOf', iri('relation', inverse)))
    FROM relations
    UNION
    SELECT concat(iri('relation', relation), has('skos:altLabel', english(phrase))) FROM phrases
    UNION
    SELECT concat(iri('relation', relation), has('kg:reversedPhrase', english(phrase)))
    FROM phrases WHERE reversed
    UNION
    SELECT concat(iri('relation', name), has('a', 'owl:DeprecatedProperty'),
        has('owl:deprecated', 'true'), has('dct:isReplacedBy', iri('relation', replaced_by)))
    FROM retired_relations
"""

SIGNATURES = """
    WITH heaviest AS (
        SELECT *, iri('signature', left(md5(concat_ws('|', relation, side, category)), 16)) AS node
        FROM signatures
        JOIN (SELECT relation, count(*) AS size FROM facts GROUP BY relation) USING (relation)
        QUALIFY row_number() OVER (
            PARTITION BY relation, side ORDER BY round(weight, 4) DESC, category
        ) <= size
    )
    SELECT concat(iri('relation', relation), has('kg:' || side || 'Signature', node)) FROM heaviest
    UNION ALL
    SELECT concat(node, has('kg:category', english(category)), has('kg:weight', share(weight)))
    FROM heaviest
"""

_FACT_TERMS = """
    SELECT facts.*, subjects.iri AS s, iri('relation', relation) AS p,
        CASE WHEN datatype IS NULL THEN objects.iri ELSE literal(object, datatype) END AS o
    FROM facts
    JOIN entity_iris subjects ON subjects.key = subject
    LEFT JOIN entity_iris objects ON objects.key = object
"""

# Every class above an entity's own is stated too, so that `?x a cls:Person` needs no reasoner.
ENTITIES = f"""
    WITH RECURSIVE lineage(class, above) AS (
        SELECT name, name FROM classes
        UNION
        SELECT class, parent FROM lineage JOIN classes ON name = above WHERE parent IS NOT NULL
    ), types AS (
        SELECT class, string_agg(iri('class', above), ', ' ORDER BY above) AS iris
        FROM lineage GROUP BY class
    )
    SELECT concat(iri, has('a', coalesce(iris, 'owl:Thing')), has('rdfs:label', english(label)),
        has('owl:sameAs', same_as))
    FROM entities JOIN entity_iris USING (key)
    LEFT JOIN entity_classes ON entity = key LEFT JOIN types USING (class)
    UNION ALL
    SELECT DISTINCT concat(s, has(p, o)) FROM ({_FACT_TERMS})
"""

LINKS = """
    SELECT concat(iri, has(predicate, object)) FROM links JOIN entity_iris ON key = name
    WHERE kind = 'resource' AND (predicate, object) IS DISTINCT FROM ('owl:sameAs', same_as)
    UNION
    SELECT concat(iri(kind, name), has(predicate, object)) FROM links
    WHERE kind = 'class' AND name IN (SELECT name FROM classes)
        OR kind = 'relation' AND name IN (SELECT name FROM relations)
"""

STATEMENTS = f"""
    SELECT concat(iri('statement', id), has('a', 'rdf:Statement'), has('rdf:subject', s),
        has('rdf:predicate', p), has('rdf:object', o), has('kg:confidence', share(confidence)),
        has('kg:precision', CASE WHEN is_date(datatype) THEN string(date_precision(object)) END))
    FROM ({_FACT_TERMS})
    UNION ALL
    SELECT concat(iri('statement', fact), has('prov:wasDerivedFrom', iri('evidence', id)))
    FROM evidence
"""

EVIDENCE = """
    SELECT concat(iri('evidence', evidence.id), has('kg:phrase', english(phrase)),
        has('kg:reversed', if(reversed, 'true', NULL)),
        has('prov:value', if(private, NULL, english(sentence))),
        has('prov:wasQuotedFrom', pages.iri), has('kg:tense', string(tense)),
        has('kg:time', first_day(time)), has('kg:precision', string(date_precision(time))),
        has('kg:place', places.iri))
    FROM evidence
    JOIN document_iris pages ON pages.id = document
    LEFT JOIN entity_iris places ON places.key = place
"""

PRIVATE_SENTENCES = """
    SELECT concat(iri('evidence', id), has('prov:value', english(sentence)))
    FROM evidence WHERE document IN (SELECT id FROM documents WHERE private)
"""

DOCUMENTS = """
    SELECT concat(iri, has('a', 'prov:Entity'), has('dct:title', string(title)),
        has('dct:source', address), has('kg:revision', string(nullif(revision, ''))))
    FROM documents JOIN document_iris USING (id)
"""

ONTOLOGY = (CLASSES, RELATIONS, SIGNATURES)
FACTS = (*ONTOLOGY, ENTITIES, LINKS)
PUBLIC = (*FACTS, STATEMENTS, EVIDENCE, DOCUMENTS)


class Exporter:
    """Writes sections as Turtle documents. It holds one of them in memory at a time."""

    def __init__(self, tables: Tables, manifest: Manifest, base: str) -> None:
        self._tables = tables
        self._manifest = manifest
        self._base = base
        tables.engine.execute(f"CREATE OR REPLACE MACRO base_iri() AS {quoted(base)}")
        tables.engine.execute(Path(__file__).with_name("terms.sql").read_text(encoding="utf-8"))
        tables.scratch("entity_iris", "key TEXT, iri TEXT, same_as TEXT", self._entity_iris())
        tables.scratch(
            "document_iris", "id TEXT, iri TEXT, address TEXT, private BOOL", self._document_iris()
        )

    def preamble(self) -> bytes:
        """What every export starts with: the credits and our own vocabulary."""
        return credits(self._manifest, self._base) + shipped.VOCABULARY.read_bytes()

    def turtle(self, sections: Iterable[str], size: int, *, ordered: bool) -> Iterator[bytes]:
        """The sections' triples, in documents of about `size` bytes."""
        order = "ORDER BY 1" if ordered else ""
        pending = bytearray()
        for section in sections:
            select = f"SELECT encode(#1 || e' .\\n') FROM ({section}) {order}"
            for (description,) in self._tables.rows(select):
                pending += description
                if len(pending) >= size:
                    yield TURTLE_PREFIXES + pending
                    pending.clear()
        if pending:
            yield TURTLE_PREFIXES + pending

    def _entity_iris(self) -> Iterator[tuple[str, str, str | None]]:
        for key, title, wiki in self._tables.rows("SELECT key, title, wiki FROM entities"):
            # The title may have been changed to make it unique; the key has the wiki's own.
            same_as = f"<{DBPEDIA}{local_name(key_title(key))}>" if wiki == "enwiki" else None
            yield key, f"<{self._base}resource/{local_name(title)}>", same_as

    def _document_iris(self) -> Iterator[tuple[str, str, str | None, bool]]:
        cited = "SELECT id, url, private FROM documents WHERE id IN (SELECT document FROM evidence)"
        for name, url, private in self._tables.rows(cited):
            address = web_iri(url)
            iri = f"<{self._base}document/{local_name(name)}>"
            yield name, iri, address and f"<{address}>", private
