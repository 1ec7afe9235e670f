"""The sections of an export that hold classes and relations. See `triples`."""

from kgbuild.manifest import Manifest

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
            WHEN range = 'date' THEN 'rdfs:Literal'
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

ONTOLOGY = (CLASSES, RELATIONS, SIGNATURES)


def metadata(manifest: Manifest, base: str) -> bytes:
    """Turtle, without its prefixes, that describes the ontology itself."""
    return f"<{base}ontology> a owl:Ontology .\n".encode()
