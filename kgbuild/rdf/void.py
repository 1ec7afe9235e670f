"""The dataset's description of itself, in VoID."""

from urllib.parse import quote

from pyoxigraph import Literal

from kgbuild.manifest import Manifest
from kgbuild.rdf.iris import DBPEDIA, TURTLE_PREFIXES, VOCABULARIES, Iris, web_iri
from kgbuild.tables import Tables

_TITLE = "A knowledge graph made by kgbuild"

# An entity of English Wikipedia is linked to DBpedia already.
_ADDED_LINKS = """
    SELECT reference, min(regexp_extract(object, '^<(.*?/resource/|.*[/#])', 1)), count(*)
    FROM links JOIN entities ON key = name
    WHERE kind = 'resource' AND NOT (wiki = 'enwiki' AND starts_with(object, '<' || $1))
    GROUP BY reference ORDER BY reference
"""


def credits(manifest: Manifest, base: str) -> bytes:
    """Turtle that gives the sources' licences and attributions, but never their locations."""
    stated = (manifest.settings.licence or "", *(source.licence for source in manifest.inputs))
    licences = set(map(web_iri, stated)) - {None}
    attributions = {source.attribution for source in manifest.inputs} - {""}
    lines = [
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
        SELECT title, iri FROM facts JOIN entities ON key = subject
        GROUP BY title, iri ORDER BY count(*) DESC, title LIMIT 3
    """)
    used = (VOCABULARIES[prefix] for prefix in ("kg", "dct", "owl", "prov", "skos"))
    about = [
        f"dct:title {Literal(manifest.settings.title or _TITLE, language='en')}",
        f"void:sparqlEndpoint <{home}sparql>",
        f"void:uriSpace {Literal(iris.entity(''))}",
        f"void:entities {entities}",
        f"void:properties {properties}",
        f"void:classes {classes}",
        f"void:dataDump <{home}dump/graph.nt.gz>, <{home}dump/graph.ttl.gz>",
        f"void:vocabulary <{base}ontology>",
        *(f"void:vocabulary <{vocabulary}>" for vocabulary in used),
        *(f"void:exampleResource <{own or iris.entity(title)}>" for title, own in examples),
    ]
    text = f"<{base}dataset> {' ; '.join(about)} .\n"
    for reference, (space, count) in _linksets(tables, links).items():
        target = f"{base}dataset#{quote(reference, safe='')}"
        text += f"""
            <{base}dataset> void:subset <{target}-links> .
            <{target}-links> a void:Linkset ; void:linkPredicate owl:sameAs ;
                void:subjectsTarget <{base}dataset> ; void:objectsTarget <{target}> ;
                void:triples {count} .
            <{target}> a void:Dataset ; void:uriSpace {Literal(space)} .
        """
    return credits(manifest, base) + text.encode()


def _linksets(tables: Tables, from_wikipedia: int) -> dict[str, tuple[str, int]]:
    """Each linked dataset's namespace and number of owl:sameAs links."""
    linksets = {"dbpedia": (DBPEDIA, from_wikipedia)} if from_wikipedia else {}
    for reference, space, count in tables.rows(_ADDED_LINKS, [DBPEDIA]):
        linksets[reference] = space, count + linksets.get(reference, ("", 0))[1]
    return linksets
