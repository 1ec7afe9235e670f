"""The W3C's protocol tests for queries, run from their manifest, and its description tests."""

import shutil
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import rdflib
from pyoxigraph import NamedNode, QueryResultsFormat, RdfFormat, Store, parse, parse_query_results
from rdflib import RDF, RDFS, Namespace

from kgbuild.pipeline.folder import current_build
from tests.server.serving import serving

MF = Namespace("http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#")
HT = Namespace("http://www.w3.org/2011/http#")
CNT = Namespace("http://www.w3.org/2011/content#")
UT = Namespace("http://www.w3.org/2009/sparql/tests/test-update#")
SD = Namespace("http://www.w3.org/ns/sparql-service-description#")


def test_the_protocol_manifest(data, folder, tmp_path):
    suite = data / "w3c" / "protocol"
    manifest = rdflib.Graph().parse(suite / "manifest.ttl")
    store_path = current_build(shutil.copytree(folder, tmp_path / "graph")).store
    shutil.rmtree(store_path)
    store = Store(store_path)
    for entry in manifest.objects(None, UT.graphData):
        file = suite / manifest.value(entry, UT.graph).rpartition("/")[2]
        store.load(path=file, to_graph=NamedNode(manifest.value(entry, RDFS.label)))
    store.flush()
    del store

    tests = {t.fragment: t for t in manifest.subjects(RDF.type, MF.ProtocolTest)}
    chosen = {name: test for name, test in tests.items() if not name.startswith("update_")}
    assert len(chosen) == 27
    with serving(tmp_path / "graph") as server:
        failed = [name for name, test in chosen.items() if not _passes(manifest, test, server)]
    assert not failed


def _passes(manifest, test, server):
    [request] = manifest.items(manifest.value(manifest.value(test, MF.action), HT.requests))
    response = _send(manifest, request, server)
    expected = manifest.value(request, HT.resp)
    classes = {status[-3] for status in manifest.objects(expected, MF.expectedStatus)}
    if str(response.status)[0] not in classes:
        return False
    kind, media_type = manifest.value(expected, MF.expectedFormat), response.headers["Content-Type"]
    if kind is None:
        return True
    if str(kind) == "RDF":
        return list(parse(response.read(), RdfFormat.from_media_type(media_type))) is not None
    result = parse_query_results(response.read(), QueryResultsFormat.from_media_type(media_type))
    boolean = manifest.value(expected, MF.expectedBoolean)
    is_right = boolean is None or bool(result) == boolean.toPython()
    return is_right and hasattr(result, "variables") == (str(kind) == "tabular")


def _send(manifest, request, server):
    headers = {
        str(manifest.value(header, HT.fieldName)): str(manifest.value(header, HT.fieldValue))
        for header in manifest.items(manifest.value(request, HT.headers))
    }
    if body := manifest.value(request, HT.body):
        body = manifest.value(body, CNT.chars).encode(manifest.value(body, CNT.characterEncoding))
    connection = HTTPConnection(urlsplit(server.url).netloc)
    path = manifest.value(request, HT.absolutePath).replace("/sparql/", "/sparql")
    connection.request(str(manifest.value(request, HT.methodName)), path, body, headers)
    return connection.getresponse()


@pytest.fixture(scope="module")
def description(server):
    """Parsing it is the suite's test `returns-rdf`."""
    response = server.get("sparql")
    return rdflib.Graph().parse(data=response.text, format=response.headers["Content-Type"][:11])


def test_the_description_has_the_endpoint_triple(description, server):
    assert (None, SD.endpoint, rdflib.URIRef(server.url + "sparql")) in description


def test_the_description_conforms_to_the_schema(description):
    domains = {
        SD.endpoint: SD.Service,
        SD.supportedLanguage: SD.Service,
        SD.resultFormat: SD.Service,
        SD.defaultDataset: SD.Service,
        SD.defaultGraph: SD.Dataset,
    }
    ranges = {SD.defaultDataset: SD.Dataset, SD.defaultGraph: SD.Graph}
    own = [triple for triple in description if triple[1] in SD]
    assert {predicate for _, predicate, _ in own} == set(domains)
    for subject, predicate, value in own:
        assert (subject, RDF.type, domains[predicate]) in description
        assert predicate not in ranges or (value, RDF.type, ranges[predicate]) in description
