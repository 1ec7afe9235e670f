import pytest
import rdflib
from hypothesis import example, given
from hypothesis import strategies as st
from pyoxigraph import NamedNode, Store

from kgbuild.errors import GraphError
from kgbuild.rdf.iris import Iris, checked_base, local_name, title_of, web_iri

IRIS = Iris("http://example.org/graph/")
titles = st.text(
    st.characters(exclude_categories=["Cs"], exclude_characters="_")
    | st.sampled_from('./%:#?" 25E'),
    min_size=1,
)


@given(titles)
def test_a_title_comes_back_from_its_name(title):
    assert title_of(local_name(title)) == title


@given(titles)
def test_every_title_gives_an_iri_that_both_libraries_read_unchanged(title):
    iri = IRIS.entity(title)
    assert NamedNode(iri).value == iri
    for syntax in ("turtle", "nt"):
        parsed = rdflib.Graph().parse(data=f"<{iri}> <{iri}> <{iri}> .", format=syntax)
        assert list(parsed.subjects()) == [rdflib.URIRef(iri)]


@given(titles)
@example("1.2.3")
def test_the_short_form_of_an_iri_can_be_typed_into_a_query(title):
    iri = IRIS.entity(title)
    query = f"SELECT ({IRIS.short(iri)} AS ?x) {{}}"
    [row] = Store().query(query, base_iri=IRIS.entity(""), prefixes=IRIS.prefixes)
    assert row["x"].value == iri


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("AC/DC", "AC/DC"),
        ("Guns N' Roses", "Guns_N'_Roses"),
        ("Simon & Garfunkel", "Simon_&_Garfunkel"),
        ("Washington, D.C.", "Washington,_D.C."),
        ("Björk", "Björk"),
        ('"#%<>?[\\]^`{|}', "%22%23%25%3C%3E%3F%5B%5C%5D%5E%60%7B%7C%7D"),
    ],
)
def test_titles_are_spelled_as_in_dbpedia(title, name):
    assert local_name(title) == name


@pytest.mark.parametrize("base", ["", "example.org", "file:///x/", "http://a/#", "http://a b/"])
def test_a_bad_base_is_refused(base):
    with pytest.raises(GraphError, match="cannot be a base IRI"):
        checked_base(base)


def test_only_web_addresses_are_published():
    assert web_iri("https://example.org/a b") == "https://example.org/a%20b"
    assert web_iri("file:///home/me/notes.txt") is None
    assert web_iri("javascript:alert(1)") is None
