"""Algorithm 1 of Moro & Navigli."""

import pytest

from kgbuild.document import Document
from kgbuild.extraction.paper.reader import passing_phrases, read_documents
from kgbuild.pipeline.build import build
from kgbuild.sources.site import wikipedia
from kgbuild.sources.wikitext.page import scan
from tests.pipeline.wikis import pairs, write_dump


def read(wikitext):
    paragraphs = scan(wikitext, wikipedia("en"), "Page").paragraphs
    [reading] = read_documents([Document("page", "Page", paragraphs)])
    return reading


def triples(wikitext):
    return [(i.subject[7:], i.phrase, i.object[7:]) for i in read(wikitext).statements]


def test_every_pair_of_links_with_a_verb_between_is_an_instance():
    assert triples("[[Leeds]] is located in [[Yorkshire]], [[England]].") == [
        ("Leeds", "is located in", "Yorkshire"),
        ("Leeds", "is located in Yorkshire,", "England"),
    ]


@pytest.mark.parametrize(
    "wikitext",
    [
        "[[Leeds]] and the city of [[York]] grew.",
        "He left [[Leeds]]. He lives in [[York]].",
        "[[Leeds]] is {{unknown template}} in [[Yorkshire]].",
        "[[Leeds]] has mild [[Yorkshire#Climate|weather]].",
    ],
)
def test_no_instance(wikitext):
    assert triples(wikitext) == []


def test_a_sentence_of_very_many_links_is_counted_and_left_out():
    reading = read("[[Leeds]] is near " * 5000)
    assert not reading.statements
    assert reading.skipped["sentence too long"]


def test_the_subject_object_test_on_the_papers_figure_1():
    phrases = ["is located in", "and located in", "is a part of"]
    assert passing_phrases(phrases) == ["is located in", "is a part of"]


def test_the_end_of_an_aside_is_no_subject():
    assert passing_phrases([") is a", ", was", "is a"]) == ["is a"]


def test_a_phrase_must_recur_and_pass_the_test(tmp_path):
    text = """
[[Leeds]] is located in [[Yorkshire]]. [[Bath]] is located in [[Somerset]].
It is an [[abbey]] and located in [[Kent]]. It is a [[mill]] and located in [[Devon]].
[[Ely]] lies near [[Cambridge]]."""
    dump = write_dump(tmp_path / "dump.xml", {"Places": text})
    recurring = {("Leeds", "Yorkshire"), ("Bath", "Somerset")}
    manifest = build(dump, tmp_path / "graph", method="paper").manifest
    assert pairs(tmp_path / "graph") == recurring
    assert sorted(manifest.skipped.values()) == [1, 2]
    build(dump, tmp_path / "graph", method="paper", min_count=1)
    assert pairs(tmp_path / "graph") == recurring | {("Ely", "Cambridge")}
