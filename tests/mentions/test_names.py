"""Names keep their whole form, and links and pronouns mean what the text means."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgbuild.mentions.finder import find_mentions
from tests.mentions.test_finder import last, plain
from tests.pages import page


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Orb joined the Oregon House of Delegates.", ["Oregon House of Delegates"]),
        ("Orb left the Academy of Arts and Crafts.", ["Academy of Arts and Crafts"]),
        ("Orb left the Roads and Traffic Authority.", ["Roads and Traffic Authority"]),
        ("Orb left the University of Texas at Tyler.", ["University of Texas at Tyler"]),
        ("Orb lies in St. Anne's Cemetery.", ["St. Anne's Cemetery"]),
        ("Orb lies in the Tavush Province of Armenia.", ["Tavush Province", "Armenia"]),
        ("Orb was the Leader of the Pirate Party.", ["Pirate Party"]),
        ("Orb wrote the novel A Stone in the Well.", ["A Stone in the Well"]),
        ("Orb made the film Tides for Zed Pictures.", ["Tides", "Zed Pictures"]),
        ("Orb was ported to the Commodore 64.", ["Commodore 64"]),
        ("Orb gave Acme 64 boxes on May 22.", ["Acme"]),
        ("Orb fought in the First World War.", ["First World War"]),
        ("Orb led the 4th Infantry Division.", ["4th Infantry Division"]),
        ("Orb hired Cinematographer Sven Olsson.", ["Sven Olsson"]),
        ("Orb grows Geranium maderense.", ["Geranium maderense"]),
        ("Orb is a Greek-French firm.", []),
    ],
)
def test_the_extent_of_a_name(text, names):
    assert [name for name, meant in last(plain(text)).items() if meant and name != "Orb"] == names


@pytest.mark.parametrize(
    ("wikitext", "mention", "title"),
    [
        ("He was a [[Poetry|poet]].", "poet", "poet"),
        ("He was a [[Physician|doctor]].", "doctor", "Physician"),
        ("He beat [[1931 Yale Bulldogs football team|Yale]].", "Yale", "Yale Bulldogs football"),
        (
            "He left [[Superior court|Kent Superior Court]].",
            "Kent Superior Court",
            "Kent Superior Court",
        ),
        ("He [[Tyndale Bible|translated the Bible]].", "translated the Bible", None),
        ("He left [[Eau Claire, Wisconsin]]. He loved Wisconsin.", "Wisconsin", "Wisconsin"),
        ("He drew for [[DC Comics|DC]]. He lived in D.C.", "D.C.", "D.C."),
        ("He lived in Washington, DC for years.", "Washington, DC", "Washington, D.C."),
        ("He lived in [[Richmond]], VA.", "VA", "Virginia"),
        ("He met [[Emma of Normandy|Emma]]. He wed Emma of Paris.", "Emma", None),
        ("He left [[Aberdeen F.C.|Aberdeen]]. He died in Aberdeen.", "Aberdeen", "Aberdeen"),
        ("He graduated from Princeton.", "Princeton", None),
        ("He left [[Yale University|Yale]] Law School.", "Law School", None),
        ("He ran the [[Hart Company]]. Hart died.", "Hart", "Tom Hart"),
        ("In his memoirs, [[John Lee]] praised the plan.", "his", "John Lee"),
        ("After his death, [[John Lee]] took over.", "his", None),
        ("In his youth, Hart sailed.", "his", "Tom Hart"),
        ("He met his grandfather. He was born in Hull.", "He", None),
        ("The [[Royal Navy]] ordered a statue. It was shown in Hull.", "It", None),
    ],
)
def test_what_is_meant(wikitext, mention, title):
    document = page(f"'''Tom Hart''' (born 1900) was a man. He wrote. {wikitext}", "Tom Hart")
    assert last(document).get(mention) == title


def test_a_place_stands_for_its_team_on_a_page_about_sport():
    document = page("It beat [[Leeds United F.C.|Leeds]]. Lee played for Leeds and for Italy.")
    found = last(replace(document, categories=("English footballers",)))
    assert (found["Leeds"], found["Italy"]) == ("Leeds United F.C.", None)


def test_an_unlinked_relative_is_usable():
    found = find_mentions(page("'''Page''' met Ann Finch and married Olga Finch."))
    assert [mention.is_usable for mention in found.sentences[0].mentions] == [True, False, True]


def test_skimming_keeps_links_years_and_antecedents():
    kept = ["Lee left.", "He went to Hull.", "Rain fell in 1931."]
    body = "The weather was poor. " * 150 + "Lee left. He went to [[Hull]]. Rain fell in 1931. So."
    document = page(f"'''Tom Hart''' sailed.\n== Life ==\n{body}", "Tom Hart")
    assert [s.text for s in find_mentions(document, skim=True).sentences[1:]] == kept
    assert len(find_mentions(document).sentences) == 155


@pytest.mark.parametrize(
    ("text", "topic", "is_person"),
    [
        ('"Lena May" is a song by Tom Hart.', "Lena May", False),
        ("The Battle of Orlo was fought in 1701.", "Battle of Orlo", False),
        ("Mavis Ness is an isthmus in Shetland.", "Mavis Ness", False),
        ("Orlo Wyeth (May 2, 1882 – June 9, 1945) painted, and he taught.", "Orlo Wyeth", True),
    ],
)
def test_the_topic_of_a_plain_text(text, topic, is_person):
    found = find_mentions(plain(text)).topic
    assert (found.name, found.gender is not None) == (topic, is_person)


def test_an_impersonal_it_means_nothing():
    assert last(plain("Veltrix Ltd grew. It is unclear whether sales rose."))["It"] is None


def test_a_regulator_is_not_the_company():
    text = "The Data Commission fined Veltrix Ltd. It alleges that the company hid a leak."
    assert last(plain(text))["the company"] == "Veltrix"


_PIECES = (
    *"The A of the and for his her It He , . ; : ( ) \" 's – & 4th 1998 64 de St. VA D.C.".split(),
    *"Bank Ann Lee Leeds poet French Mr. King II married band is was in \u00a0".split(" "),
)
_words = st.lists(st.sampled_from(_PIECES), min_size=1, max_size=5).map(" ".join)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(_words | st.builds("[[{}|{}]]".format, _words, _words), max_size=8))
def test_any_words_give_mentions_in_order(parts):
    for sentence in find_mentions(page(" ".join(parts) + ".")).sentences:
        edges = [edge for mention in sentence.mentions for edge in (mention.start, mention.end)]
        assert edges == sorted(edges)
        assert all(0 <= edge <= len(sentence.text) for edge in edges)
