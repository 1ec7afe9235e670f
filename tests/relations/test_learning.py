"""Wordings that the core does not list, and what the corpus teaches about them."""

from dataclasses import replace

import pytest

from kgbuild.relations.core import load_core
from tests.relations.corpus import Ontology, field, reworded, stated


def without_wordings(name, keeping):
    core = load_core()
    return core._replace(
        relations={**core.relations, name: replace(core.relations[name], wordings=keeping)}
    )


@pytest.mark.parametrize(
    ("phrase", "reading"), [("founder", {"origin": "infobox"}), ("", {"relation": "foundedBy"})]
)
def test_a_wording_joins_the_relation_that_another_reader_finds(tmp_path, phrase, reading):
    core = without_wordings("foundedBy", keeping=("was founded by",))
    known = stated(phrase, "Company", "Person", 60, **reading)
    prose = reworded(known[:40], "established", turned=True)
    made = Ontology(tmp_path, known + prose, core=core)
    assert made.place(prose) == ("foundedBy", True)


def test_a_fact_that_goes_with_another_is_not_taken_for_it(tmp_path):
    born = field("birth place", "Person", "Settlement", 60)
    christened = reworded(born[:20], "was christened in")
    made = Ontology(tmp_path, born + christened)
    assert made.of(christened).name == "christenedIn"


def test_a_field_joins_prose_outside_the_core(tmp_path):
    fields = field("sponsor", "Festival", "Company", 8)
    prose = reworded(fields[:5], "is the sponsor of", turned=True)
    others = reworded(fields, "caterer", origin="infobox")
    made = Ontology(tmp_path, fields + prose + others)
    assert (made.place(fields), made.place(prose)) == (("sponsor", False), ("sponsor", True))
    assert made.place(others) == ("caterer", False)


def test_synonyms_merge_only_between_like_classes(tmp_path):
    usual = stated("demolished", "Company", "Stadium", 9)
    alike = reworded(usual[:4], "pulverised")
    assert Ontology(tmp_path / "alike", usual + alike).place(usual + alike)
    unlike = stated("pulverised", "Ship", "Ship", 4)
    made = Ontology(tmp_path / "unlike", usual + unlike)
    assert made.place(usual) != made.place(unlike)


@pytest.mark.parametrize("phrase", ["lost", "did not win", "nearly won"])
def test_an_opposite_stays_out_however_many_pairs_it_shares(tmp_path, phrase):
    won = stated("won", "Person", "Award", 60)
    other = reworded(won, phrase)
    assert Ontology(tmp_path, won + other).of(other).core is None
