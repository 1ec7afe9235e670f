"""Wordings that the core does not list, and what the corpus teaches about them."""

from dataclasses import replace
from itertools import combinations, permutations

import pytest

from kgbuild.relations.candidates import Candidate
from kgbuild.relations.core import load_core
from kgbuild.relations.filing import group_by_wording
from kgbuild.relations.learning import cluster
from kgbuild.relations.synset import Usage
from kgbuild.relations.targets import Target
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


@pytest.mark.parametrize(("name", "joins"), [("sponsor", True), ("current sponsor", False)])
def test_only_a_field_without_tense_joins_prose_in_the_past(tmp_path, name, joins):
    fields = field(name, "Festival", "Company", 8)
    prose = reworded(fields[:5], "was the sponsor of", turned=True)
    made = Ontology(tmp_path, fields + prose)
    assert (made.of(fields) == made.of(prose)) == joins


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


def test_the_pair_reader_shows_a_synonym_whose_words_do_not(tmp_path):
    core = without_wordings("locatedIn", keeping=("is located in",))
    listed = stated("is located in", "Settlement", "District", 60)
    new = stated("nestles in", "Settlement", "District", 60)
    read = reworded(listed + new, "", relation="locatedIn")
    assert Ontology(tmp_path / "read", listed + new + read, core=core).of(new).name == "locatedIn"
    assert Ontology(tmp_path / "unread", listed + new, core=core).of(new).core is None


@pytest.mark.parametrize("order", list(permutations(("import", "trade", "export"))))
def test_opposites_neither_merge_nor_chain_through_a_third_wording(order):
    """Each is given as a sure synonym of each commoner one."""
    targets = [_target(number, verb) for number, verb in enumerate(order)]
    alike = [
        (0.9, Candidate(later, (earlier, False), targets[later].members, {}))
        for earlier, later in combinations(range(3), 2)
    ]
    merged = [{usage.phrase for usage, _ in group.members} for group in cluster(targets, alike)]
    assert len(merged) == 2
    assert not any({"import", "export"} <= phrases for phrases in merged)


def _target(number, verb):
    blank = Usage._make([None] * len(Usage._fields))
    usage = blank._replace(id=number, phrase=verb, value="entity", uses=1)
    [group] = group_by_wording([usage])
    return Target(None, group, group.members, {(group.wording.words, False): None})
