import bz2
import gzip
import io
import lzma
import subprocess

import pyshacl
import pytest
import rdflib
from hypothesis import given, settings
from hypothesis import strategies as st
from pyoxigraph import Literal, RdfFormat, Store, parse
from rdflib.namespace import DCTERMS, OWL, PROV, RDF, RDFS, VOID

from kgbuild.graph import Graph
from kgbuild.rdf import shipped
from kgbuild.rdf.dump import EXTENSIONS
from kgbuild.rdf.iris import DBPEDIA, KG, TURTLE_PREFIXES
from kgbuild.rdf.triples import Exporter
from kgbuild.tables import Tables
from tests.rdf.sample import AWKWARD, LICENCE, SECRET, write_graph

RES, REL = (rdflib.Namespace(f"http://localhost:7878/{kind}/") for kind in ("resource", "relation"))
OWN = rdflib.Namespace(KG)

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")


def turtle(graph, **options):
    output = io.BytesIO()
    graph.dump(output, **options)
    return output.getvalue()


def loaded(graph, **options):
    return rdflib.Graph().parse(data=turtle(graph, **options), format="turtle")


def stored(graph):
    return set(Store.read_only(str(graph.build.store)))


def conforms(data):
    return pyshacl.validate(data, shacl_graph=str(shipped.SHAPES))[::2]


@pytest.fixture(scope="module")
def whole(graph):
    return loaded(graph)


@pytest.mark.parametrize("ending", [".ttl", ".nt", ".rdf", ".jsonld"])
def test_each_syntax_holds_exactly_the_stores_triples(graph, tmp_path, ending):
    path = tmp_path / f"graph{ending}"
    graph.dump(path, private=True)
    quads = list(parse(path=path, format=EXTENSIONS[ending]))
    assert set(quads) == stored(graph)
    assert len(quads) == len(set(quads))
    by_rdflib = rdflib.Graph().parse(path)
    assert len(by_rdflib) == len(quads)
    liked = set(map(str, by_rdflib.objects(RES.Pete_Best, REL.likes)))
    assert liked == set(map(graph.iris.entity, AWKWARD))


@pytest.mark.system
@pytest.mark.parametrize(
    ("ending", "syntax"), [(".ttl", "turtle"), (".nt", "ntriples"), (".rdf", "rdfxml")]
)
def test_rapper_reads_the_same_triples(graph, tmp_path, ending, syntax):
    path = tmp_path / f"graph{ending}"
    graph.dump(path, private=True)
    read = subprocess.run(["rapper", "-qi", syntax, path], capture_output=True, check=True)
    assert set(parse(read.stdout, RdfFormat.N_TRIPLES)) == stored(graph)


@pytest.mark.parametrize(("ending", "module"), [(".gz", gzip), (".bz2", bz2), (".xz", lzma)])
def test_compression_follows_the_name(graph, tmp_path, ending, module):
    path = tmp_path / f"Graph.TTL{ending}"
    graph.dump(path)
    assert module.decompress(path.read_bytes()) == turtle(graph)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("built", ["demo_graph", "paper_graph"])
def test_a_real_builds_dump_is_its_store_and_conforms(built, request):
    graph = Graph(request.getfixturevalue(built))
    assert set(parse(turtle(graph, private=True), RdfFormat.TURTLE)) == stored(graph)
    passed, report = conforms(loaded(graph))
    assert passed, report


def test_the_sample_conforms(whole):
    passed, report = conforms(whole)
    assert passed, report


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.add((REL.bornIn, RDFS.domain, OWL.Thing)),
        lambda data: data.remove((RES.John_Lennon, REL.bornIn, None)),
        lambda data: data.remove((None, OWN.confidence, None)),
        lambda data: data.remove((None, PROV.wasQuotedFrom, None)),
    ],
)
def test_the_shapes_notice_damage(whole, damage):
    data = whole + rdflib.Graph()
    damage(data)
    assert not conforms(data)[0]


def test_every_term_of_our_own_is_defined(whole):
    used = {predicate for predicate in whole.predicates() if predicate in OWN}
    assert used
    assert used <= set(whole.subjects(RDFS.comment))


def test_parts_leave_out_the_evidence_or_the_facts(graph, whole):
    facts, ontology = (loaded(graph, part=part) for part in ("facts", "ontology"))
    assert set(ontology) < set(facts) < set(whole)
    fact = (RES.John_Lennon, REL.bornIn, RES.Liverpool)
    assert fact in facts and fact not in ontology
    assert (None, RDF.type, RDF.Statement) not in facts
    assert (REL.drummerOf, RDFS.subPropertyOf, REL.memberOf) in ontology
    assert (REL.playsIn, DCTERMS.isReplacedBy, REL.memberOf) in ontology


def test_void_credits_the_source(graph):
    void = loaded(graph, part="void")
    dataset = rdflib.URIRef("http://localhost:7878/dataset")
    assert void.value(dataset, DCTERMS.license) == rdflib.URIRef(LICENCE)
    assert str(void.value(dataset, OWN.attribution)) == "Wikipedia's contributors"
    assert void.value(dataset, VOID.entities).toPython() == graph.manifest.counts["entities"]


def test_void_describes_added_links(tmp_path):
    graph = Graph(write_graph(tmp_path))
    with Tables(graph.build.tables) as tables:
        tables.write_rows(
            "links",
            [
                (name, "resource", "enwiki:Liverpool", "owl:sameAs", f"<{space}Liverpool>")
                for name, space in [("dbpedia", DBPEDIA), ("my kb", "https://kb.example/id/")]
            ],
        )
    void = loaded(graph, part="void")
    sizes = {
        str(void.value(target, VOID.uriSpace)): void.value(linkset, VOID.triples).toPython()
        for linkset, target in void.subject_objects(VOID.objectsTarget)
    }
    assert sizes == {DBPEDIA: graph.manifest.counts["entities"], "https://kb.example/id/": 1}


def test_a_dump_says_how_to_leave_the_default_base(run, tmp_path):
    assert "--base-iri IRI" in run("dump", "-o", tmp_path / "a.nt").stderr
    moved = run("dump", "-o", tmp_path / "a.nt", "--base-iri", "https://example.org/")
    assert moved.stderr.startswith("Wrote ")
    assert "--base-iri" not in moved.stderr


def test_private_sentences_and_local_paths_stay_at_home(graph):
    assert SECRET.encode() not in turtle(graph)
    everything = turtle(graph, private=True) + turtle(graph, part="void")
    assert SECRET.encode() in everything
    assert b"/home/someone" not in everything


def test_another_base_changes_nothing_else(graph):
    moved = turtle(graph, base_iri="https://example.org/it's")
    assert b"localhost" not in moved
    back = moved.replace(b"https://example.org/it's/", b"http://localhost:7878/")
    assert sorted(back.splitlines()) == sorted(turtle(graph).splitlines())


@pytest.mark.parametrize("name", ["graph.txt", "graph.gz", "missing/graph.ttl"])
def test_a_bad_name_is_refused_in_one_line(run, tmp_path, name):
    result = run("dump", "-o", tmp_path / name)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert not list(tmp_path.iterdir())


def test_any_text_becomes_one_literal(graph):
    with Tables(graph.build.tables) as tables:
        Exporter(tables, graph.manifest, graph.iris.base)

        @settings(max_examples=40)
        @given(st.text(st.characters(exclude_categories=["C", "So"]) | st.sampled_from('"\\. @')))
        def check(text):
            term = tables.value("SELECT english(?)", [text])
            [quad] = parse(TURTLE_PREFIXES + f"kg:a kg:b {term} .".encode(), RdfFormat.TURTLE)
            assert quad.object == Literal(text, language="en")

        check()
        assert tables.value("SELECT string(?)", ["a\n\x00\ufffc"]) == '"a  …"'
