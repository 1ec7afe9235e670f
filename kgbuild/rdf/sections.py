"""The sections of an export that hold entities, facts and evidence. See `triples`."""

from kgbuild.rdf.entailment import ENTAILED
from kgbuild.rdf.ontology import ONTOLOGY

_TERMS = """
    SELECT facts.*, subjects.iri AS s, iri('relation', relation) AS p,
        CASE WHEN datatype IS NULL THEN objects.iri ELSE literal(object, datatype) END AS o
    FROM {} AS facts
    JOIN entity_iris subjects ON subjects.key = subject
    LEFT JOIN entity_iris objects ON objects.key = object
"""

_FACT_TERMS, _CLAIM_TERMS = _TERMS.format("facts"), _TERMS.format("claims")

# Every class above an entity's own is stated too, so that `?x a cls:Person` needs no reasoner.
ENTITIES = f"""
    WITH RECURSIVE lineage(class, above) AS (
        SELECT name, name FROM classes
        UNION
        SELECT class, coalesce(parent, umbrella) AS wider
        FROM lineage JOIN classes ON name = above WHERE wider IS NOT NULL
    ), types AS (
        SELECT class, string_agg(iri('class', above), ', ' ORDER BY above) AS iris
        FROM lineage GROUP BY class
    )
    SELECT concat(entity_iris.iri, has('a', coalesce(iris, 'owl:Thing')),
        has('rdfs:label', english(label)), has('owl:sameAs', same_as))
    FROM entities JOIN entity_iris USING (key)
    LEFT JOIN entity_classes ON entity = key LEFT JOIN types USING (class)
    UNION ALL
    SELECT DISTINCT concat(s, has(p, o)) FROM ({_FACT_TERMS})
    UNION ALL
    SELECT DISTINCT concat(s, has(p, o)) FROM ({_TERMS.format(f"({ENTAILED})")})
"""

LINKS = """
    SELECT concat(iri, has(predicate, object)) FROM links JOIN entity_iris ON key = name
    WHERE kind = 'resource' AND (predicate, object) IS DISTINCT FROM ('owl:sameAs', same_as)
    UNION
    SELECT concat(iri(kind, name), has(predicate, object)) FROM links
    WHERE kind = 'class' AND name IN (SELECT name FROM classes)
        OR kind = 'relation' AND name IN (SELECT name FROM relations)
"""

_PAGES = """
    SELECT concat(entity_iris.iri, has('rdfs:comment', english(nullif(abstract, ''))),
        has('dct:description', english(nullif(short_description, ''))),
        has('foaf:isPrimaryTopicOf', address),
        has('owl:sameAs', '<http://www.wikidata.org/entity/' || item || '>'))
    FROM documents JOIN entity_iris ON key = subject JOIN document_iris USING (id)
    LEFT JOIN wikidata_ids ON document = id
    WHERE {} AND concat(abstract, short_description, address, item) <> ''
"""

OTHER_NAMES = """
    SELECT concat(entity_iris.iri, has('skos:altLabel', english(name))) FROM (
        SELECT entity AS key, name FROM names WHERE alias
        UNION SELECT entity, source[strpos(source, ':') + 1:] FROM redirects
        SEMI JOIN raw_redirects USING (source)
    ) JOIN entities USING (key) JOIN entity_iris USING (key) WHERE name <> label
"""

# The user's ontology may use our own terms, and a triple must stand in one description only.
MAPPED = """
    SELECT concat(subjects.iri, has('<' || property || '>',
        if(datatype IS NULL, objects.iri, literal(object, datatype))))
    FROM mapped_facts JOIN entity_iris subjects ON subjects.key = subject
    LEFT JOIN entity_iris objects ON objects.key = object
    WHERE NOT starts_with(property, base_iri() || 'relation/')
    UNION
    SELECT concat(iri, has('a', if(contains(class, ':'), '<' || class || '>', iri('class', class))))
    FROM mapped_types JOIN entity_iris ON key = entity
    WHERE NOT starts_with(class, base_iri() || 'class/')
    UNION
    SELECT concat(iri('class', class), has('a', 'owl:Class'), has('rdfs:label', english(class)))
    FROM mapped_types WHERE NOT contains(class, ':')
"""

STATEMENTS = f"""
    SELECT concat(iri('statement', id), has('a', 'rdf:Statement'), has('rdf:subject', s),
        has('rdf:predicate', p), has('rdf:object', o), has('kg:confidence', share(confidence)))
    FROM ({_FACT_TERMS})
    UNION ALL
    SELECT concat(iri('statement', fact), has('prov:wasDerivedFrom', iri('evidence', id)))
    FROM evidence
"""

# Not rdf:subject and its kin, or a query over statements would take claims for facts.
CLAIMS = f"""
    SELECT concat(iri('claim', id), has('a', 'kg:Claim'), has('kg:subject', s),
        has('kg:relation', p), has('kg:object', o), has('kg:kind', string(kind)),
        has('kg:claimant', english(claimant)), has('kg:confidence', share(confidence)))
    FROM ({_CLAIM_TERMS})
"""

_CLAIMS_EVIDENCE = """
    SELECT concat(iri('claim', fact), has('prov:wasDerivedFrom', iri('evidence', id)))
    FROM claim_evidence
"""

_ALL_EVIDENCE = "(FROM evidence UNION ALL FROM claim_evidence) AS evidence"

EVIDENCE = f"""
    SELECT concat(iri('evidence', evidence.id), has('kg:phrase', english(phrase)),
        has('kg:reversed', if(reversed, 'true', NULL)), has('kg:origin', string(origin)),
        has('prov:value', if(private, NULL, english(sentence))),
        has('prov:wasQuotedFrom', pages.iri), has('kg:tense', string(nullif(tense, ''))),
        has('kg:time', date_term(time)), has('kg:until', date_term(until)),
        has('kg:place', places.iri), has('kg:qualifier', english(qualifier)),
        has('kg:unit', string(unit)))
    FROM {_ALL_EVIDENCE}
    JOIN document_iris pages ON pages.id = document
    LEFT JOIN entity_iris places ON places.key = place
"""

PRIVATE_SENTENCES = f"""
    SELECT concat(iri('evidence', id), has('prov:value', english(sentence)))
    FROM {_ALL_EVIDENCE} WHERE document IN (SELECT id FROM documents WHERE private)
"""

_CITED = f"""
    documents JOIN document_iris USING (id, private)
    WHERE id IN (SELECT document FROM {_ALL_EVIDENCE})
"""

DOCUMENTS = f"""
    SELECT concat(iri, has('a', 'prov:Entity'), has('dct:title', string(published_title)),
        has('dct:source', if(private, NULL, address)), has('dct:date', date_term(nullif(date, ''))),
        has('kg:revision', string(nullif(revision, ''))))
    FROM {_CITED}
"""

PRIVATE_ADDRESSES = f"""
    SELECT concat(iri, has('dct:identifier', string(id)), has('dct:source', address))
    FROM {_CITED} AND private
"""

FACTS = (
    *ONTOLOGY,
    ENTITIES,
    _PAGES.format("NOT documents.private"),
    OTHER_NAMES,
    LINKS,
    CLAIMS,
    MAPPED,
)
PUBLIC = {
    "ontology": ONTOLOGY,
    "facts": FACTS,
    "all": (*FACTS, STATEMENTS, _CLAIMS_EVIDENCE, EVIDENCE, DOCUMENTS),
}
"""The sections of each part of a graph."""

_PRIVATE_PAGES = _PAGES.format("documents.private")
PRIVATE = {
    "ontology": (),
    "facts": (_PRIVATE_PAGES,),
    "all": (_PRIVATE_PAGES, PRIVATE_SENTENCES, PRIVATE_ADDRESSES),
}
"""Those that only the graph's owner sees."""
