import re
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgbuild.document import Document, Paragraph, key_title
from kgbuild.extraction.clauses import gate, reader
from kgbuild.extraction.parsed import stances
from kgbuild.mentions.finder import find_mentions
from kgbuild.settings import WIKI_CONFIDENCE
from tests.pages import page

ANN = "'''Ann Lee''' (3 May 1921 – 4 June 1990) was an English singer. "


def read(document, least):
    [reading] = reader.read([find_mentions(document)])
    return {
        (key_title(s.subject), s.phrase, s.object if s.datatype else key_title(s.object)): s
        for s in reading.statements
        if s.confidence >= least
    }


def statements(wikitext, title="Page", least=WIKI_CONFIDENCE):
    """Each (subject, phrase, object) of at least that confidence, with its statement."""
    return read(page(wikitext, title), least)


def lines(name):
    text = Path(__file__).with_name(name).read_text()
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def linked(sentence):
    return re.sub("Ann Lee|Tom Hart|Mary Jones|Acme|Zenith|Leeds|York", r"[[\g<0>]]", sentence)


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


@pytest.mark.parametrize("sentence", lines("unstated.txt"))
def test_what_is_not_stated_gives_no_statement(sentence):
    plain = Document("", "", (Paragraph(sentence),))
    for subject, _, object_ in {**read(plain, 0), **statements(linked(sentence), least=0)}:
        others = {subject, object_} - {"Ann Lee"}
        assert len(others) > 1 or others.isdisjoint({"Tom Hart", "Acme", "Leeds", "1950"})


def test_the_judge_gives_other_readers_the_same_answers():
    pairs = [
        (sentence, first, second)
        for line in lines("unstated.txt")
        for sentence in find_mentions(page(linked(line))).sentences
        for first, second in permutations(sentence.mentions, 2)
        if sentence.text[first.start : first.end] == "Ann Lee"
        and sentence.text[second.start : second.end] in ("Tom Hart", "Acme", "Leeds", "1950")
    ]
    assert len(pairs) > 150
    judged = zip(pairs, stances(pairs), strict=True)
    assert [sentence.text for (sentence, _, _), stance in judged if stance.is_stated] == []


@pytest.mark.parametrize("sentence", lines("plain.txt"))
def test_a_plain_short_sentence_passes_the_cut(sentence):
    assert any("Ann Lee" in fact or "Acme" in fact for fact in statements(linked(sentence)))


@pytest.mark.parametrize(
    "places",
    [
        "[[the Americas]], [[Eurasia]], and [[Africa]]",
        "[[Poland]], [[Hungary]], [[Austria]]",
        "[[Silesia]], [[Hungary]] and [[Bohemia]]",
        "[[Denver]], [[Utah]] and most of [[Idaho]]",
        "[[Paris]], [[London]], [[Rome]]",
    ],
)
def test_a_list_is_no_address(places):
    assert "is in" not in {p for _, p, _ in statements(f"Otters live in {places}.", least=0)}


PERU = "'''Peru''' is a country. "
BLUR = "'''Blur''' are a rock band. "


@pytest.mark.parametrize(
    ("wikitext", "facts"),
    [
        (
            PERU + "The capital and largest city of Peru is [[Lima]].",
            "Lima|is the capital of|Peru; Lima|is the largest city of|Peru",
        ),
        (
            PERU + "Peru has two official languages: [[Spanish language|Spanish]] and "
            "[[Aymara language|Aymara]].",
            "Spanish language|is an official language of|Peru;"
            "Aymara language|is an official language of|Peru",
        ),
        (
            PERU + "It is bordered by [[Chile]] in the south; [[Brazil]] in the east; and "
            "[[Ecuador]] in the north.",
            "Peru|is bordered by|Chile; Peru|is bordered by|Brazil; Peru|is bordered by|Ecuador",
        ),
        (PERU + "The capital is [[Lima]].", "Lima|is the capital of|Peru"),
        (
            BLUR + "The core lineup comprised [[Ann Lee]], [[Tom Hart]] and [[Mary Jones]].",
            "Ann Lee|was a member of|Blur; Tom Hart|was a member of|Blur;"
            "Mary Jones|was a member of|Blur",
        ),
        (
            BLUR + "Blur was formed by singer [[Ann Lee]], guitarist [[Tom Hart]], and bassist "
            "[[Mary Jones]].",
            "Blur|was formed by|Ann Lee; Blur|was formed by|Tom Hart;Blur|was formed by|Mary Jones",
        ),
        (
            "[[Ann Lee]] studied as an undergraduate from 1931 to 1934 at [[Yale University]].",
            "Ann Lee|studied at|Yale University",
        ),
        (
            "[[Tom Hart]] died in [[Leeds]] from [[pneumonia]] in 1970.",
            "Tom Hart|died in|Leeds; Tom Hart|died from|Pneumonia; Tom Hart|died in|1970",
        ),
        (
            "[[Tom Hart]] directed a film a year, including ''[[Dusk]]'' (1952) and ''[[Dawn]]''.",
            "Tom Hart|directed|Dusk; Tom Hart|directed|Dawn; Dusk|came out in|1952",
        ),
        (
            "'''''Dusk''''' is an allegorical novella by [[Ann Lee]], first published on "
            "17 August 1945.",
            "Dusk|is a novella by|Ann Lee; Dusk|was published on|1945-08-17",
        ),
        (
            "[[Acme]] replaced [[Ann Lee]] with [[Tom Hart]].",
            "Ann Lee|was replaced with|Tom Hart",
        ),
        (
            "[[Tom Hart]] visited his sister and the artist [[Ann Lee]].",
            "Tom Hart|visited|Ann Lee",
        ),
    ],
)
def test_a_sentence_gives_all_its_facts_and_no_more(wikitext, facts):
    title = re.match(r"'*(\w*)", wikitext)[1] or "Page"
    expected = {tuple(fact.strip().split("|")) for fact in facts.split(";")}
    assert set(statements(wikitext, title, least=0.7)) == expected


@pytest.mark.parametrize(
    ("wikitext", "fact"),
    [
        (
            "[[Tom Hart]] was born in [[Leeds]], the son of [[John Hart]].",
            "is the son of|John Hart",
        ),
        ("A native of [[Texas]], [[Tom Hart]] left.", "was a native of|Texas"),
        ("Prior to joining [[Acme]], [[Tom Hart]] left.", "joined|Acme"),
        ("The prize went to [[Acme]], which [[Tom Hart]] founded.", "founded|Acme"),
        (
            "They met at [[Yale University]], where [[Tom Hart]] taught.",
            "taught at|Yale University",
        ),
        ("[[Tom Hart]] wrote a novel called ''[[Dusk]]''.", "wrote|Dusk"),
        ("The mill went to [[Tom Hart]] (1821–1890).", "died in|1890"),
        ("The mill went to [[Tom Hart]] (born 1950 in [[Leeds]]).", "was born in|Leeds"),
        ("The mill closed after [[Tom Hart]]'s death in 1890.", "died in|1890"),
        ("Maps were drawn by the Danish architect [[Tom Hart]].", "has the nationality|Denmark"),
        (
            "[[Tom Hart]] is a graduate of [[Yale University]], a member of the [[Royal Society]].",
            "is a member of|Royal Society",
        ),
    ],
)
def test_what_is_said_in_passing(wikitext, fact):
    found = statements(wikitext, least=0.7)
    assert ("Tom Hart", *fact.split("|")) in found
    assert {subject for subject, _, _ in found} <= {"Tom Hart", "Acme", "Dusk"}


@pytest.mark.parametrize(
    ("wikitext", "pair"),
    [
        ("They hired the [[Bass guitar|bassist]] [[Tom Hart]].", ("Tom Hart", "Bass guitar")),
        ("The keep is from the time of [[Edward I]] (1272–1307).", ("Edward I", "1307")),
        ("The bridge is from the time of Mayor [[Tom Hart]] (1950–1985).", ("Tom Hart", "1985")),
        ("They asked the Russian specialist [[Tom Hart]].", ("Tom Hart", "Russia")),
        ("[[Tom Hart]] moved to [[Acme]] in [[Leeds]].", ("Tom Hart", "Leeds")),
        ("As a resident of [[Leeds]], [[Tom Hart]] was elected.", ("Tom Hart", "Leeds")),
        ("[[Tom Hart]] became the president of the club in [[Leeds]].", ("Tom Hart", "Leeds")),
        ("[[Tom Hart]] resigned and returned to [[Leeds]].", ("resigned to", "Leeds")),
    ],
)
def test_a_misreading_gives_no_statement(wikitext, pair):
    assert not [fact for fact in statements(wikitext, least=0) if set(pair) <= set(fact)]


def test_a_label_is_no_conjunct():
    text = "[[Acme]] was formed by the members of [[Blur]] and [[Oasis]] guitarist [[Tom Hart]]."
    assert {"Tom Hart", "Blur"} not in pairs(text)
    assert {"Acme", "Oasis"} not in pairs(text)


def test_each_item_of_a_list_keeps_its_own_year():
    found = statements(
        BLUR + "They were inducted into [[A Hall]] in 2005 and [[B Hall]] in 2006.", "Blur", 0
    )
    assert [statement.time for statement in found.values()] == ["2005", "2006"]


def test_a_statement_keeps_its_period_spans_and_features():
    [found] = statements("[[Tom Hart]] played for [[Arsenal]] from 1931 to 1934.").values()
    assert (found.time, found.until, found.spans) == ("1931", "1934", "0 0-8 20-27")
    assert "phrase played for" in found.features


@pytest.mark.parametrize(("title", "floor"), [("Edith Varley", 22), ("The Pale Lanterns", 20)])
def test_a_long_page_gives_many_facts_and_no_false_one(title, floor):
    stem = Path(__file__).with_name("long_pages") / title.replace(" ", "_")
    found = statements(stem.with_suffix(".wiki").read_text(), title, least=0)
    true = [line.split(" | ") for line in stem.with_suffix(".txt").read_text().splitlines()]
    for subject, phrase, object_ in found:
        assert any((s, o) == (subject, object_) and verb in phrase for s, verb, o in true)
    assert sum(statement.confidence >= WIKI_CONFIDENCE for statement in found.values()) >= floor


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
    [reading] = reader.read([find_mentions(page(" ".join(pieces), "Ann"))])
    for statement in reading.statements:
        assert statement.subject and statement.phrase and statement.subject != statement.object
        assert 0 < statement.confidence <= 1


@pytest.mark.parametrize(
    ("wikitext", "phrase"),
    [
        ("''[[Hart v. Lee]]'' (1954) was cited.", "was decided in"),
        ("[[Tom Hart]] played one season in [[Leeds]].", "played a season in"),
        ("[[Tom Hart]] made a guest appearance on ''[[Dusk]]''.", "made a guest appearance on"),
        ("[[Tom Hart]] worked as a high school coach in [[Leeds]].", "worked as coach in"),
        ("[[Tom Hart]] was a second baseman for [[Acme]].", "was a second baseman for"),
        ("[[Tom Hart]] took part in the siege of [[York]].", "took part in the siege of"),
    ],
)
def test_a_phrase_keeps_its_words_whole(wikitext, phrase):
    assert phrase in {found for _, found, _ in statements(wikitext, least=0)}


@pytest.mark.parametrize(
    ("wikitext", "pair"),
    [
        ("[[Ann Lee]] appeared opposite [[Tom Hart]] in ''[[Dusk]]''.", ("Ann Lee", "Dusk")),
        ("[[Ann Lee]] bought two houses on the south side of [[York]].", ("Ann Lee", "York")),
        ("[[Route 9]] extends for 2 miles along [[Elm Road]].", ("Route 9", "Elm Road")),
        ("[[Ann Lee]] sits on its [[board of directors]].", ("Ann Lee", "Board of directors")),
        ("[[Ann Lee]] made contributions to algebra with ''[[Dusk]]''.", ("Ann Lee", "Dusk")),
        ("[[Zenith]] was the highest-rated car in [[Autocar]].", ("Zenith", "Autocar")),
        ("Then [[William (name)|William]] landed in [[Kent]].", ("William (name)", "Kent")),
        (
            "[[Tom Hart]], the [[Governor of Ohio]], who was in [[Kent]], wrote home.",
            ("Governor of Ohio", "Kent"),
        ),
        ("She met her [[second cousin]] [[Tom Hart]].", ("Tom Hart", "Second cousin")),
        ("Men from [[Puerto Rico]], [[Cuba]], and [[Mexico]] fought.", ("Puerto Rico", "Cuba")),
    ],
)
def test_a_phrase_that_would_lose_its_sense_is_left_out(wikitext, pair):
    assert frozenset(pair) not in pairs(wikitext)


@pytest.mark.parametrize("degree", ["Ph.D.", "PhD", "B.A.", "B.Sc. degree", "J.D."])
def test_the_letters_of_a_degree_are_no_name(degree):
    found = statements(f"[[Ann Lee]] received a {degree} from [[Yale University]].")
    assert set(found) == {("Ann Lee", "received a degree from", "Yale University")}


def test_which_is_not_a_person():
    found = statements("''[[Dusk]]'' is a novel by [[Mary Jones]] which won the [[Booker Prize]].")
    assert [subject for subject, phrase, _ in found if phrase == "won"] == ["Dusk"]
