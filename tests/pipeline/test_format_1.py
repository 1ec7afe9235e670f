"""A graph that the first release stored opens whole, is served, and can be updated."""

import io
import tarfile
from pathlib import Path

import pytest

from kgbuild import Graph, build
from kgbuild.manifest import FORMAT_VERSION
from tests.pipeline.wikis import PEOPLE, person, select, write_dump
from tests.server.serving import HTML, serving

STORED = {
    ("Ada Quill", "married", "Tom Reed", "She married Tom Reed in 1955."),
    ("Ada Quill", "birthDate", "1931", "Ada Quill (born 1931) is an English singer."),
    ("Jimmy Page", "bornIn", "Heston", "He was born in Heston."),
    ("Joe Marsh", "bornIn", "Rome", "Joe Marsh was born in Rome."),
    ("John Lennon", "bornIn", "Liverpool", "He was born in Liverpool."),
    ("Mick Jagger", "bornIn", "Dartford", "He was born in Dartford."),
}


@pytest.fixture
def folder(tmp_path):
    with tarfile.open(Path(__file__).with_name("format-1.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path / "graph"


def facts(folder):
    return {
        (fact.subject, fact.relation.rpartition("/")[2], fact.object, fact.sentence)
        for fact in Graph(folder).facts()
    }


def test_it_has_all_its_facts_with_their_evidence(folder):
    assert facts(folder) == STORED
    with Graph(folder) as graph:
        assert graph.manifest.format_version == 1
        sentences = graph.query("SELECT ?text { ?fact prov:wasDerivedFrom/prov:value ?text }")
        assert {row.text for row in sentences} == {fact[3] for fact in STORED}
        assert graph.query('ASK { res:Ada_Quill rel:birthDate "1931"^^xsd:gYear }')
        graph.dump(public := io.BytesIO())
    assert b"Joe_Marsh" in public.getvalue()
    assert b"SECRET" not in public.getvalue() and b"ann@" not in public.getvalue()


def test_it_is_served_without_its_private_addresses(folder):
    with serving(folder) as server:
        assert "She married Tom Reed in 1955." in server.get("resource/Ada_Quill", HTML).text
        everything = " ".join(server.values("SELECT * { ?s ?p ?o }"))
    assert "resource/Joe_Marsh" in everything
    assert "SECRET" not in everything and "ann@" not in everything


def test_it_is_updated_and_its_relations_keep_their_names(folder, tmp_path):
    dump = write_dump(tmp_path / "new.xml", PEOPLE | {"Ian Curtis": person("Ian Curtis", "Hale")})
    report = build(dump, folder, replace=True, workers=1)
    assert report.manifest.format_version == FORMAT_VERSION
    assert ("Ian Curtis", "bornIn", "Hale", "Ian Curtis was born in Hale.") in facts(folder)
    known = select(folder, "SELECT name FROM relations UNION SELECT name FROM retired_relations")
    assert ("married",) in known
