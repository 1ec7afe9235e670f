from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgbuild.classes import (
    CLASSES,
    EXCLUSIVE,
    phrase_class,
    title_class,
)
from kgbuild.classes.hierarchy import data_lines
from kgbuild.classes.nouns import category_class
from kgbuild.entities.classes import assign_classes
from kgbuild.language import wordnet
from kgbuild.tables import Tables


@pytest.fixture
def classify(tmp_path):
    """Run the stage on pages (title: categories, infoboxes), facts, descriptions and link texts."""

    def run(pages=None, facts=(), descriptions=(), names=()):
        pages = pages or {}
        titles = {
            *pages,
            *(row[0] for row in (*facts, *descriptions, *names)),
            *(f[2] for f in facts),
        }
        with Tables(tmp_path, threads=1) as tables:
            tables.write_rows("entities", [(t, t, t, "enwiki") for t in sorted(titles)])
            tables.write_rows(
                "documents", [(t, t, "", "", t, *page, False) for t, page in pages.items()]
            )
            tables.write_rows(
                "statements",
                [(i, "", *fact, "", 1.0, None, None, None, None) for i, fact in enumerate(facts)],
            )
            tables.write_rows("descriptions", [(*description, 1) for description in descriptions])
            tables.write_rows("names", [(*name, 1) for name in names])
            assign_classes(tables)
            return dict(tables.rows("FROM entity_classes"))

    return run


def test_the_hierarchy_is_tied_to_real_synsets():
    assert all(CLASSES[name].parent is None for name in EXCLUSIVE)
    for entry in CLASSES.values():
        assert all(wordnet.hypernyms(synset) for synset in entry.synsets), entry.name


@pytest.mark.parametrize("file", ["titles.txt", "slots.txt"])
def test_word_lists_name_real_classes_and_give_each_item_one(file):
    entries = list(data_lines(file))
    assert {heading.split()[0] for heading, _ in entries} <= {*CLASSES, "Thing"}
    uses = Counter(item for _, items in entries for item in items)
    assert [item for item, count in uses.items() if count > 1] == []


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("American singer-songwriter", "Musician"),
        ("astrophysicist", "Scholar"),
        ("chief executive officer", "Person"),
        ("chief financial officer", "Person"),
        ("probation officer", "Person"),
        ("naval officer", "Soldier"),
        ("radio station", "Broadcaster"),
        ("railway station", "Station"),
        ("fictional detective", "Character"),
        ("recording act", None),
        ("", None),
    ],
)
def test_noun_phrases(phrase, expected):
    assert phrase_class(phrase) == expected


@pytest.mark.parametrize(
    ("category", "expected"),
    [
        ("Living people", "Person"),
        ("Populated places established in 1850", "Settlement"),
        ("Films set in Rome", "Film"),
        ("Rivers of Peru", "River"),
        ("Capitol Records artists", None),
        ("Rock music", None),
        ("Articles with dead external links", None),
    ],
)
def test_categories(category, expected):
    assert category_class(category) == expected


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Queen (band)", "Band"),
        ("Joe Cole (footballer, born 1981)", "Athlete"),
        ("Winger (ice hockey)", None),
        ("Leeds, Alabama", "Place"),
        ("Trinity College, Dublin", "University"),
        ("Charles Grey, 2nd Earl Grey", "Person"),
        ("Rough Trade Records", "RecordLabel"),
        ("Battle of Tewkesbury", "Conflict"),
        ("Kathleen Battle", "Person"),
        ("Victoria Park", None),
        ("Denver Broncos", "Organisation"),
        ("Pink Floyd", None),
        ("Dùn, Kilda", "Place"),
        ("Girl, Interrupted", None),
        ("Wisconsin v. Illinois", "Event"),
        ("Ontario", "Place"),
        ("France", "Country"),
        ("List of Ohio State University", None),
    ],
)
def test_titles(title, expected):
    assert title_class(title) == expected


@given(st.text(alphabet="Aab ,.()-'\n1", max_size=20))
def test_any_text_has_a_known_class_or_none(text):
    assert {title_class(text), phrase_class(text), category_class(text)} <= {None, *CLASSES}


def test_a_page_outvotes_the_shape_of_its_title(classify):
    page = (["1961 songs", "Songs written by Henry Mancini"], ["song"])
    assert classify({"Moon River": page}) == {"Moon River": "Song"}


def test_rival_classes_give_way_to_the_one_above(classify):
    page = (["English singers", "English film actors"], [])
    assert classify({"Sting": page}) == {"Sting": "Person"}


def test_evidence_that_is_weak_or_split_gives_no_class(classify):
    descriptions = [
        ("Zorn", "person", "recognizer"),
        ("Blur", "band", "apposition"),
        ("Blur", "album", "apposition"),
    ]
    assert classify(descriptions=descriptions) == {}


def test_a_common_noun_is_no_place(classify):
    pages = {"Castle": (["Castles"], [])}
    assert classify(pages) == {"Castle": "Structure"}
    assert classify(pages, names=[("Castle", "castles")]) == {"Castle": "Concept"}


def test_a_slot_passes_on_the_class_of_its_known_fillers(classify):
    labels = [f"Label{n} Records" for n in range(30)]
    bands = [f"Band{n} (band)" for n in range(5)]
    albums = [f"Album{n} (album)" for n in range(5)]
    found = classify(
        facts=[("Aa", "inked a deal with", label) for label in (*labels, "Parlophone")]
        + [("Aa", "admired", thing) for thing in (*bands, *albums, "Zork")]
    )
    assert found["Parlophone"] == "Organisation"
    assert "Zork" not in found


def test_listed_slots_work_on_one_fact(classify):
    assert classify(facts=[("Zork", "was born in", "Quendor")]) == {
        "Zork": "Person",
        "Quendor": "Place",
    }


def test_a_phrase_describes_its_subject_and_suggests_its_object(classify):
    assert classify(facts=[("Zork", "was the drummer of", "Quendor")]) == {
        "Zork": "Musician",
        "Quendor": "Organisation",
    }


def test_a_slot_that_bands_share_with_people_teaches_nothing(classify):
    singers = [f"Singer{n} (singer)" for n in range(40)]
    found = classify(facts=[("Aa", "is an album by", name) for name in (*singers, "Ramones")])
    assert found["Aa"] == "Album"
    assert "Ramones" not in found


def test_characters_and_ships_are_not_taken_for_what_they_resemble(classify):
    descriptions = [
        ("Gary Ewing", "person", "pronoun"),
        ("USS Wasp", "person", "pronoun"),
        ("USS Wasp", "work", "italics"),
    ]
    facts = [("Gary Ewing", "was portrayed by", "Zork"), ("Gary Ewing", "married", "Zork")]
    found = classify(descriptions=descriptions, facts=facts)
    assert (found["Gary Ewing"], found["USS Wasp"]) == ("Character", "Ship")


def test_a_lower_case_article_does_not_make_a_common_noun(classify):
    pages = {"The Beatles": (["English rock bands"], [])}
    assert classify(pages, names=[("The Beatles", "the Beatles")]) == {"The Beatles": "Band"}


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("High River, Alberta", "Place"),
        ("Boston Society of Film Critics Award for Best Actress", "Award"),
        ("Japanese battleship Yamato", "Ship"),
        ("4756 Asaramas", None),
    ],
)
def test_a_title_that_only_borrows_a_shape(title, expected):
    assert title_class(title) == expected


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("widget library", "Software"),
        ("package manager", "Software"),
        ("football manager", "Person"),
        ("public library", "Organisation"),
        ("library", None),
        ("molecular physics", None),
        ("horror comics", "WrittenWork"),
    ],
)
def test_a_modifier_tells_a_nouns_senses_apart(phrase, expected):
    assert phrase_class(phrase) == expected
