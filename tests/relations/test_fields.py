"""Fields, named relations and units."""

import pytest

from tests.relations.corpus import Ontology, field, stated


def test_a_field_joins_the_relation_that_says_the_same(tmp_path):
    expected = {
        ("bornIn", False): field("place of birth", "Person", "?") + field("birthplace", "?", "?"),
        ("birthDate", False): field("born", "Person", "1950"),
        ("fatherOf", True): field("father", "Monarch", "Person"),
        ("releasedOn", False): field("label", "Album", "?"),
        ("signedTo", False): field("label", "Band", "?"),
        ("everDrummerOf", True): field("drummer", "Band", "Person"),
        ("knownFor", False): field("known for", "Person", "?"),
        ("locatedIn", False): field("county", "Stadium", "District"),
        ("motto", False): field("motto", "School", '"Onward"'),
    }
    made = Ontology(tmp_path, [each for statements in expected.values() for each in statements])
    assert [made.place(statements) for statements in expected.values()] == list(expected)


def test_a_part_of_a_quantity_is_not_that_quantity(tmp_path):
    parts = field("water area", "Place", "9", unit="km2") + field("metro population", "Place", "9")
    made = Ontology(tmp_path, parts)
    assert [made.of([part]).core for part in parts] == [None, None]


def test_a_field_holds_now_only_if_the_page_says_so(tmp_path):
    expected = {
        "memberOf": field("current members", "Band", "?")
        + field("member", "Band", "?", tense="present"),
        "wasMemberOf": field("past members", "Band", "?")
        + field("member", "Band", "?", until="1985"),
        "everMemberOf": field("members", "Band", "?"),
    }
    made = Ontology(tmp_path, [each for statements in expected.values() for each in statements])
    assert [made.place(statements) for statements in expected.values()] == [
        (n, True) for n in expected
    ]


@pytest.mark.parametrize(
    ("note", "name"),
    [
        ("drums, samples (1990–present)", "drummerOf"),
        ("drums (1990–95), vocals (1995–present)", "memberOf"),
        ("kazoo", "memberOf"),
    ],
)
def test_the_note_on_a_member_gives_the_role(tmp_path, note, name):
    member = field("current member", "Band", "Person", qualifier=note)
    assert Ontology(tmp_path, member).place(member) == (name, True)


def test_a_field_that_matches_nothing_is_a_relation_for_each_kind_of_value(tmp_path):
    kinds = [field("mascot", "School", kind) for kind in ("Species", '"Rex"', "3")]
    made = Ontology(tmp_path, [each for [each] in kinds])
    assert [made.of(statements)[:3] for statements in kinds] == [
        ("mascot", "mascot", False),
        ("mascotText", "mascot (text)", True),
        ("mascotNumber", "mascot (number)", True),
    ]


def test_one_relation_has_one_unit(tmp_path):
    lengths = [field("length", "?", "90", unit=unit) for unit in ("m", "s")]
    budgets = [stated("", "Film", "90", relation="budget", unit=unit) for unit in ("USD", "EUR")]
    made = Ontology(tmp_path, [each for [each] in lengths + budgets])
    assert [made.of(statements)[:2] for statements in lengths + budgets] == [
        ("length", "has a length of (m)"),
        ("duration", "lasts (s)"),
        ("budget", "has a budget of (USD)"),
        ("budgetInEUR", "has a budget of (EUR)"),
    ]


@pytest.mark.parametrize(("subject", "kept"), [("Person", True), ("?", True), ("Song", False)])
def test_a_statement_may_name_a_relation_that_takes_its_arguments(tmp_path, subject, kept):
    named = stated("", subject, "Band", relation="everMemberOf")
    made = Ontology(tmp_path, named)
    assert made.place(named) == (("everMemberOf", False) if kept else None)
    assert made.skipped.total() == (not kept)


@pytest.mark.parametrize(("name", "core"), [("party leader", "everLed"), ("leader party", None)])
def test_a_name_loses_a_rank_only_at_its_start(tmp_path, name, core):
    statements = field(name, "Organisation", "?", 3)
    assert Ontology(tmp_path, statements).of(statements).core == core
