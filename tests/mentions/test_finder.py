from dataclasses import replace

import pytest

from kgbuild.document import Document, Paragraph, key_title
from kgbuild.mentions.finder import find_mentions
from kgbuild.structure import ItemList
from tests.pages import page


def last(document):
    """Whom each mention of the last sentence means."""
    sentence = find_mentions(document).sentences[-1]
    return {
        sentence.text[m.start : m.end]: m.referent and key_title(m.referent.key)
        for m in sentence.mentions
    }


def plain(text):
    return Document("d", "Notes", (Paragraph(text),))


@pytest.mark.parametrize(
    ("wikitext", "mention", "title"),
    [
        ("[[Julius Caesar]] came. Then Caesar left.", "Caesar", "Julius Caesar"),
        (
            "[[World Health Organization]] (WHO) met. The WHO left.",
            "WHO",
            "World Health Organization",
        ),
        (
            "[[John Smith]] and [[Mary Smith]] came. Then Mrs. Smith left.",
            "Mrs. Smith",
            "Mary Smith",
        ),
        ("[[John Smith]] and [[Peter Smith]] came. Then Smith left.", "Smith", None),
        ("[[Mary Smith]] met [[John Hart]]. Then he left.", "he", "John Hart"),
        (
            "[[Alice in Chains]] played. Later Alice in Chains left.",
            "Alice in Chains",
            "Alice in Chains",
        ),
        ("'''Page''' is a rock band. The group toured.", "The group", "Page"),
        ("[[George Washington]] won. Rain fell in Washington.", "Washington", None),
    ],
)
def test_anaphora(wikitext, mention, title):
    assert last(page(wikitext))[mention] == title


def test_a_family_name_means_the_couple():
    text = "[[John Smith]] married [[Mary Smith]]. The Smiths left."
    [mention] = find_mentions(page(text)).sentences[-1].mentions
    assert [key_title(m.key) for m in mention.referent.members] == ["John Smith", "Mary Smith"]


def test_an_office_parts_two_names():
    found = last(plain("On Monday, Apple CEO Tim Cook visited Texas."))
    assert list(found) == ["Apple", "Tim Cook", "Texas"]


def test_an_apposition_gives_a_description():
    text = "Acme, a robotics company, bought a mill. The company grew."
    assert last(plain(text)) == {"The company": "Acme"}


def test_a_plain_biography_has_a_subject():
    text = "Zofia Anna Wrona (born 1950) is a chemist. In 1970 Wrona met her match."
    assert last(plain(text)) == {
        "1970": None,
        "Wrona": "Zofia Anna Wrona",
        "her": "Zofia Anna Wrona",
    }


def test_a_text_titled_with_an_unfamiliar_name_is_about_a_person():
    text = "Galois studied, and he wrote what he knew in his book. " * 4 + "He died."
    assert last(Document("d", "Évariste Galois", (Paragraph(text),)))["He"] == "Évariste Galois"


def values(document):
    sentence = find_mentions(document).sentences[-1]
    return [m.literal.value if m.literal else m.referent for m in sentence.mentions[1:]]


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("It was founded in 106 BC.", ["-0105"]),
        ("It was founded in 1200 [[Common Era|BCE]].", ["-1199"]),
        ("It was founded in [[753 BC]].", ["-0752"]),
        ("It was founded in the 5th century BC.", []),
        ("It was founded in the 5th century [[Anno Domini|BC]].", [None]),
    ],
)
def test_an_era_is_no_place(wikitext, expected):
    assert values(page(f"'''Page''' is a town. {wikitext}")) == expected


@pytest.mark.parametrize(
    "document",
    [
        plain("John Carver met Peter Carver in Leeds. Carver was born in Hull."),
        plain("Ilse Carver hired Zbyszko Carver. Carver was born in Hull."),
        page(
            "'''Ann Carver''' (born 1950) is a poet. She met [[Tom Carver]]. Carver left.",
            "Ann Carver",
        ),
    ],
)
def test_a_surname_just_after_a_namesake_is_not_resolved(document):
    assert last(document).get("Carver") is None


def test_a_surname_keeps_the_bearer_whom_it_has_just_meant():
    text = "'''Ann Carver''' (born 1950) is a poet. Carver met [[Tom Carver]]. Carver left."
    assert last(page(text, "Ann Carver"))["Carver"] == "Ann Carver"


def test_a_contract_defines_its_terms():
    text = (
        'This Supply Agreement binds Orlo Freight Ltd, a Welsh company (the "Carrier"), and Tarn '
        'Mills plc ("Buyer"). Under the Agreement, the Carrier bills Buyer, and Tarn pays.'
    )
    assert last(plain(text)) == {
        "Agreement": "Supply Agreement",
        "Carrier": "Orlo Freight",
        "Buyer": "Tarn Mills",
        "Tarn": "Tarn Mills",
    }


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The Castle of Orlo is a 1979 animated film.", "The Castle of Orlo"),
        ("A Winter in the Hills is a novel.", "A Winter in the Hills"),
        ("Ann Lee directed The Castle of Orlo.", "The Castle of Orlo"),
    ],
)
def test_a_title_keeps_its_whole_form(text, name):
    assert last(plain(text))[name] == name


def test_a_job_title_and_a_label_are_no_names():
    found = last(plain("Myth: Veltrix Chief Financial Officer Ann Lee left."))
    assert list(found) == ["Veltrix", "Ann Lee"]


def test_a_weekday_counts_from_the_date_of_the_document():
    dated = replace(plain("Ann Lee resigned on Monday."), date="2019-11-19")
    assert values(dated) == ["2019-11-18"]


def test_a_name_is_identified_by_a_link_elsewhere_on_the_page():
    document = page("'''Page''' is a band. It hired Olga Finch.")
    members = page("[[Olga Finch (drummer)|Olga Finch]]").paragraphs
    listed = replace(document, lists=(ItemList(("Members",), members),))
    assert last(listed)["Olga Finch"] == "Olga Finch (drummer)"


def test_a_wiki_that_seldom_links_has_its_plain_names_read():
    document = page("'''Page''' is a library. It was praised by Olga Finch.")
    for subject, usable in [("enwiki:Page", False), ("lantern:Page", True)]:
        found = find_mentions(replace(document, subject=subject))
        assert found.sentences[-1].mentions[-1].is_usable == usable


def test_a_dateline_is_no_part_of_a_sentence_and_gives_the_date():
    document = plain("LEEDS, March 4, 2025 (Reuters) — Ann Lee resigned yesterday.")
    assert find_mentions(document).sentences[0].text == "Ann Lee resigned yesterday."
    assert values(document) == ["2025-03-03"]


def test_a_place_shares_no_surname():
    assert "York" in last(plain("Ann Lee was born in York and Tom Hart in Leeds.")).values()


def test_an_institution_keeps_its_possessive():
    assert "Bow Street Magistrates' Court" in last(
        plain("Ann Lee left Bow Street Magistrates' Court.")
    )
