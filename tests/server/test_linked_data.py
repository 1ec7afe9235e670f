import gzip
import io
from urllib.parse import urljoin

import lxml.html
import pytest
from pyoxigraph import NamedNode, RdfFormat, parse

from kgbuild.document import published_id
from kgbuild.graph import Graph
from tests.rdf.sample import LICENCE, SECRET, write_graph
from tests.server.serving import HTML, serving

BASE = "http://localhost:7878/"
SENTENCES = "SELECT ?sentence { ?evidence prov:value ?sentence }"


def triples(response):
    assert response.ok, response.url
    return set(parse(response.content, RdfFormat.from_media_type(response.headers["Content-Type"])))


def path_of(iri):
    # Clients would take %2E%2E for a step up, but leave an encoded slash alone.
    return iri.removeprefix(BASE).replace("resource/%2E%2E", "resource%2F%2E%2E")


def test_every_iri_resolves_for_programs_and_people(server):
    iris = server.values(
        "SELECT DISTINCT ?s { ?s ?p ?o FILTER STRSTARTS(STR(?s), 'http://local') }"
    )
    kinds = {path_of(iri).split("/")[0] for iri in iris}
    assert kinds >= {"resource", "relation", "class", "statement", "evidence", "signature"}
    for iri in iris:
        assert NamedNode(iri) in {triple.subject for triple in triples(server.get(path_of(iri)))}
        page = server.get(path_of(iri), HTML)
        assert (page.status_code, page.headers["Content-Type"][:9]) == (200, "text/html"), iri
        assert not lxml.html.fromstring(page.text).xpath("//script[not(@src)]")


def test_each_syntax_describes_the_same(server):
    turtle = server.get("resource/Liverpool")
    assert "Accept" in turtle.headers["Vary"]
    assert NamedNode(f"{BASE}resource/John_Lennon") in {t.subject for t in triples(turtle)}
    for media_type in ("application/ld+json", "application/rdf+xml", "application/n-triples"):
        response = server.get("resource/Liverpool", {"Accept": media_type})
        assert (response.headers["Content-Type"], triples(response)) == (
            media_type,
            triples(turtle),
        )
    assert triples(server.get("resource/Liverpool?format=jsonld", HTML)) == triples(turtle)
    assert server.get("resource/Liverpool", {"Accept": "image/png"}).status_code == 406


def test_another_name_leads_to_the_entity(server):
    assert server.get("resource/Fab_Four").url == server.url + "resource/The_Beatles"


@pytest.mark.parametrize(
    "path",
    ["resource/Nobody", "resource/", "relation/%00%FF", "class/a/b", "dump/x.ttl", "nothing"],
)
def test_what_is_not_there_is_not_found(server, path):
    assert server.get(path).status_code == server.get(path, HTML).status_code == 404


def test_the_dumps_that_void_names_are_the_public_dump(server, folder):
    objects = {triple.object.value for triple in triples(server.get(".well-known/void"))}
    assert {LICENCE, server.url + "sparql", server.url + "dump/graph.ttl.gz"} <= objects
    expected = io.BytesIO()
    Graph(folder).dump(expected)
    assert gzip.decompress(server.get("dump/graph.ttl.gz").content) == expected.getvalue()
    assert triples(server.get("ontology")) < triples(server.get("dump/facts.jsonld"))


def test_paging_reaches_every_fact_once(tmp_path):
    albums = [f"Album {number}" for number in range(70)]
    statements = [("Pete Best", "likes", album, "likes", {}) for album in albums]
    with serving(write_graph(tmp_path, statements)) as server:
        for path in ("relation/likes", "document/enwiki:Pete_Best"):
            seen, following = [], [""]
            while following:
                page = lxml.html.fromstring(server.get(path + following[0], HTML).text)
                seen += page.xpath("//summary//a[3]/text()")
                following = page.xpath("//a[@rel='next']/@href")
            assert sorted(seen) == sorted(albums)
            assert "No facts" in server.get(f"{path}?page=9", HTML).text


def shows_the_secret(server, **headers):
    [statement] = server.values("SELECT ?s { ?s rdf:object res:Zzyzx }")
    path = "statement/" + statement.rpartition("/")[2]
    responses = [server.ask(SENTENCES, **headers), server.get(path, headers)]
    pages = (path, "resource/Zzyzx", "relation/livesIn", f"document/{published_id('memo', True)}")
    responses += [server.get(page, HTML | headers) for page in pages]
    assert all(response.ok for response in responses)
    [shown] = {SECRET in response.text for response in responses}
    return shown


def test_only_the_secret_shows_private_sentences(server):
    assert shows_the_secret(server, **server.owner)
    assert not shows_the_secret(server)  # as a proxy that adds no header would ask
    assert not shows_the_secret(server, Authorization="Bearer é")
    answer = server.get("sparql", params={"query": SENTENCES, "token": server.token})
    assert SECRET in answer.text and "no-store" in answer.headers["Cache-Control"]


def test_a_browser_trades_the_secret_link_for_a_cookie(server):
    page = server.get(f"resource/Zzyzx?page=1&token={server.token}", HTML)
    assert page.url == f"{server.url}resource/Zzyzx?page=1" and SECRET in page.text
    assert "HttpOnly" in page.history[0].headers["Set-Cookie"]
    assert SECRET not in server.get("resource/Zzyzx?token=", HTML).text
    foreign = server.ask(SENTENCES, Origin="http://localhost:1", **server.owner)
    assert "Access-Control-Allow-Credentials" not in foreign.headers


@pytest.mark.parametrize("asked", [[], ["--private"]])
def test_a_public_server_shows_them_only_if_asked(folder, asked):
    with serving(folder, "--host", "0.0.0.0", *asked) as public:
        assert shows_the_secret(public) == bool(asked)


def test_behind_a_proxy_that_keeps_or_strips_the_base_path(tmp_path):
    base = "https://example.org/my/graph/"
    with serving(write_graph(tmp_path, base_iri=base)) as server:
        for prefix in ("", "my/graph/"):
            assert f"<{base}resource/AC/DC>" in server.get(f"{prefix}resource/AC/DC").text
            assert f"<{base}sparql>" in server.get(f"{prefix}sparql").text
            page = lxml.html.fromstring(server.get(f"{prefix}resource/AC/DC", HTML).text)
            links = {urljoin(f"{base}resource/AC/DC", link) for _, _, link, _ in page.iterlinks()}
            assert {f"{base}resource/Pete_Best", f"{base}static/explorer.css"} <= links
            assert all(link.startswith((base, "https://en.wikipedia.org/")) for link in links)
            assert server.get(f"{prefix}static/explorer.css").ok
        assert not shows_the_secret(server)
