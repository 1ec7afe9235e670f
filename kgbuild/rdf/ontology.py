"""The sections of an export that hold classes and relations. See `triples`."""

from importlib.metadata import version

from pyoxigraph import Literal

from kgbuild.manifest import Manifest
from kgbuild.rdf.iris import web_iri

_TITLE = "The ontology of a graph made by kgbuild"

CLASSES = """
    SELECT concat(iri('class', name), has('a', 'owl:Class'), has('rdfs:label', english(label)),
        has('rdfs:subClassOf', coalesce(iri('class', coalesce(parent, umbrella)), 'owl:Thing')),
        has('skos:definition', english(definition)), has('kg:wordnet', string(wordnet)))
    FROM classes
    UNION ALL
    SELECT concat(iri('class', name), has('owl:disjointWith', iri('class', unnest(disjoint))))
    FROM classes
"""

# OWL 2 has no datatype for a day, a month or a year, so the range of a date is any literal.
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
        has('owl:inverseOf', iri('relation', inverse)),
        has('kg:core', iri('relation', core)), has('kg:anyTime', iri('relation', any_time)),
        has('skos:definition', english(definition)), has('skos:example', english(example)),
        has('kg:unit', string(unit)))
    FROM relations
    UNION
    SELECT concat(iri('relation', name),
        has('rdfs:subPropertyOf', iri('relation', unnest(other_parents))),
        has('<https://schema.org/domainIncludes>', iri('class', unnest(domain_includes))),
        has('<https://schema.org/rangeIncludes>', iri('class', unnest(range_includes))))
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

# Annotations, as an equivalence would put our domains and ranges on other people's terms.
MATCHES = """
    SELECT concat(iri(kind, name),
        has(if(match = 'inverse', 'kg:', 'skos:') || match || 'Match', '<' || iri || '>'))
    FROM matches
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

ONTOLOGY = (CLASSES, RELATIONS, MATCHES, SIGNATURES)


def metadata(manifest: Manifest, base: str) -> bytes:
    """Turtle, without its prefixes, that describes the ontology itself."""
    settings = manifest.settings
    # It holds phrases of the sources, so without a choice it has the licence that they all have.
    first, *others = {source.licence for source in manifest.inputs} or {""}
    licence = settings.licence or ("" if others else first)
    address = web_iri(licence)
    about = {
        "a": "owl:Ontology",
        "dct:title": Literal(settings.title or _TITLE),
        "owl:versionInfo": Literal(settings.version or version("kgbuild")),
        "dct:creator": Literal(settings.creator or "kgbuild"),
        "dct:license": f"<{address}>" if address else licence and Literal(licence),
    }
    said = " ; ".join(f"{term} {value}" for term, value in about.items() if value)
    return f"<{base}ontology> {said} .\n".encode()
