"""What the default method merges, and what it keeps apart."""

import pytest

from kgbuild.relations.core import load_core
from kgbuild.relations.default import default_synsets
from kgbuild.relations.usages import group_statements
from kgbuild.tables import Tables
from tests.relations.corpus import Ontology, field, reworded, stated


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
    assert made.of(active).label == f"was {verb} by"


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
        ("left", {"left": "Person Band", "leftPlace": "Person Country"}),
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
    assert (made.of(people).name, made.of(people).domain) == ("bornIn", "Being")
    assert made.of(stray)[:2] == ("wasBornIn", "was born in (general sense)")


def test_a_rare_misfit_is_left_out_unless_it_is_a_common_noun(tmp_path):
    stray, oxygen = stated("released", "Ship", "Song"), stated("released", "Concept", "Concept")
    made = Ontology(tmp_path, stated("released", "Band", "Album", 60) + stray + oxygen)
    assert made.place(stray) is None and made.skipped.total() == 1
    assert made.of(oxygen).core is None


def test_a_smaller_sense_is_labelled_by_its_objects(tmp_path):
    kinds = [stated("entered", "Person", kind, n) for kind, n in (("School", 2), ("Company", 9))]
    made = Ontology(tmp_path, [each for statements in kinds for each in statements])
    assert [made.of(statements)[:2] for statements in kinds] == [
        ("enteredSchool", "entered (school)"),
        ("entered", "entered"),
    ]


@pytest.mark.parametrize(
    ("phrase", "subjects", "object_"),
    [
        ("is a member of", ("Person", "Country", "Band"), "Organisation"),
        ("is the son of", ("Person", "Character"), "Character"),
        ("lampooned", ("Person", "Band", "Song", "?"), "Person"),
    ],
)
def test_another_class_of_argument_is_no_other_sense(tmp_path, phrase, subjects, object_):
    statements = [each for subject in subjects for each in stated(phrase, subject, object_, 12)]
    assert Ontology(tmp_path, statements).place(statements)


@pytest.mark.parametrize(
    ("phrase", "subject", "object_", "core"),
    [
        ("is a novella by", "Book", "Person", "writtenBy"),
        ("is a fishing village on the northern shore of", "Settlement", "Lake", "locatedOn"),
        ("died of a stroke in", "Person", "Settlement", "diedIn"),
        ("died of wounds received in", "Person", "Settlement", None),
        ("is a catcher for", "Athlete", "Organisation", "playsFor"),
        ("was cast as", "Person", "Character", None),
        ("has a home in", "Person", "Settlement", None),
        ("was a sales manager of", "Person", "Band", None),
        ("made a bid for", "Person", "SportsTeam", None),
        ("is a mathematician at", "Person", "Company", "worksFor"),
        ("stepped down as the chairman of", "Person", "Company", "chaired"),
        ("played for", "Person", "?", "playedFor"),
        ("absorbs", "Concept", "Concept", None),
        ("was a", "Person", "Occupation", "occupation"),
        ("taught", "Person", "Concept", "teachesSubject"),
    ],
)
def test_other_wordings_fall_under_what_they_entail(tmp_path, phrase, subject, object_, core):
    statements = stated(phrase, subject, object_)
    assert Ontology(tmp_path, statements).of(statements).core == core


def test_a_long_wording_is_not_split_by_an_argument_of_unknown_class(tmp_path):
    known, unknown = (stated("died at home in", "Person", kind) for kind in ("Settlement", "?"))
    assert Ontology(tmp_path, known + unknown).place(known + unknown) == ("diedAtHomeIn", False)


def test_what_was_taught_is_not_taken_for_a_pupil(tmp_path):
    pupils, subject = stated("taught", "Person", "Person", 20), stated("taught", "Person", "?")
    made = Ontology(tmp_path, pupils + subject)
    assert made.place(pupils) == ("studiedUnder", True)
    assert made.of(subject).core is None


def test_no_two_relations_share_a_label(tmp_path):
    kinds = ("Character", "Song", "Sport", "Instrument", "Chart", "?", "1950", "7", '"it"')
    statements = [each for kind in kinds for each in stated("played", "Musician", kind)]
    relations = Ontology(tmp_path, statements).relations.values()
    assert len({relation.label for relation in relations}) == len(relations) > 6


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


def test_the_size_of_a_batch_changes_no_synset(tmp_path):
    phrases = ("lies in", "is a village in", "haunted", "was haunted by", "died at home in")
    kinds = [(subject, object_) for subject in ("Person", "Lake") for object_ in ("Country", "?")]
    said = [each for phrase in phrases for kind in kinds for each in stated(phrase, *kind)]
    Ontology(tmp_path, said + field("county", "Lake", "District"))

    def synsets(batch):
        found = default_synsets(tables, load_core(), map, batch)
        return sorted((s.name, sorted((u.id, turned) for u, turned in s.members)) for s in found)

    with Tables(tmp_path, threads=1) as tables:
        group_statements(tables)
        assert synsets(batch=1) == synsets(batch=1000) != []
