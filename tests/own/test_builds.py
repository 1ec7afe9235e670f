"""Terms, an ontology and corrections, in whole builds."""

import csv
from pathlib import Path

import pytest
import rdflib

from kgbuild import KgbuildError, build

EX = "https://example.org/"

TERMS = f"""iri,name,aliases,class
{EX}id/1,Orwell Works,OW Group,Foundry
{EX}id/2,Hugh Bell,,Person
,Stour Castings,,Supplier
{EX}id/4,Never Mentioned,,
"""

ONTOLOGY = f"""@prefix : <{EX}> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
: owl:imports <http://localhost:1/more.ttl> .
:Human a owl:Class . :Firm a owl:Class . :Foundry rdfs:subClassOf :Firm .
:started a owl:ObjectProperty ; rdfs:label "founder of" ; rdfs:domain :Human ;
    owl:inverseOf :x17 .
:x17 a owl:ObjectProperty .
:yearOfBirth a owl:DatatypeProperty ; rdfs:range xsd:gYear .
:birthplace a owl:ObjectProperty .
:tiedTo a owl:ObjectProperty .
:favouriteAlloy a owl:ObjectProperty .
"""

MAPPING = """
[[map_property]]
property = "birthplace"
relations = []

[[map_property]]
property = "tiedTo"
reversed = ["acquired"]
"""

CORRECTIONS = """
[[split_entity]]
entity = "Edith Crane"
name = "Edith Crane (of Perth)"
documents = ["Notes"]

[[merge_entities]]
entities = ["Orwell Works", "OW Group", "Nobody Ltd"]

[[rename_entity]]
entity = "Hugh Bell"
name = "Sir Hugh Bell"

[[retype_entity]]
entity = "Stour Castings"
class = "record label"

[[drop_fact]]
subject = "Tom Reed"
relation = "married"
object = "Edith Crane"

[[add_fact]]
subject = "Sir Hugh Bell"
relation = "BirthDate"
object = 1901-02-03

[[add_fact]]
subject = "Anglia Bank"
relation = "lent money to"
object = "OW Group"
source = "Told in confidence."
"""


def said(graph):
    return {(fact.subject, fact.phrase, fact.object) for fact in graph.facts()}


def dumped(graph, path):
    graph.dump(path / "graph.nt")
    return {tuple(map(str, triple)) for triple in rdflib.Graph().parse(path / "graph.nt")}


@pytest.fixture(scope="module")
def own(make):
    return make(MAPPING, terms=TERMS, ontology=ONTOLOGY)


@pytest.fixture(scope="module")
def corrected(make):
    return make(CORRECTIONS)


def test_a_term_has_its_iri_its_name_and_its_classes(own, tmp_path):
    graph, report = own
    assert ("Hugh Bell", "works for", "Orwell Works") in said(graph)
    base, kind = graph.iris.base, str(rdflib.RDF.type)
    assert {
        (f"{EX}id/2", f"{base}relation/worksFor", f"{EX}id/1"),
        (f"{EX}id/1", str(rdflib.SKOS.altLabel), "OW Group"),
        (f"{EX}id/1", kind, f"{EX}Foundry"),
        (f"{EX}id/1", kind, f"{EX}Firm"),
        (f"{EX}id/1", kind, f"{base}class/Company"),
        (f"{EX}id/2", kind, f"{EX}Human"),
        (f"{base}resource/Stour_Castings", kind, f"{base}class/Supplier"),
    } <= dumped(graph, tmp_path)
    assert "Terms: 3 of 4 are in the graph." in report.notes


def test_facts_are_stated_in_the_users_properties(own):
    graph, _ = own
    assert {triple for fact in graph.facts() for triple in fact.mapped} == {
        ("Edith Crane", f"{EX}started", "Orwell Works"),
        ("Orwell Works", f"{EX}x17", "Edith Crane"),
        ("Edith Crane", f"{EX}yearOfBirth", "1880"),
        ("Stour Castings", f"{EX}tiedTo", "Orwell Works"),
    }
    assert graph.query(f"ASK {{ res:Edith_Crane <{EX}started> <{EX}id/1> }}")


def test_the_build_says_what_matched(own):
    graph, report = own
    assert "  Not matched: birthplace, favourite alloy" in report.notes
    assert any("localhost:1/more.ttl" in note for note in report.notes)
    rows = csv.DictReader((graph.folder / "matches.csv").read_text("utf-8-sig").splitlines())
    [row] = [row for row in rows if row["iri"] == f"{EX}started"]
    assert (row["matched"], row["by"], row["uses"]) == ("^foundedBy", "label", "1")


def test_other_terms_are_read_anew_and_the_same_are_not(make):
    graph, report = make(terms=TERMS)
    assert build([], graph.folder, workers=1).parsed == 0
    Path(report.manifest.settings.terms).write_text("name\nIpswich\n")
    assert build([], graph.folder, workers=1).parsed == 3
    assert ("Hugh Bell", "works for", "OW Group") in said(graph)
    assert len(list(graph.folder.glob("cache/*/*"))) == 1


def test_a_term_takes_over_the_wiki_page_of_its_name(make, demo_graph, example_wiki):
    from kgbuild import Graph

    facts = list(Graph(demo_graph).facts())
    title = next(fact.subject for fact in facts if fact.subject == fact.document)
    graph, _ = make(source=example_wiki, terms=f'iri,name\n{EX}id/9,"{title}"')
    assert graph.query(f"ASK {{ <{EX}id/9> rdfs:comment ?abstract }}")
    assert [match.title for match in graph.search(title)].count(title) == 1
    assert not any(fact.subject.startswith(f"{title} (") for fact in graph.facts())


def test_entities_are_split_merged_renamed_and_retyped(corrected):
    graph, report = corrected
    assert {
        ("Edith Crane", "was born in", "Norwich"),
        ("Edith Crane (of Perth)", "was born in", "Perth"),
        ("Sir Hugh Bell", "works for", "Orwell Works"),
    } <= said(graph)
    assert ("Edith Crane", "was born in", "Perth") not in said(graph)
    assert graph.query("ASK { res:Stour_Castings a cls:RecordLabel }")
    assert {fact.subject for fact in graph.facts("Hugh Bell")} == {"Sir Hugh Bell"}
    missed = [reason for reason in report.manifest.skipped if "matches nothing" in reason]
    assert missed == ['merge_entities of "Nobody Ltd" in the overrides that matches nothing']


def test_facts_are_dropped_and_added(corrected, tmp_path):
    graph, report = corrected
    assert report.manifest.skipped["fact dropped by the overrides"] == 1
    assert not graph.query("ASK { ?a rel:married ?b }")
    added = {(fact.subject, fact.object) for fact in graph.facts() if fact.origin == "user"}
    assert added == {("Sir Hugh Bell", "1901-02-03"), ("Anglia Bank", "Orwell Works")}
    assert report.manifest.counts["documents"] == 3
    assert not any("in confidence" in value for *_, value in dumped(graph, tmp_path))


def test_corrections_outlive_a_rebuild(corrected):
    graph, _ = corrected
    before = said(graph)
    build([], graph.folder, workers=1)
    assert said(graph) == before


@pytest.mark.parametrize(
    "files",
    [{"terms": "name,iri\nA,b c"}, {"ontology": "\n<a> <b> ."}, {"overrides": "\n[[add_fact]]"}],
)
def test_a_mistake_stops_the_build_before_a_source_is_opened(make, files):
    with pytest.raises(KgbuildError, match="line 2"):
        make(source="no such file.txt", **files)
