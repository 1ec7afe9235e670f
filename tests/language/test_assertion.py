import pytest

from kgbuild.document import Document, Paragraph
from kgbuild.extraction.parsed import parse_sentences, sharing_trees, stances
from kgbuild.language.assertion import stance
from kgbuild.mentions.finder import find_mentions


def sentence_of(text):
    [sentence] = find_mentions(Document("", "", (Paragraph(text),))).sentences
    return sentence


@pytest.mark.parametrize(
    ("text", "mode", "claimant"),
    [
        ("In June, Acme bought Zenith.", "stated", None),
        ("After the war, Acme went on to buy Zenith.", "stated", None),
        ("The minister said that Acme had bought Zenith.", "reported", "The minister"),
        ("According to the minister, Acme bought Zenith.", "reported", "the minister"),
        ("Acme announced that it had bought Zenith.", "announced", "Acme"),
        ("Acme announced that it will buy Zenith.", "planned", "Acme"),
        ("Acme must buy Zenith.", "required", None),
        ("Acme bought Zenith, prosecutors allege.", "alleged", "prosecutors"),
        ("Acme purportedly bought Zenith.", "alleged", None),
        ("Acme may buy Zenith.", "possible", None),
        ("Acme denied that it had bought Zenith.", "denied", "Acme"),
        ("At no point did Acme buy Zenith.", "denied", None),
        ("Prices will rise should Acme buy Zenith.", "supposed", None),
        ("In the drill, Acme bought Zenith.", "framed", None),
    ],
)
def test_the_kind_of_a_claim_and_its_source(text, mode, claimant):
    [parsed] = parse_sentences([sentence_of(text)])
    found = stance(next(word for word in parsed.words if word.lemma == "buy"), parsed.words)
    assert (found.mode, found.claimant) == (mode, claimant)


def test_each_pair_of_a_sentence_is_judged_by_what_joins_it():
    sentence = sentence_of("Ann Lee, who founded Acme, never married Tom Hart.")
    ann, acme, tom = sentence.mentions
    found = stances([(sentence, ann, acme), (sentence, ann, tom), (sentence, tom, tom)])
    assert [one.mode for one in found] == ["stated", "denied", "denied"]


def test_readers_share_a_tree():
    sentence = sentence_of("Acme bought Zenith.")
    with sharing_trees():
        assert parse_sentences([sentence])[0] is parse_sentences([sentence])[0]


@pytest.mark.parametrize(
    ("text", "verb", "mode"),
    [
        ("Shoppers are buying less meat.", "buy", "stated"),
        ("Investors are buying Zenith.", "buy", "planned"),
        ("The company is buying a mill.", "buy", "planned"),
        ("In conclusion, habits are a powerful force.", "be", "stated"),
        ("Social networks amplify misinformation.", "amplify", "stated"),
        ("Many people find that working with clay reduces stress.", "reduce", "reported"),
    ],
)
def test_general_statements(text, verb, mode):
    [parsed] = parse_sentences([sentence_of(text)])
    assert stance(next(w for w in parsed.words if w.lemma == verb), parsed.words).mode == mode


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        ("Ann Lee (also known as Annie) founded Acme.", True),
        ("Ann Lee lived in Leeds (then a state of Prussia) and founded Acme.", True),
        ("Ann Lee (as far as is known) founded Acme.", False),
        ("Ann Lee (or so the papers state) founded Acme.", False),
        ("Ann Lee wrote a beat 'em up and founded Acme.", True),
        ("The sign bore the words 'here Ann Lee founded Acme'.", False),
        ("Ann Lee, Greek: Anna, is the founder of Acme.", True),
        ("Ann Lee or Annie is a director of Acme.", True),
        ("Ann Lee or Tom Hart is the director of Acme.", False),
        ("Ann Lee works in the far north-western office of Acme.", True),
        ("Ann Lee lives far from Acme.", False),
        ("Ann Lee is a poet and a director of Acme.", True),
        ("Ann Lee met a poet and a director of Acme.", False),
        ("Ann Lee is famous for founding Acme.", True),
        ("Ann Lee was the first woman to lead Acme.", True),
        ("Ann Lee made the first attempt to buy Acme.", False),
        ("Within a few months Ann Lee joined Acme.", True),
        ("It is clear that Ann Lee founded Acme.", True),
        ("It is not clear that Ann Lee founded Acme.", False),
        ("Not only did Ann Lee found Acme, but she also ran it.", True),
    ],
)
def test_words_that_only_look_like_doubts(text, stated):
    sentence = sentence_of(text)
    named = {sentence.text[m.start : m.end]: m for m in sentence.mentions}
    [found] = stances([(sentence, named["Ann Lee"], named["Acme"])])
    assert found.is_stated == stated
