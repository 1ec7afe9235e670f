import pytest

from kgbuild.graph import Graph
from kgbuild.search.cautions import cautions, may_need_caution
from tests.server.bands import write_bands


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    with Graph(write_bands(tmp_path_factory.mktemp("bands"))) as opened:
        yield opened


@pytest.mark.parametrize(
    ("pattern", "mend"),
    [
        ('{ ?x rel:bornOn ?d FILTER(?d < "1960-01-01"^^xsd:date) }', "FILTER(YEAR(?d) < 1960)"),
        ('{ ?x ?p ?d FILTER("1940"^^xsd:gYear <= ?d) }', "FILTER(YEAR(?d) < 1960)"),
        ('{ ?x rel:bornOn ?d FILTER(?d>xsd:date("1940-01-01")) }', "FILTER(YEAR(?d) < 1960)"),
        ("{ ?x rel:bornOn ?d FILTER(?d < 1960) }", "FILTER(YEAR(?d) < 1960)"),
        ("{ ?x rel:bornOn ?d . ?y rel:bornOn ?e FILTER(?d < ?e) }", "YEAR(?d)"),
        ("{ ?x rel:bornOn ?d } ORDER BY DESC(?d)", "Order by YEAR(?d) STR(?d)"),
        ("{ ?x rel:memberOf ?y }", "rel:everMemberOf"),
        ("{ ?x rel:wasMemberOf ?y }", "rel:everMemberOf"),
    ],
)
def test_a_query_that_misses_rows_is_told_so(graph, pattern, mend):
    query = f"SELECT * {pattern}"
    assert may_need_caution(query)
    [line] = cautions(query, graph.catalogue)
    assert mend in line


@pytest.mark.parametrize(
    "pattern",
    [
        "{ ?x rel:bornOn ?d FILTER(YEAR(?d) < 1960) } ORDER BY YEAR(?d) STR(?d)",
        "{ ?x rel:bornOn ?d ; rel:bought ?y FILTER(?y != ?x) } # FILTER(?d < 1960)",
        "{ ?x rel:everMemberOf ?y MINUS { ?x rel:memberOf ?y } }",
    ],
)
def test_a_sound_query_is_left_alone(graph, pattern):
    assert not cautions(f"SELECT * {pattern}", graph.catalogue)


def test_names_are_checked_under_the_graphs_own_prefix_lines(graph):
    declared = f"PREFIX rel: <{graph.iris.relation('')}> SELECT * {{ ?x rel:bornon ?y }}"
    assert "Did you mean rel:bornOn" in graph.advice(declared)[0]


def test_an_entailed_triple_is_not_said_to_be_missing(graph):
    query = "SELECT * { res:Roger_Taylor rel:everMemberOf ?band FILTER(false) }"
    assert not [line for line in graph.advice(query) if "is not the subject" in line]


def test_evidence_has_its_origin_and_core_and_claims_come_only_when_asked(graph):
    [mercury] = graph.catalogue.facts(relation="wasMemberOf")
    assert (mercury.origin, mercury.until, mercury.qualifier) == ("infobox", "1991", "vocals")
    assert mercury.core == graph.iris.relation("wasMemberOf")
    assert not list(graph.catalogue.facts("Wembley"))
    [claim] = graph.catalogue.facts("Wembley", claims=True)
    assert (claim.claim, claim.claimant, claim.core) == ("planned", "May", None)
