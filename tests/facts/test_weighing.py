"""From statements to facts, claims and their evidence."""

import pytest

from tests.facts.statements import said

# A doubtful statement goes where sure ones in the same words went.
TEACHERS = (said("X founded Y"), said("Y was founded by X"), said("Y founder X", origin="infobox"))


def test_a_reversed_phrase_is_evidence_for_the_same_fact(facts_of):
    facts = facts_of(said("A founded B", 0.9), said("B was founded by A", 0.9, "w:Other"))
    assert facts == {"A founded B": (0.99, 2)}


def test_a_symmetric_pair_is_one_fact(facts_of):
    assert list(facts_of(said("A married B"), said("B married A"))) == ["A married B"]


@pytest.mark.parametrize(
    ("second", "confirmed"),
    [
        (said("B was founded by A", 0.7, "w:Other"), True),
        (said("B founder A", 0.7, origin="infobox"), True),
        (said("B was founded by A", 0.7), False),
        (said("A founded B", 0.7, sentence="Again."), False),
        (said("A founded B", 0.7, "w:Copy"), False),
    ],
)
def test_independent_witnesses_confirm_a_doubtful_statement(facts_of, second, confirmed):
    assert ("A founded B" in facts_of(*TEACHERS, said("A founded B", 0.7), second)) == confirmed


def test_two_readers_of_one_sentence_confirm_each_other_in_part(facts_of):
    both = said("A founded B", 0.85), said("A @founded B", 0.84, sentence="A founded B.")
    assert facts_of(*TEACHERS, said("X @founded Y"), *both)["A founded B"] == (0.94, 1)


def test_a_year_joins_its_day_and_makes_it_no_more_certain(facts_of):
    facts = facts_of(said("A was born on 1947", 0.99), said("A was born on 1947-05-03", 0.9))
    assert facts == {"A birthDate 1947-05-03": (0.9, 2)}


def test_a_state_of_any_time_joins_the_one_with_a_tense(facts_of):
    facts = facts_of(said("A was a member of B"), said("A @everMemberOf B", page="w:Other"))
    assert facts == {"A wasMemberOf B": (0.95, 2)}


def test_a_named_relation_does_not_repeat_what_the_same_prose_says_better(facts_of):
    assert list(facts_of(said("A is a son of B"), said("A @childOf B"))) == ["A sonOf B"]


def test_a_claim_is_no_fact_and_confirms_none(weigh):
    planned = said("A founded B", page="w:Other", claim="planned", claimant="C")
    tables = weigh(*TEACHERS, said("A founded B", 0.8), planned)
    assert list(tables.rows("SELECT DISTINCT subject FROM facts")) == [("w:X",)]
    assert list(tables.rows("SELECT subject, kind, claimant FROM claims")) == [
        ("w:A", "planned", "C")
    ]
    assert tables.value("SELECT document FROM claim_evidence") == "w:Other"


def test_a_person_has_one_birth_date(facts_of):
    dates = (
        said("A was born on 1947-05-03", 0.99),
        said("A was born on 1952"),
        said("B was born on 1952"),
    )
    assert set(facts_of(*dates)) == {"A birthDate 1947-05-03", "B birthDate 1952"}


def test_neither_side_of_a_level_conflict_is_published(facts_of):
    assert not facts_of(said("A was born on 1947"), said("A was born on 1952"))


def test_the_weakest_link_of_a_cycle_of_parents_is_withheld(facts_of):
    facts = facts_of(
        said("A is a son of B", 0.99),
        said("B is a child of C", 0.98),
        said("C is a son of A", 0.92),
        said("D is a son of A", 0.91),
    )
    assert set(facts) == {"A sonOf B", "B childOf C", "D sonOf A"}


def test_an_argument_of_an_impossible_class_is_withheld(facts_of):
    facts = facts_of(
        said("A was born in B"),
        said("C was born in D"),
        classes=[("w:B", "Album"), ("w:D", "City")],
        impossible=[("bornIn", "object", "Album")],
    )
    assert list(facts) == ["C bornIn D"]


def test_a_year_is_not_published_beside_the_day_that_won(facts_of):
    days = said("A was born on 1947-05-03", 0.99), said("A was born on 1947-06-01")
    assert list(facts_of(*days, said("A was born on 1947"))) == ["A birthDate 1947-05-03"]


def test_an_entity_is_not_put_in_two_disjoint_classes(facts_of):
    facts = facts_of(said("A was born in B", 0.99), said("C founded B"))
    assert list(facts) == ["A bornIn B"]
