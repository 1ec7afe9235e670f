from datetime import date

import pytest
import rdflib

from kgbuild.errors import GraphError, QueryError
from kgbuild.graph import Graph
from kgbuild.rdf.query_text import query_text
from tests.rdf import runaway
from tests.rdf.sample import STATEMENTS, write_graph


def test_values_come_back_as_pythons(graph):
    [row] = graph.query("""SELECT * {
        res:John_Lennon rel:bornOn ?day ; rel:bornIn ?city . ?city rel:population ?people
        OPTIONAL { ?city rel:married ?nobody } }""")
    assert (row.day, row.people, row.nobody) == (date(1940, 10, 9), 486100, None)
    assert row.city == graph.iris.entity("Liverpool")


def test_ask_is_true_or_false(graph):
    assert graph.query("ASK { res:Pete_Best rel:likes <R.E.M.> }")
    assert not graph.query("ASK { res:Pete_Best rel:likes res:Liverpool }")


def test_it_is_an_rdflib_graph(graph):
    view = graph.rdflib()
    lennon = rdflib.URIRef(graph.iris.entity("John Lennon"))
    assert view.value(lennon, rdflib.RDFS.label) == rdflib.Literal("John Lennon", lang="en")
    assert len(view.query("SELECT * { ?who rel:bornIn res:Liverpool }")) == 3


@pytest.mark.parametrize(
    ("query", "limits", "message"),
    [
        (runaway.CROSS_JOIN, {"timeout": 0.3}, "time limit of 0.3 s"),
        (runaway.DOUBLING, {"memory": 256}, "memory limit of 256 MB"),
        (runaway.NESTED, {}, "nested too deeply"),
    ],
    ids=["time", "memory", "nesting"],
)
def test_a_query_that_kills_the_store_is_an_error(graph, query, limits, message):
    with Graph(graph.folder, **limits) as limited:
        with pytest.raises(QueryError, match=message):
            limited.query(query)
        assert limited.query("ASK { ?s ?p ?o }")


def test_an_open_graph_follows_rebuilds_and_its_views_outlast_them(tmp_path):
    with Graph(write_graph(tmp_path, STATEMENTS[:1])) as graph:
        view, first = graph.rdflib(), graph.build
        for size in (3, 4):
            write_graph(tmp_path, STATEMENTS[:size])
            assert len(list(graph.facts())) == size
            assert len(graph.query("SELECT * { ?s rel:memberOf ?o }")) == size - 1
        assert first.store.exists()
        assert len(view.query("SELECT * { ?s rel:memberOf ?o }")) == 1


@pytest.mark.parametrize(
    "name",
    [
        "The Beatles",
        "the beatles",
        "Fab Four",
        "res:The_Beatles",
        " The Beatles ",
        "{base}The_Beatles",
    ],
)
def test_an_entity_is_found_by_any_of_its_names(graph, name):
    assert graph.catalogue.title(name.format(base=graph.iris.entity(""))) == "The Beatles"


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("lenn", "John Lennon"),
        ("motorh", "Motörhead"),
        ("fab", "The Beatles"),
        ("東京", "東京事変"),
    ],
)
def test_search_takes_the_start_of_any_word(graph, words, title):
    assert graph.search(words)[0].title == title


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("join", "memberOf"),
        ("member of", "memberOf"),
        ("born place", "bornIn"),
        ("rel:locatedIn", "locatedIn"),
        ("founder", "founded"),
        ("marriage", "married"),
        ("spouse", "married"),
        ("birthplace", "bornIn"),
        ("birthPlace", "bornIn"),
        ("date of birth", "bornOn"),
        ("populaton", "population"),
        ("Who was born where?", "bornIn"),
        ("who was born when", "bornOn"),
        ("where was Lennon born", "bornIn"),
        ("who founded which band", "founded"),
        ("band", "memberOf"),
        ("rel:drummerOf", "drummerOf"),
    ],
)
def test_a_relation_is_found_by_a_newcomers_words(graph, words, name):
    assert graph.relations(words)[0].iri == graph.iris.relation(name)


@pytest.mark.parametrize("words", ["who", "?", "zzyzx qwerty"])
def test_words_that_name_nothing_find_no_relation(graph, words):
    assert graph.relations(words) == []


def test_rdflib_counts_the_triples_that_it_lists(graph):
    view = graph.rdflib()
    assert len(view) == sum(1 for _ in view)


def test_a_folder_that_is_no_graph_is_named(tmp_path):
    with pytest.raises(GraphError, match="holds no graph"):
        Graph(tmp_path)


@pytest.mark.parametrize(
    ("query", "cause"),
    [("who was born in Liverpool " * 12, "is not SPARQL"), ('ASK { ?s ?p "\udcff" }', "UTF-8")],
    ids=["a long question", "a byte that is no text"],
)
def test_text_that_is_no_query_gets_a_message(query, cause):
    with pytest.raises(QueryError, match=cause):
        query_text(query)
