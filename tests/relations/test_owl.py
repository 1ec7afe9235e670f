"""The published ontology, as OWLAPI and HermiT see it."""

import pytest

from benchmarks.relations.owl import faults
from kgbuild import Graph
from kgbuild.entities.classes import assign_classes
from kgbuild.manifest import Manifest
from kgbuild.rdf.dump import dump
from kgbuild.relations.core import load_core
from kgbuild.settings import Settings
from kgbuild.tables import Tables
from tests.relations.corpus import Ontology, stated

pytestmark = pytest.mark.system

_VALUES = {"entity": "?", "date": "1950", "number": "7", "string": '"text"'}


def test_the_whole_core_is_in_owl_2_dl_and_satisfiable(tmp_path):
    relations = load_core().relations
    statements = [
        stated("", "?", _VALUES[relation.value], relation=name, unit=relation.unit)[0]
        for name, relation in relations.items()
    ]
    Ontology(tmp_path / "first", stated("haunts", "?", "?"))
    made = Ontology(tmp_path / "tables", statements, previous=tmp_path / "first")
    assert made.relations.keys() == relations.keys() and made.retired
    with Tables(made.folder, threads=1) as tables:
        assign_classes(tables)
    file = tmp_path / "ontology.rdf"
    dump(made.folder, Manifest(Settings(), (), {}), file, "http://example.org/", "ontology", False)
    assert faults(file) == []


def test_the_demos_facts_are_consistent_until_a_person_is_made_a_place(demo_graph, tmp_path):
    file = tmp_path / "facts.nt"
    with Graph(demo_graph) as graph:
        graph.dump(file, part="facts")
        lennon, born_in = graph.iris.entity("John Lennon"), graph.iris.relation("bornIn")
    assert faults(file) == []
    with file.open("a") as triples:
        triples.write(f"<{lennon}> <{born_in}> <{lennon}> .\n")
    assert faults(file) == ["inconsistent"]
