"""The headline counts a reference's fact only if we say the same."""

import lxml.html
import pytest
from playwright.sync_api import expect

from kgbuild.coverage.comparison import compare
from kgbuild.coverage.outputs import as_html
from tests.coverage.known import ntriples
from tests.rdf.sample import write_graph
from tests.server.bands import MERCURY, QUEEN, write_bands


@pytest.fixture(scope="module")
def bands(tmp_path_factory):
    return write_bands(tmp_path_factory.mktemp("bands"))


def compared(graph, tmp_path, facts):
    (tmp_path / "kb.nt").write_text(ntriples(facts=facts), encoding="utf-8")
    return compare(graph, {"kb": tmp_path / "kb.nt"})["kb"]


@pytest.mark.parametrize("count", [1, 12])
def test_a_place_of_birth_states_no_place_of_death(tmp_path, count):
    people = [f"Singer {n}" for n in range(count)]
    ours = [(name, "was born in", "Liverpool", "bornIn", {}) for name in people]
    theirs = [(name, "deathPlace", "Liverpool") for name in people]
    coverage = compared(write_graph(tmp_path / "graph", ours), tmp_path, theirs)
    assert (coverage.stated_facts, coverage.found_facts) == (0, count)
    assert coverage.summary()[0][:3] == ("Its facts that we state", 0, count)
    assert not coverage.new_relations, "its vocabulary has birthPlace, though this file does not"


@pytest.fixture(scope="module")
def coverage(bands, tmp_path_factory):
    members = [(QUEEN, "bandMember", name) for name in ("Brian May", "Roger Taylor", MERCURY)]
    dates = [(name, "birthDate", ("1946-09-05", "date")) for name in (MERCURY, "Brian May")]
    return compared(bands, tmp_path_factory.mktemp("kb"), members + dates)


def test_a_declared_link_holds_on_one_fact_and_for_all_that_entails_it(coverage):
    assert {
        (a.relation.rpartition("/")[2], a.inverse, a.kind, a.support)
        for a in coverage.alignments
        if a.property.endswith("bandMember")
    } == {(r, True, "declared", 1) for r in ("memberOf", "wasMemberOf", "drummerOf")}
    assert coverage.stated_facts == 4


def test_a_relation_that_only_a_reader_named_covers_a_listed_one(bands, tmp_path):
    (tmp_path / "kb.nt").write_text(ntriples(facts=[(QUEEN, "bandMember", MERCURY)]))
    (tmp_path / "list.csv").write_text("birthday,was born on")
    found = compare(bands, {"kb": tmp_path / "kb.nt"}, relations=tmp_path / "list.csv")["kb"]
    assert found.listed_relations[0].relation.endswith("/bornOn")


def test_figures_are_split_by_origin(coverage):
    stated = {origin: counts["stated_facts"] for origin, counts in coverage.by_origin.items()}
    assert stated == {"prose alone": 2, "prose": 3, "infobox": 2}


def test_a_contradiction_has_both_values_and_our_sentence(coverage):
    [found] = coverage.contradictions
    assert (found.subject, found.object, found.their_object) == ("Brian May", "1947", "1946-09-05")
    assert found.sentence == "May was born in 1947."


def test_the_report_names_what_it_compared_and_defines_its_figures(coverage, bands):
    text = lxml.html.fromstring(as_html({"kb": coverage})).text_content()
    for words in (bands.name, "kb.nt", coverage.date, "means the same or more", "declared"):
        assert words in text


@pytest.mark.system
def test_on_a_phone_every_number_is_whole_and_in_view(coverage, chromium):
    with chromium.new_context(viewport={"width": 390, "height": 700}) as context:
        page = context.new_page()
        page.set_content(as_html({"kb": coverage}))
        expect(page.locator(".figure").first).to_contain_text("4 of 5")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert page.locator(".n").evaluate_all(
            "all => all.every(n => n.scrollWidth <= n.clientWidth"
            " && n.getBoundingClientRect().right <= 390)"
        )
