"""One key for each entity, and which statements are kept."""

import pytest

from kgbuild.entities.resolve import resolve_entities
from kgbuild.entities.titles import write_entities
from kgbuild.extraction.statement import Statement
from kgbuild.facts.sifting import sift_statements
from kgbuild.settings import Settings
from kgbuild.tables import Tables


def said(subject, object, document="d", sentence="S.", confidence=0.95):
    return (document, *Statement(subject, "knows", object, sentence, confidence))


@pytest.fixture
def tables(tmp_path):
    with Tables(tmp_path, threads=1) as tables:
        yield tables


def resolve(tables, statements, redirects=(), names=()):
    tables.write_rows("raw_statements", statements)
    tables.write_rows("raw_redirects", redirects)
    tables.write_rows("raw_names", names)
    tables.write_rows("raw_descriptions", [])
    tables.write_rows("documents", [])
    skipped = resolve_entities(tables) + sift_statements(tables, Settings())
    write_entities(tables)
    return skipped


def pairs(tables):
    return set(tables.rows("SELECT subject, object FROM statements"))


def test_a_chain_of_redirects_leads_to_the_final_page(tables):
    chain = [(f"w:{n}", f"w:{n + 1}", False) for n in range(9)]
    resolve(tables, [said("w:A", "w:0"), said("w:A", "w:5")], chain)
    assert list(tables.rows("SELECT subject, object FROM statements")) == [("w:A", "w:9")]


@pytest.mark.parametrize("length", [1, 2, 3, 4])
def test_a_loop_of_redirects_ends_and_is_counted(tables, length):
    loop = [(f"w:{n}", f"w:{(n + 1) % length}", False) for n in range(length)]
    redirects = [*loop, ("w:B", "w:C", False), ("w:C", "w:D", False)]
    skipped = resolve(tables, [said("w:B", "w:0")], redirects)
    assert pairs(tables) == {("w:D", "w:0")}
    assert skipped["redirect in a loop"] == length


def test_a_song_that_leads_to_a_section_of_its_album_is_not_the_album(tables):
    resolve(tables, [said("w:A", "w:Song")], [("w:Song", "w:Album", True)])
    assert pairs(tables) == {("w:A", "w:Song")}


def test_an_entity_is_not_joined_to_its_own_other_name(tables):
    skipped = resolve(tables, [said("w:A", "w:B")], [("w:B", "w:A", False)])
    assert not pairs(tables)
    assert skipped == {"statement that joins an entity to itself": 1}


def test_a_users_id_that_is_a_wikis_title_is_that_entity(tables):
    resolve(tables, [said("enwiki:New York", "enwiki:A"), said("id:New_York", "id:Q42")])
    assert pairs(tables) == {("enwiki:New York", "enwiki:A"), ("enwiki:New York", "id:Q42")}


@pytest.mark.parametrize(
    ("uses", "label"), [(5, "Douglas Adams"), (500, "Adams")], ids=["usual", "rare"]
)
def test_an_id_is_labelled_with_the_full_name_behind_a_surname(tables, uses, label):
    names = [("d", "id:Q42", "Douglas Adams", 1), ("d", "id:Q42", "Adams", uses)]
    resolve(tables, [said("id:Q42", "id:Q5")], names=names)
    assert tables.value("SELECT label FROM entities WHERE key = 'id:Q42'") == label


def test_an_article_in_lower_case_is_no_part_of_a_label(tables):
    resolve(tables, [said("id:Q30", "id:Q5")], names=[("d", "id:Q30", "the United States", 1)])
    assert tables.value("SELECT label FROM entities WHERE key = 'id:Q30'") == "United States"


def test_an_adjective_labels_its_country_only_where_it_is_used_as_one(tables):
    citizen = Statement("id:Q1", "", "id:Q142", "S.", 0.95, relation="citizenOf")
    names = [("d", "id:Q142", "French", 1), ("d", "id:Q150", "French", 1)]
    resolve(tables, [("d", *citizen), said("id:Q1", "id:Q150")], names=names)
    labels = dict(tables.rows("SELECT title, label FROM entities"))
    assert (labels["Q142"], labels["Q150"]) == ("France", "French")


def test_an_opaque_id_is_labelled_with_its_usual_name(tables):
    names = [("d", "id:Q42", "Douglas Adams", 3), ("d", "id:Q42", "Adams", 1)]
    resolve(tables, [said("id:Q42", "id:Q5")], names=names)
    assert list(tables.rows("SELECT title, label FROM entities")) == [
        ("Q42", "Douglas Adams"),
        ("Q5", "Q5"),
    ]


def test_namesakes_from_two_wikis_get_two_titles(tables):
    resolve(tables, [said("awiki:Paris", "enwiki:Paris")])
    assert dict(tables.rows("SELECT key, title FROM entities")) == {
        "enwiki:Paris": "Paris",
        "awiki:Paris": "Paris (awiki)",
    }


@pytest.mark.parametrize(
    ("document", "sentence", "kept"),
    [("other", "Other.", True), ("d", "Other.", False), ("other", "S.", False)],
)
def test_only_independent_witnesses_add_up(tables, document, sentence, kept):
    first = said("w:A", "w:B", confidence=0.7)
    resolve(tables, [first, said("w:A", "w:B", document, sentence, confidence=0.7)])
    assert bool(pairs(tables)) == kept


def test_a_namesake_in_doubt_gives_way(tables):
    resolve(tables, [said("awiki:Paris", "w:A"), said("enwiki:Paris", "w:A", confidence=0.6)])
    titles = dict(tables.rows("SELECT key, title FROM entities"))
    assert (titles["awiki:Paris"], titles["enwiki:Paris"]) == ("Paris", "Paris (enwiki)")


def test_an_id_that_is_an_iri_is_kept(tables):
    ann, odd = "https://example.org/staff#e17", "https://example.org:port/<x>"
    resolve(tables, [said(f"id:{ann}", f"id:{odd}")], names=[("d", f"id:{ann}", "Ann Lee", 1)])
    assert dict(tables.rows("SELECT title, iri FROM entities")) == {"Ann Lee": ann, odd: None}


def test_a_concept_keeps_the_capitals_of_its_spelling(tables):
    names = [("d", "concept:thai silk", "Thai silk", 1), ("d", "concept:smoking", "smoking", 1)]
    resolve(tables, [said("concept:thai silk", "concept:smoking")], names=names)
    assert list(tables.rows("SELECT title, label, wiki FROM entities")) == [
        ("Smoking", "smoking", ""),
        ("Thai silk", "Thai silk", ""),
    ]
