"""What the explorer's pages say, as HTML. Their behaviour is tested in a browser."""

import lxml.html
import pytest

from tests.server.bands import MEMO, MEMO_URL, OWN_IRIS
from tests.server.serving import HTML


def page(server, path, headers=None):
    response = server.get(path, HTML | (headers or {}))
    assert response.ok, path
    return lxml.html.fromstring(response.text)


def texts(node, path):
    return [" ".join(found.text_content().split()) for found in node.xpath(path)]


def test_evidence_shows_its_origin_and_qualifiers_and_each_sentence_once(bands):
    assert texts(page(bands, "statement/f0"), "//blockquote") == [
        "May joined Queen in 1970.",
        "Members: Brian May",
    ]
    assert texts(page(bands, "statement/f4"), "//figcaption") == [
        "The infobox of Queen (band) ↗ · read as “members” · vocals · 1970–1991"
    ]


def test_an_entailed_triple_shows_what_it_follows_from(bands):
    found = page(bands, "relation/everMemberOf")
    assert len(found.xpath("//details")) == 3
    [taylor] = found.xpath("//details[contains(., 'Roger Taylor')]")
    assert texts(taylor, "summary/span") == [
        "Roger Taylor is or was a member of Queen (band) entailed"
    ]
    assert texts(taylor, "p[@class='premise']") == [
        "Follows from: Roger Taylor is the drummer of Queen (band)"
    ]


def test_claims_stand_apart_from_facts(bands):
    claim = "planned by May Queen (band) bought Wembley"
    entity = page(bands, "resource/Wembley")
    assert texts(entity, "//section[@class='claims']//summary/span") == [claim]
    assert "No facts about Wembley" in entity.text_content()
    assert texts(page(bands, "claims"), "//summary/span") == [claim]
    assert texts(page(bands, "evidence/e73"), "//h1") == [claim]
    assert not page(bands, "relation/bought?entity=Wembley").xpath("//details")


def test_a_documents_page_quotes_that_document_alone(bands):
    quoted = texts(page(bands, "document/enwiki:Brian_May"), "//blockquote")
    assert sorted(quoted) == ["May joined Queen in 1970.", "May was born in 1947."]


def test_visitors_see_no_id_address_or_abstract_of_a_private_document(bands):
    [link] = page(bands, "statement/f12").xpath("//figcaption/a/@href")
    document = link.removeprefix("../")
    paths = ["statement/f12", document, "resource/Rock_music", "relation/bought?page=2"]
    seen = [bands.get(path, headers).text for path in paths for headers in (HTML, {})]
    seen.append(bands.get("map/picture?entity=The+Postal+Service").text)
    assert not [text for text in seen for word in ("s3cret", "case-77", "Hush") if word in text]
    assert bands.get(f"document/{MEMO}", HTML).status_code == 404
    assert MEMO_URL in page(bands, document, bands.owner).xpath("//@href")


@pytest.mark.parametrize("path", ["statement/f0", "evidence/e0", "document/enwiki:Brian_May"])
def test_what_the_store_leaves_out_still_resolves(bands, path):
    assert not bands.values("SELECT ?s { ?s a rdf:Statement }")
    assert f"<http://localhost:7878/{path}> " in bands.get(f"{path}?format=nt").text
    assert page(bands, path).xpath("//blockquote")


def test_long_lists_say_how_long_they_are(bands):
    found = page(bands, "search?q=guitar")
    assert texts(found, "//h2")[0] == "60 entities"
    assert len(page(bands, "search?q=guitar&page=2").xpath("//li")) == 10
    band = page(bands, "class/Band")
    assert texts(band, "//h2")[1] == "29 relations, the largest 20 See all"
    assert len(page(bands, "relations?of=Band").xpath("//li")) == 29


@pytest.mark.parametrize(
    ("words", "title"),
    [("rem", "R.E.M."), ("acdc", "AC/DC"), ("freddy mercury", "Freddie Mercury")],
)
def test_a_name_is_suggested_without_its_punctuation_or_misspelled(bands, words, title):
    assert bands.get("suggest", params={"q": words}).json()[0]["title"] == title


def test_a_relations_page_explains_its_terms(bands):
    found = page(bands, "relation/memberOf")
    assert {"Domain", "Range", "At any time"} <= set(texts(found, "//dt"))
    assert "categories that are typical of its subjects" in found.text_content()


def test_the_data_page_names_the_licence_and_leads_with_the_graph(bands):
    found = page(bands, "dataset")
    assert texts(found, "//a[@rel='license']") == ["CC BY-SA 4.0 ↗"]
    assert found.xpath("//a[contains(., 'Turtle')]/@href")[0].endswith("dump/graph.ttl")


def test_the_endpoints_csv_stays_text_in_a_spreadsheet(bands):
    query = 'SELECT ("=HYPERLINK(1)" AS ?cell) {}'
    assert bands.ask(query, Accept="text/csv").text.split() == ["cell", "'=HYPERLINK(1)"]
    assert '"=HYPERLINK(1)"' in bands.ask(query, Accept="text/tab-separated-values").text


def test_an_entity_with_a_users_own_iri_has_a_page_and_a_description(bands):
    iri = OWN_IRIS["London"]
    assert texts(page(bands, "resource/London"), "//p[@class='identity']/code") == [f"<{iri}>"]
    assert f"formedIn> <{iri}>" in bands.get("resource/London?format=nt").text


def test_odd_text_in_an_address_finds_nothing(bands):
    for odd in ("%00", "%FF", "'%20OR%20''='", "%7B%7D"):
        for kind in ("statement", "claim", "evidence", "document"):
            assert bands.get(f"{kind}/{odd}", HTML).status_code == 404
            assert bands.get(f"{kind}/{odd}").status_code == 404
        for path in ("claims?entity=", "relation/bought?entity=", "resource/London?q=zz"):
            assert not page(bands, path + odd).xpath("//details")
