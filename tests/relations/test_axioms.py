from collections import Counter

import pytest

from kgbuild import Graph
from kgbuild.classes import CLASSES
from kgbuild.relations.domains import obeyed_class
from tests.relations.corpus import Ontology, reworded, stated


@pytest.mark.parametrize(
    ("specific", "general", "falls_under"),
    [
        ("is the son of", "is a child of", True),
        ("is the son of", "is a relative of", True),
        ("is a close adviser to", "is an adviser to", True),
        ("is a deputy adviser to", "is an adviser to", False),
        ("was a close adviser to", "is an adviser to", False),
        ("recorded an album with", "worked with", True),
        ("assassinated", "killed", True),
        ("assassinated", "was killed by", True),
    ],
)
def test_subproperties(tmp_path, specific, general, falls_under):
    below, above = stated(specific, "Person", "Person"), stated(general, "Person", "Person", 2)
    made = Ontology(tmp_path, below + above)
    assert ((made.of(below).name, made.of(above).name, False) in made.entailments) is falls_under


def test_a_parents_domain_holds_its_childrens_subjects(tmp_path):
    below = stated("is a lavish benefactor to", "Company", "Festival")
    above = stated("is a benefactor to", "Painter", "Festival", 30)
    made = Ontology(tmp_path, below + above)
    assert made.of(below).parent == made.of(above).name
    assert made.of(above)[3:5] == ("Agent", "Festival")


def test_one_pages_list_shows_no_range(tmp_path):
    listed = [("Country:Oz", "was ruled by", f"Species:{number}") for number in range(30)]
    assert Ontology(tmp_path, listed).of(listed)[3:5] == (None, None)


def test_a_core_relation_of_several_classes_gets_the_one_that_its_facts_obey(tmp_path):
    towns = stated("is located in", "Settlement", "Country", 30)
    assert Ontology(tmp_path / "towns", towns).of(towns)[3:5] == ("Place", "Place")
    school = stated("is in the country of", "School", "Country")
    assert Ontology(tmp_path / "both", towns + school).of(towns)[3:5] == (None, "Place")


def test_a_band_member_of_any_time_is_found_under_one_relation(tmp_path):
    phrases = ("was the drummer of", "is the lead singer of", "joined", "is a founding member of")
    statements = [stated(phrase, "Person", "Band")[0] for phrase in phrases]
    made = Ontology(tmp_path, statements)
    now = [(made.of([s]).name, "memberOf", False) in made.entailments for s in statements]
    assert now == [False, True, False, False]
    assert all((made.of([s]).name, "everMemberOf", False) in made.entailments for s in statements)


def test_what_a_relation_cannot_take_is_listed(tmp_path):
    made = Ontology(tmp_path, stated("died at home in", "Person", "Country"))
    assert {("diedAtHomeIn", "subject", "Band"), ("diedIn", "object", "Song")} <= made.impossible
    assert ("diedIn", "subject", "Deity") not in made.impossible


def test_inverses_and_symmetry_from_the_core(tmp_path):
    north, south = (stated(f"lies {way} of", "Island", "Island") for way in ("north", "south"))
    married = stated("is the wife of", "Actor", "Painter")
    made = Ontology(tmp_path, north + south + married)
    assert (made.of(north).inverse, made.of(south).inverse) == ("southOf", "northOf")
    assert not made.of(north).symmetric
    assert made.of(married)[3:8] == ("Being", "Being", True, None, None)


@pytest.mark.parametrize(("both_ways", "asserted"), [(20, True), (8, False)])
def test_inverses_and_symmetry_from_the_corpus(tmp_path, both_ways, asserted):
    lent, traded = (
        stated("lent to", "Company", "Country", 20),
        stated("vies with", "Band", "Band", 20),
    )
    borrowed = reworded(lent[:both_ways], "borrowed from", turned=True)
    back = reworded(traded[:both_ways], "vies with", turned=True)
    made = Ontology(tmp_path, lent + borrowed + traded + back)
    assert made.of(lent).inverse == ("borrowedFrom" if asserted else None)
    assert made.of(traded).symmetric is asserted


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"River": 4}, None),
        ({"River": 50, "Lake": 1}, "BodyOfWater"),
        ({"River": 50, "Person": 1}, None),
        ({"River": 50, None: 5}, "River"),
        ({"River": 6, None: 3}, "Place"),
        ({"Band": 6, "Actor": 3}, "Agent"),
        ({"River": 1, None: 9}, None),
    ],
)
def test_the_narrowest_class_that_the_evidence_bears(arguments, expected):
    assert obeyed_class(Counter(arguments), CLASSES) == expected


def test_entailed_triples_answer_a_query_but_are_no_facts(demo_graph):
    with Graph(demo_graph) as graph:
        members = graph.query("SELECT ?who { ?who rel:everMemberOf res:The_Beatles }")
        assert {graph.iris.entity("Ringo Starr"), graph.iris.entity("Pete Best")} <= {
            row.who for row in members
        }
        one_way = "SELECT * { ?a rel:married ?b FILTER NOT EXISTS { ?b rel:married ?a } }"
        assert list(graph.query("SELECT * { ?a rel:married ?b }")) and not list(
            graph.query(one_way)
        )
        stated_as = "SELECT ?p { ?s rdf:subject res:Pete_Best ; rdf:predicate ?p }"
        predicates = {graph.iris.short(row.p) for row in graph.query(stated_as)}
        assert "rel:playedForBand" in predicates and "rel:everMemberOf" not in predicates
