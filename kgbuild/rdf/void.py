"""The dataset's description of itself, in VoID."""

from pyoxigraph import Literal

from kgbuild.manifest import Manifest
from kgbuild.rdf.iris import TURTLE_PREFIXES, VOCABULARIES, Iris, web_iri
from kgbuild.tables import Tables


def credits(manifest: Manifest, base: str) -> bytes:
    """Turtle that gives the sources' licences and attributions, but never their locations."""
    licences = {web_iri(source.licence) for source in manifest.inputs} - {None}
    attributions = {source.attribution for source in manifest.inputs} - {""}
    lines = [
        f"<{base}ontology> a owl:Ontology .",
        f"<{base}dataset> a void:Dataset .",
        *sorted(f"<{base}dataset> dct:license <{licence}> ." for licence in licences),
        *sorted(f"<{base}dataset> kg:attribution {Literal(text)} ." for text in attributions),
    ]
    return TURTLE_PREFIXES + "".join(line + "\n" for line in lines).encode()


def description(tables: Tables, manifest: Manifest, base: str, home: str) -> bytes:
    """Turtle that describes the dataset, as `kgbuild serve` publishes it at the URL `home`."""
    iris = Iris(base)
    entities, links, properties, classes = next(
        tables.rows("""
            SELECT count(*), count(*) FILTER (wiki = 'enwiki'),
                (SELECT count(*) FROM relations), (SELECT count(*) FROM classes)
            FROM entities
        """)
    )
    examples = tables.rows("""
        SELECT title FROM facts JOIN entities ON key = subject
        GROUP BY title ORDER BY count(*) DESC, title LIMIT 3
    """)
    used = (VOCABULARIES[prefix] for prefix in ("kg", "dct", "owl", "prov", "skos"))
    about = [
        'dct:title "A knowledge graph made by kgbuild"@en',
        f"void:sparqlEndpoint <{home}sparql>",
        f"void:uriSpace {Literal(iris.entity(''))}",
        f"void:entities {entities}",
        f"void:properties {properties}",
        f"void:classes {classes}",
        f"void:dataDump <{home}dump/graph.nt.gz>, <{home}dump/graph.ttl.gz>",
        f"void:vocabulary <{base}ontology>",
        *(f"void:vocabulary <{vocabulary}>" for vocabulary in used),
        *(f"void:exampleResource <{iris.entity(title)}>" for (title,) in examples),
    ]
    text = f"<{base}dataset> {' ; '.join(about)} .\n"
    if links:
        text += f"""
            <{base}dataset> void:subset <{base}dataset#dbpedia-links> .
            <{base}dataset#dbpedia-links> a void:Linkset ; void:linkPredicate owl:sameAs ;
                void:subjectsTarget <{base}dataset> ; void:objectsTarget <{base}dataset#dbpedia> ;
                void:triples {links} .
            <{base}dataset#dbpedia> a void:Dataset ; void:uriSpace {Literal(VOCABULARIES["dbr"])} .
        """
    return credits(manifest, base) + text.encode()
