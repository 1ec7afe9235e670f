import pytest

from kgbuild.document import Document, Paragraph, key_title
from kgbuild.mentions.finder import find_mentions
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
