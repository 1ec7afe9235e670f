"""What a page or a text calls its subject, and when a pronoun is back at it."""

from dataclasses import replace

import pytest

from kgbuild.mentions.finder import find_mentions
from tests.mentions.test_finder import last, plain
from tests.pages import page

POET = "'''Tom Hart''' (born 1950) is a poet. He left.\n\n"


@pytest.mark.parametrize(
    ("title", "wikitext", "mention", "meant"),
    [
        ("Orlo", "'''Orlo''' is a town in a ''[[Voivodeship]]''. It has a mill.", "It", "Orlo"),
        (
            "Orlo Hall",
            "'''Orlo Hall''' in [[Leeds]], [[Ohio]] is a house. It fell.",
            "It",
            "Orlo Hall",
        ),
        ("Orlo", "'''Orlo''' is a club. Its motto is short. It won.", "It", "Orlo"),
        ("Orlo", "'''Orlo''' is a club. It was announced in May that rain fell.", "It", None),
        ("Tom Hart", f"{POET}[[John Lee]] writes that Hart was happy. He read.", "He", "Tom Hart"),
        ("Tom Hart", f"{POET}[[John Lee]] writes about Hart. He read.", "He", None),
        ("Tom Hart", f"{POET}[[Zbyszko]] was a senator. His text is lost.", "His", None),
        (
            "Leeds Rovers F.C.",
            "'''Leeds Rovers''' are a club in [[Leeds]]. Leeds won in 1950.",
            "Leeds",
            "Leeds Rovers F.C.",
        ),
        (
            "Leeds Rovers F.C.",
            "'''Leeds Rovers''' are a club in [[Leeds]]. Fans in Leeds sang.",
            "Leeds",
            "Leeds",
        ),
    ],
)
def test_a_subject_is_followed(title, wikitext, mention, meant):
    assert last(page(wikitext, title))[mention] == meant


@pytest.mark.parametrize("part", ["Ortú", "Ortú Garza"])
def test_a_subject_goes_by_the_part_of_the_name_that_the_page_prefers(part):
    text = f"'''Luis Ortú Garza''' (born 1950) is a poet. Ortú left. Later {part} wrote."
    assert last(page(text, "Luis Ortú Garza"))[part] == "Luis Ortú Garza"


def test_an_infobox_says_what_the_subject_may_be_called():
    road = replace(page("'''A9''' runs north. The highway ends.", "A9"), infoboxes=("road",))
    assert last(road)["The highway"] == "A9"


def test_a_song_with_a_persons_name_is_no_person():
    song = page("\"'''Ann Baker'''\" is a song. It sold well.", "Ann Baker")
    assert last(song)["It"] == "Ann Baker"


def test_a_queen_stays_a_woman_among_her_husbands():
    text = "'''Agnes Hart''' (born 1950) is a queen. She wed a duke and he took his men to his war."
    assert find_mentions(page(text, "Agnes Hart")).topic.gender == "f"


def test_a_text_is_about_a_person_without_the_honours():
    topic = find_mentions(plain('Sir Ian "Joe" Hart FRS (born 1950) is a chemist.')).topic
    assert topic.key == "name:Ian Hart"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ('We met Robert "Bobby" Hart.', ["Robert Hart"]),
        ("We met Mary (Lloyd) Hart.", ["Mary Hart"]),
        ("We met Tom Hart, Jr. in Leeds.", ["Tom Hart, Jr.", "Leeds"]),
        ("We met Ann Lee March 10, 1972.", ["Ann Lee", None]),
        ("We left the University of Wisconsin–Madison.", ["University of Wisconsin–Madison"]),
        ("We joined the Board of Directors of Norvik.", ["Board of Directors", "Norvik"]),
        ("The School was formed.", [None]),
        ("The Committee raised funds.", [None]),
    ],
)
def test_a_name_has_its_whole_extent(text, meant):
    assert [title for words, title in last(plain(text)).items() if words != "We"] == meant


@pytest.mark.parametrize(
    ("wikitext", "mention", "title"),
    [
        ("[[Tom Hart]] left. Rain fell. Snow fell. Ice formed. He died in 1990.", "He", None),
        ("[[Henry George]] wrote. Later he met his brother George.", "George", None),
        ("[[Edward Hart]] died. [[Edward the Elder]] ruled. Then Edward left.", "Edward", None),
        ("[[Acme]] inspected the airport. It is owned by [[Zenith]].", "It", None),
        ("It met an [[Athletics (track and field)|athlete]].", "athlete", "athlete"),
        ("It saw the [[Fimreite|Battle of Fimreite]].", "Battle of Fimreite", "Battle of Fimreite"),
        ("It lies in a [[Communes of France|commune]].", "commune", "commune"),
    ],
)
def test_a_weak_claim_to_a_mention_is_not_honoured(wikitext, mention, title):
    assert last(page(f"'''Page''' is an airport.\n\n{wikitext}"))[mention] == title


def test_a_state_stands_for_its_university_on_its_page():
    text = "The '''University of Ohio''' is a university in [[Ohio]]. Ohio joined a league."
    assert last(page(text, "University of Ohio"))["Ohio"] == "University of Ohio"
