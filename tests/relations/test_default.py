"""What the default method merges, and what it keeps apart."""

import pytest

from tests.relations.corpus import Ontology, reworded, stated


@pytest.mark.parametrize(
    ("one", "other", "subject", "object_"),
    [
        ("is the predecessor of", "is the successor of", "Company", "Company"),
        ("is the father of", "is the son of", "Person", "Person"),
        ("is north of", "is south of", "Settlement", "Settlement"),
        ("won", "lost", "Person", "Election"),
        ("lent to", "borrowed from", "Company", "Company"),
        ("imports from", "exports to", "Country", "Country"),
        ("is a member of", "is not a member of", "Country", "Organisation"),
        ("is the president of", "is the vice president of", "Person", "Company"),
        ("is the capital of", "was the capital of", "Settlement", "Country"),
        ("is a member of", "is a former member of", "Person", "Band"),
        ("is in", "is popular in", "Band", "Country"),
        ("became", "became a", "Person", "Position"),
        ("sponsors", "sponsored", "Company", "SportsTeam"),
    ],
)
def test_never_one_property_in_one_direction(tmp_path, one, other, subject, object_):
    first = stated(one, subject, object_, 12)
    # Even the same pairs, in the same direction, must not bring them together.
    second = reworded(first, other)
    made = Ontology(tmp_path, first + second)
    assert made.place(first) != made.place(second)


@pytest.mark.parametrize(
    ("name", "subject", "object_", "phrases"),
    [
        ("won", "Person", "Award", ["won", "has won", "wins", "is the winner of"]),
        ("locatedIn", "Settlement", "Country", ["lies in", "is situated in", "is a village in"]),
        ("wasMemberOf", "Person", "Band", ["was a member of", "is a former member of"]),
        ("wasEnvoyTo", "Person", "Country", ["was an envoy to", "also served as the envoy to"]),
        ("birthDate", "Person", "1950", ["was born in", "was born on"]),
        ("scrappedDate", "Ship", "1950", ["was scrapped in", "was scrapped on"]),
    ],
)
def test_one_fact_of_each_wording_is_enough(tmp_path, name, subject, object_, phrases):
    statements = [stated(phrase, subject, object_)[0] for phrase in phrases]
    assert Ontology(tmp_path, statements).place(statements) == (name, False)


@pytest.mark.parametrize("verb", ["founded", "sponsored"])
def test_active_and_passive_are_one_property(tmp_path, verb):
    active = stated(verb, "Person", "Company")
    passive = stated(f"was {verb} by", "Company", "Person", 2)
    made = Ontology(tmp_path, active + passive)
    assert made.place(active) == (f"{verb}By", True)
    assert made.place(passive) == (f"{verb}By", False)
    assert made.of(active)[1:5] == (f"was {verb} by", False, "Company", "Person")


def test_a_place_and_a_year_of_birth(tmp_path):
    place, year = (
        stated("was born in", "Person", "Country"),
        stated("was born in", "Person", "1950"),
    )
    made = Ontology(tmp_path, place + year)
    assert (made.of(place).name, made.of(place).literal) == ("bornIn", False)
    assert (made.of(year).name, made.of(year).literal) == ("birthDate", True)


@pytest.mark.parametrize(
    ("phrase", "senses"),
    [
        ("played for", {"playedFor": "Person SportsTeam", "playedForBand": "Person Band"}),
        ("is part of", {"partOf": "District Country", "partOfOrganisation": "Band Organisation"}),
        ("opposed", {"opposed": "Person Person", "opposedEvent": "Person Conflict"}),
    ],
)
def test_senses_are_told_apart_by_class(tmp_path, phrase, senses):
    groups = {name: stated(phrase, *classes.split(), 12) for name, classes in senses.items()}
    first, second = groups.values()
    first += stated(phrase, *next(iter(senses.values())).split())
    made = Ontology(tmp_path, first + second)
    assert {name: made.of(group).name for name, group in groups.items()} == {n: n for n in senses}


def test_an_argument_of_unknown_class_follows_the_usual_sense(tmp_path):
    unknown = stated("played for", "Person", "?")
    made = Ontology(tmp_path, stated("played for", "Person", "Band", 6) + unknown)
    assert made.of(unknown).name == "playedForBand"


def test_a_misfit_neither_widens_the_domain_nor_takes_the_name(tmp_path):
    people, stray = (
        stated("was born in", "Person", "Country"),
        stated("was born in", "Genre", "Country", 3),
    )
    made = Ontology(tmp_path, people + stray)
    assert (made.of(people).name, made.of(people).domain) == ("bornIn", "Person")
    assert made.of(stray).name == "genreBornIn"


def test_wordnet_synonyms_merge_only_between_the_same_classes(tmp_path):
    usual = stated("demolished", "Company", "Stadium", 3)
    alike, unlike = stated("pulverised", "Company", "Stadium"), stated("pulverised", "Ship", "Ship")
    made = Ontology(tmp_path, usual + alike + unlike)
    assert made.place(usual) == made.place(alike) != made.place(unlike)


@pytest.mark.parametrize(("shared", "merges"), [("same", True), ("none", False), ("turned", False)])
def test_a_weak_synonym_needs_shared_pairs_in_the_same_direction(tmp_path, shared, merges):
    backed = stated("backed", "Person", "Person", 6)
    pairs = stated("", "Person", "Person", 4) if shared == "none" else backed[:4]
    other = reworded(pairs, "supported", turned=shared == "turned")
    made = Ontology(tmp_path, backed + other)
    assert (made.place(backed) == made.place(other)) is merges


def test_opposites_are_not_chained_through_a_third_wording(tmp_path):
    sired = stated("sired", "Species", "Species", 9)
    fathered, mothered = reworded(sired[:5], "fathered"), reworded(sired[:4], "mothered")
    for folder, one in (("a", fathered), ("b", mothered)):
        made = Ontology(tmp_path / folder, sired + one)
        assert made.place(sired) == made.place(one)
    made = Ontology(tmp_path / "both", sired + fathered + mothered)
    assert made.place(fathered) != made.place(mothered)


@pytest.mark.parametrize(
    ("commoner", "label"),
    [
        ("is the patron of", "is a patron of"),
        ("gave an important speech at", "gave a speech at"),
        ("gave speeches at", "gave speech at"),
    ],
)
def test_the_label_says_no_more_than_any_wording(tmp_path, commoner, label):
    statements = stated(commoner, "Person", "School", 3) + stated(label, "Person", "School")
    assert Ontology(tmp_path, statements).of(statements).label == label


def test_no_instances_make_no_relations(tmp_path):
    assert Ontology(tmp_path, []).relations == {}
