"""The pair reader, with its real network, mentions and parser."""

import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgbuild.document import Document, Paragraph, key_title
from kgbuild.extraction.pairs import reader
from kgbuild.extraction.pairs.encoding import MOST_ARGUMENTS, encode
from kgbuild.extraction.pairs.gate import promising_passages
from kgbuild.extraction.pairs.network import RELATIONS
from kgbuild.extraction.pairs.pieces import UNKNOWN, text_pieces
from kgbuild.extraction.pairs.plain_words import with_plain_words
from kgbuild.extraction.pairs.proposals import propose
from kgbuild.extraction.pairs.subjects import passages
from kgbuild.mentions.finder import find_mentions
from kgbuild.relations.core import load_core
from tests import pages

BAND = "'''Glass Harbour''' are a [[Rock music|rock]] band. "


def page(title, wikitext):
    return find_mentions(pages.page(wikitext, title))


def plain(text):
    return find_mentions(Document("note", "note", (Paragraph(text),)))


def proposed(document):
    *_, last = passages(document)
    return propose(last)


def facts(document, floor=0.7):
    [reading] = reader.read([document])
    return {
        (key_title(found.subject), found.relation, key_title(found.object) or found.object)
        for found in reading.statements
        if found.confidence >= floor
    }


def test_every_relation_is_in_the_core():
    assert {*RELATIONS, *reader.PAST.values()} <= load_core().relations.keys()


def test_reads_each_item_of_a_list_about_the_unmentioned_topic():
    text = BAND + "The classic lineup comprised [[Ada Voss]], [[Tom Reyes]] and [[Ian Marsh]]."
    members = {
        (name, "everMemberOf", "Glass Harbour") for name in ("Ada Voss", "Tom Reyes", "Ian Marsh")
    }
    assert members <= facts(page("Glass Harbour", text))


def test_reads_a_document_without_links():
    found = facts(plain("Karin Holt (born 3 May 1961) is a Danish poet who lives in Aarhus."))
    assert {
        ("Karin Holt", "birthDate", "1961-05-03"),
        ("Karin Holt", "citizenOf", "Denmark"),
        ("Karin Holt", "occupation", "poet"),
        ("Karin Holt", "everLivedIn", "Aarhus"),
    } <= found


def test_reaches_back_to_the_subject_of_an_earlier_sentence():
    document = plain(
        "The weather was poor. Orby Mining was founded in Leeds. The headquarters are in York."
    )
    assert document.topic is None
    assert ("Orby Mining", "everBasedIn", "York") in facts(document)


@pytest.mark.parametrize(
    "frame",
    [
        "If Karin Holt was born in Aarhus, the records are wrong.",
        "Critics claim that Karin Holt was born in Aarhus.",
        "Karin Holt was probably born in Aarhus.",
        "Karin Holt was not born in Aarhus.",
    ],
)
def test_the_judge_of_assertion_has_a_veto(frame):
    assert facts(plain("Karin Holt was born in Aarhus.")) == {("Karin Holt", "bornIn", "Aarhus")}
    assert not facts(plain(frame), floor=0)


def test_the_veto_is_not_the_networks_own_doing():
    document = plain("If Karin Holt was born in Aarhus, the records are wrong.")
    assert "bornIn" in {found.relation for found in proposed(document)}


@pytest.mark.parametrize(("verb", "relation"), [("is", "locatedIn"), ("was", "wasLocatedIn")])
def test_a_state_in_the_past_is_not_given_as_holding(verb, relation):
    found = facts(page("Orby Mill", f"'''Orby Mill''' {verb} a windmill in [[Lincolnshire]]."))
    assert found == {("Orby Mill", relation, "Lincolnshire")}


def test_an_address_gives_no_link_that_only_follows():
    text = "'''Orby''' is a village in [[East Lindsey]], [[Lincolnshire]], [[England]]."
    found = facts(page("Orby", text))
    assert ("East Lindsey", "locatedIn", "Lincolnshire") in found
    assert ("East Lindsey", "locatedIn", "England") not in found


def test_a_year_in_brackets_dates_only_a_work():
    def dated(text):
        document = page("Glass Harbour", BAND + text)
        found = proposed(document)
        return {key_title(p.subject.key) for p in found if p.relation == "releaseDate"}

    assert dated("They released ''[[Seville]]'' (1999) and ''[[Leeds]]'' (2003).") == {
        "Seville",
        "Leeds",
    }
    assert not dated("They released [[Seville]] (1999) and [[Leeds]] (2003).")
    assert not dated("They played in [[Seville]] (1999) and [[Leeds]] (2003).")


def test_a_reading_does_not_depend_on_the_other_documents():
    own = page("Glass Harbour", BAND + "They signed to [[Pye Records]] in 1966.")
    other = plain("Karin Holt married Jens Holt, the son of Ole Holt, in Aarhus in 1990.")
    [alone] = reader.read([own])
    assert alone.statements
    assert reader.read([other, own, other])[1] == alone


def test_the_gate_passes_over_chatter():
    chatter = "The weather in [[Leeds]] was poor that week, and few of those who came stayed long."
    cast = "It stars [[Ada Voss]], [[Tom Reyes]] and [[Ian Marsh]]."
    document = page(
        "Low Tide", f"'''''Low Tide''''' is a film. {cast}\n\n== Reception ==\n{chatter}"
    )
    chosen = [passage.sentence.text for passage in promising_passages(document)]
    assert any("stars" in text for text in chosen)
    assert not any("weather" in text for text in chosen)


@pytest.mark.parametrize(
    ("text", "added"),
    [
        (
            "She is a South African poet and film director.",
            ["South Africa", "poet", "film director"],
        ),
        ("She is a French-born Native American leader.", []),
        ("The poet is a guest of the city.", []),
    ],
)
def test_plain_words(text, added):
    [sentence] = plain(text).sentences
    new = [m for m in with_plain_words(sentence).mentions if m not in sentence.mentions]
    assert [mention.referent.name for mention in new] == added


def test_an_endless_sentence_is_cut():
    names = ", ".join(f"[[Town {number}]]" for number in range(500))
    document = page("Route 9", f"'''Route 9''' passes through {names}.")
    assert len(encode(document.sentences[0], document.topic).arguments) <= MOST_ARGUMENTS
    far = page("Route 9", f"'''Route 9''' {'goes on and ' * 500} ends at [[Leeds]].")
    assert proposed(far) == []


@given(st.text())
def test_any_text_has_pieces_other_than_padding(text):
    assert all(piece >= UNKNOWN for piece in text_pieces(text))


def test_onnxruntime_keeps_no_telemetry(tmp_path):
    """By default it writes a device id and a queue of events under the user's cache folder."""
    home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    outer = {
        key: value
        for key, value in os.environ.items()
        if key not in ("ORT_DISABLE_TELEMETRY", "CI")
    }
    script = "from kgbuild.extraction.pairs.network import _session; _session()"
    subprocess.run([sys.executable, "-c", script], env=outer | home, check=True)
    assert not list(tmp_path.iterdir())
