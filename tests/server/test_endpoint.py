import subprocess

import pytest
import rdflib
from pyoxigraph import Store
from rdflib.plugins.stores.sparqlstore import SPARQLStore
from SPARQLWrapper import JSON, POST, TURTLE, XML, SPARQLWrapper

BASE = "http://localhost:7878/"
LIVERPOOL = f"{BASE}resource/Liverpool"
PATTERN = f"<{BASE}resource/John_Lennon> <{BASE}relation/bornIn> ?city"
SELECT, CONSTRUCT = f"SELECT ?city {{ {PATTERN} }}", f"CONSTRUCT WHERE {{ {PATTERN} }}"
RESULTS = "application/sparql-results+json"


@pytest.mark.parametrize(
    ("accept", "table", "graph"),
    [
        (None, RESULTS, "text/turtle"),
        ("*/*;q=0.1", RESULTS, "text/turtle"),
        ("nonsense", RESULTS, "text/turtle"),
        ("application/json", "application/json", "application/json"),
        ("text/csv;q=0.9, application/n-triples, */*;q=0.1", "text/csv", "application/n-triples"),
        ("text/tab-separated-values, application/ld+json", "text/tab", "application/ld+json"),
        ("Application/SPARQL-Results+XML; charset=utf-8", "application/sparql-results+xml", None),
        ("application/rdf+xml", None, "application/rdf+xml"),
    ],
)
def test_negotiation_suits_the_querys_form(server, accept, table, graph):
    for query, expected in ((SELECT, table), (CONSTRUCT, graph)):
        response = server.ask(query, Accept=accept)
        assert response.status_code == (200 if expected else 406)
        if expected:
            assert response.headers["Content-Type"].startswith(expected)
            assert LIVERPOOL in response.text


def test_a_long_query_is_answered_however_it_is_sent(server):
    query = f"{SELECT} # é{'x' * 20_000}"
    direct = {"Content-Type": "application/sparql-query;charset=utf-8"}
    for response in (
        server.get("sparql", params={"query": query, "default-graph-uri": ""}),
        server.ask(query),
        server.request("POST", "sparql", data=query.encode(), headers=direct),
    ):
        assert LIVERPOOL in response.text


def test_other_sites_may_call_it(server):
    asking = {"Origin": "https://example.org", "Access-Control-Request-Method": "POST"}
    asking["Access-Control-Request-Headers"] = "content-type"
    assert server.request("OPTIONS", "sparql", headers=asking).ok
    for query in (SELECT, "wrong"):
        response = server.ask(query, Origin="https://example.org")
        assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_updates_are_refused(server):
    update = "DELETE WHERE { ?s ?p ?o }"
    direct = {"Content-Type": "application/sparql-update"}
    for response in (
        server.ask(update),
        server.request("POST", "sparql", data={"update": update}),
        server.request("POST", "sparql", data=update, headers=direct),
    ):
        assert (response.status_code, "read-only" in response.text) == (403, True)
    assert server.values(SELECT) == [LIVERPOOL]


def test_sparqlwrapper(server):
    client = SPARQLWrapper(server.url + "sparql", returnFormat=JSON)
    client.setQuery(SELECT)
    assert client.queryAndConvert()["results"]["bindings"][0]["city"]["value"] == LIVERPOOL
    client.setMethod(POST)
    client.setQuery(CONSTRUCT)
    client.setReturnFormat(XML)
    assert list(client.queryAndConvert().objects()) == [rdflib.URIRef(LIVERPOOL)]
    client.setReturnFormat(TURTLE)
    assert f"<{LIVERPOOL}> .".encode() in client.queryAndConvert()


def test_rdflibs_store(server):
    store = SPARQLStore(server.url + "sparql")
    graph = rdflib.Graph(store, rdflib.graph.DATASET_DEFAULT_GRAPH_ID)
    assert str(graph.value(rdflib.URIRef(LIVERPOOL), rdflib.RDFS.label)) == "Liverpool"
    assert [str(row.city) for row in graph.query(SELECT)] == [LIVERPOOL]


@pytest.mark.system
def test_curl(server):
    command = ["curl", "-fsS", "-H", "Accept: text/csv", "--data-urlencode", f"query={SELECT}"]
    output = subprocess.check_output([*command, server.url + "sparql"], text=True)
    assert output.split() == ["city", LIVERPOOL]


def test_a_second_oxigraph_federates_with_it(server):
    store = Store()
    store.update(f'INSERT DATA {{ <{LIVERPOOL}> <urn:river> "Mersey" }}')
    rows = store.query(
        f"SELECT ?river {{ SERVICE <{server.url}sparql> {{ {PATTERN} }} ?city <urn:river> ?river }}"
    )
    assert [row["river"].value for row in rows] == ["Mersey"]
