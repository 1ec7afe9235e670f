import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgbuild.extraction.clauses import gate
from kgbuild.extraction.default import read_documents
from kgbuild.mentions.finder import find_mentions
from tests.pages import page, statements

ANN = "'''Ann Lee''' (3 May 1921 – 4 June 1990) was an English singer. "


def pairs(wikitext, title="Page"):
    """The pairs that any statement joins, however unsure."""
    return {frozenset((s, o)) for s, _, o in statements(wikitext, title, least=0)}


@pytest.mark.parametrize(
    ("wikitext", "fact"),
    [
        ("[[Acme]] acquired [[Zenith]].", ("Acme", "acquired", "Zenith")),
        ("[[Tom Hart]] was born in [[Leeds]].", ("Tom Hart", "was born in", "Leeds")),
        ("[[Tom Hart]] is a member of [[Blur]].", ("Tom Hart", "is a member of", "Blur")),
        ("[[Tom Hart]], who founded [[Acme]], left.", ("Tom Hart", "founded", "Acme")),
        ("Born in [[Leeds]], [[Tom Hart]] left.", ("Tom Hart", "was born in", "Leeds")),
        ("[[Tom Hart]] went on to join [[Blur]].", ("Tom Hart", "joined", "Blur")),
        ("[[Lima]], the capital of [[Peru]], is large.", ("Lima", "is the capital of", "Peru")),
        (
            "[[Tom Hart]]'s father, [[John Hart]], was a miner.",
            ("John Hart", "is a father of", "Tom Hart"),
        ),
        (
            "[[Tom Hart]] is a former member of [[Blur]].",
            ("Tom Hart", "was a member of", "Blur"),
        ),
        ("[[Tom Hart]] died in [[Dayton]], [[Ohio]].", ("Dayton", "is in", "Ohio")),
        (
            "[[Blur]] released ''[[Parklife]]'' on [[Food Records]] in 1994.",
            ("Parklife", "was released in", "1994"),
        ),
    ],
)
def test_construction(wikitext, fact):
    assert fact in statements(wikitext)


@pytest.mark.parametrize(
    ("wikitext", "fact"),
    [
        ("[[England]] borders [[Scotland]] and [[Wales]].", ("England", "borders", "Wales")),
        ("[[Otley]] has a population of 13,668.", ("Otley", "has a population of", "13668")),
    ],
)
def test_construction_that_may_need_a_second_witness(wikitext, fact):
    assert fact in statements(wikitext, least=0.8)


def test_a_player_has_a_sport_only_if_it_is_one():
    lead = "'''Ann Lee''' (born 1950) is an English [[{}]] player."
    assert ("Ann Lee", "has the sport", "Tennis") in statements(lead.format("tennis"), "Ann Lee", 0)
    assert {"Ann Lee", "Fiddle"} not in pairs(lead.format("fiddle"), "Ann Lee")


def test_life_dates_are_typed():
    found = statements(ANN, "Ann Lee")
    assert found["Ann Lee", "was born on", "1921-05-03"].datatype == "date"
    assert ("Ann Lee", "died on", "1990-06-04") in found


def test_uncertain_life_dates_are_left_out():
    assert not statements("'''Ann Lee''' (c. 1721 – 1790) was a poet.", "Ann Lee", least=0)


def test_a_modifier_is_no_argument():
    text = "'''Otley''' is a town. The town lies in the heart of the [[coal]]-producing region."
    assert not pairs(text, "Otley")
    assert not pairs("A merchant from [[Bremen]] arrived in [[Lisbon]].")


def test_the_film_is_directed_not_its_genre():
    found = statements("'''Dusk''' is a [[comedy film]] directed by [[Tom Hart]].", "Dusk")
    assert ("Dusk", "was directed by", "Tom Hart") in found
    assert {subject for subject, _, _ in found} == {"Dusk"}


def test_coordinated_verbs_share_the_subject():
    text = ANN + "She played for [[Arsenal]] and attended [[Yale University]]."
    assert {
        ("Ann Lee", "played for", "Arsenal"),
        ("Ann Lee", "attended", "Yale University"),
    } <= set(statements(text, "Ann Lee"))
    assert {"Arsenal", "Yale University"} not in pairs(text, "Ann Lee")


def test_both_founders_get_the_year():
    found = statements("[[Acme]] was founded by [[Tom Hart]] and [[Ann Lee]] in 1921.")
    for founder in ("Tom Hart", "Ann Lee"):
        assert found["Acme", "was founded by", founder].time == "1921"
    assert ("Acme", "was founded in", "1921") in found


def test_a_statement_keeps_its_place():
    found = statements("[[Tom Hart]] married [[Ann Lee]] in [[Paris]].")
    assert found["Tom Hart", "married", "Ann Lee"].place == "enwiki:Paris"


@pytest.mark.parametrize(
    "sentence",
    [
        "A never joined B.",
        "A did not join B.",
        "A may join B.",
        "A will join B.",
        "A planned to join B.",
        "A refused to join B.",
        "A is rumoured to own B.",
        "A reportedly owns B.",
        "A almost joined B.",
        "A would have joined B.",
        "If A joins B, prices will rise.",
        "Critics claimed that A owned B.",
        "According to legend, A founded B.",
        "Did A join B?",
        "A is no longer a member of B.",
        "A named B the best album of the year.",
        "A was born in B or in Leeds.",
    ],
)
def test_what_is_not_stated_gives_no_statement(sentence):
    linked = sentence.replace("A ", "[[Tom Hart]] ").replace(" B", " [[Blur]]")
    assert {"Tom Hart", "Blur"} not in pairs(linked)


def test_an_aside_holds_within_a_report():
    found = statements(
        "Critics claimed that [[Tom Hart]], who founded [[Acme]], owned [[Blur]].", least=0
    )
    assert set(found) == {("Tom Hart", "founded", "Acme")}


def test_a_quotation_goes_on_past_its_first_sentence():
    text = 'He wrote: "Yes. [[Tom Hart]] owns [[Blur]]. Yes." [[Ann Lee]] owns [[Acme]].'
    assert pairs(text) == {frozenset(("Ann Lee", "Acme"))}


def test_he_after_a_father_is_never_the_son():
    text = (
        "'''Tom Hart''' (born 1950) is a singer. His father, [[John Hart]], was a miner. "
        "He worked for [[Acme]]."
    )
    assert {"Tom Hart", "Acme"} not in pairs(text, "Tom Hart")


def test_a_plot_has_not_happened():
    assert not pairs("A film.\n== Plot ==\n[[Tom Hart]] was born in [[Leeds]].")


def test_no_phrase_crosses_an_unknown_template():
    assert not pairs("[[Tom Hart]] {{mystery}} joined [[Blur]].")


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("[[Tom Hart]] was born in [[Leeds]], where the winters are long.", "born in Leeds"),
        ("[[Tom Hart]] was born in [[Leeds]], which is odd, according to some.", "to some."),
    ],
)
def test_the_gate_cuts_only_a_tail_that_changes_nothing(text, kept):
    [sentence] = find_mentions(page(text)).sentences
    assert sentence.text[: gate.promising_part(sentence)].endswith(kept)


def test_the_gate_stops_a_sentence_with_little_promise():
    text = "Much of the confusion surrounding [[entropy]] is older than most work on [[heat]] is."
    [sentence] = find_mentions(page(text)).sentences
    assert gate.promising_part(sentence) == 0


PIECES = """[[Tom_Hart]] [[Leeds]] [[rock_music|rock]] ''[[Help!]]'' '''Ann''' He her it the band
, . ; ( ) " 's of in by and or not was is born founded 1921 May 3 population
Mr. Smith NASA - {{x}}"""


@given(st.lists(st.sampled_from(PIECES.split()), max_size=30))
def test_any_jumble_is_read_without_error(pieces):
    [reading] = read_documents([page(" ".join(pieces), "Ann")])
    for statement in reading.statements:
        assert statement.subject and statement.phrase and statement.subject != statement.object
        assert 0 < statement.confidence <= 1
