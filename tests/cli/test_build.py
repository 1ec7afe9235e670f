"""`kgbuild build` and `kgbuild demo`."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from kgbuild.cli import main
from kgbuild.graph import Graph
from tests.pipeline.wikis import PEOPLE, pairs, write_dump


def kgbuild(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def relations_with(phrase, folder):
    return [relation for relation in Graph(folder).relations() if phrase in relation.phrases]


def test_the_summary_has_counts_changes_and_what_was_skipped(tmp_path):
    dump, graph = write_dump(tmp_path / "dump.xml", PEOPLE | {"Nothing": ""}), tmp_path / "graph"
    first = kgbuild("build", dump, "-o", graph)
    assert (first.exit_code, first.stdout) == (0, "")
    assert "3 facts\n" in first.stderr
    assert "empty page: 1" in first.stderr

    write_dump(dump, dict(list(PEOPLE.items())[:2]))
    second = kgbuild("build", dump, "-o", graph, "--min-confidence", 0.7)
    assert "2 facts (-1)" in second.stderr
    assert "2 reused" in second.stderr
    assert "--min-confidence was unset and is now 0.7" in second.stderr


@pytest.mark.parametrize(
    "options", [["absent.xml"], ["--base-iri", "no iri"], ["--entities", "absent"]]
)
def test_a_mistake_gets_one_line(example_wiki, tmp_path, options):
    result = kgbuild("build", example_wiki, "-o", tmp_path / "graph", *options)
    assert result.exit_code == 1
    assert len(result.stderr.splitlines()) == 1


def test_the_demo_replaces_no_graph_of_the_users(tmp_path):
    kgbuild("build", write_dump(tmp_path / "dump.xml", PEOPLE), "-o", tmp_path / "graph")
    result = kgbuild("demo", "-o", tmp_path / "graph")
    assert result.exit_code == 1
    assert "a graph of your own" in result.stderr
    assert len(pairs(tmp_path / "graph")) == 3


def test_the_wheel_runs_the_demo_elsewhere(demo_graph, tmp_path):
    from hatchling.builders.wheel import WheelBuilder

    [wheel] = WheelBuilder(str(Path(__file__).parents[2])).build(directory=str(tmp_path))
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    shutil.copytree(demo_graph, tmp_path / "demo-graph")  # made by another installation
    script = """
import sys
sys.path.insert(0, "site")
from kgbuild import cli
print(cli.__file__)
cli.main(["demo"])
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert output.startswith(str(tmp_path / "site"))
    assert "res:John_Lennon" in output
    assert "[The Beatles, infobox]" in output


def test_synonyms_merge_in_the_demo(demo_graph):
    [located] = relations_with("is located in", demo_graph)
    assert {"is situated in", "lies in"} <= set(located.phrases)
    [founded] = relations_with("was founded by", demo_graph)
    assert "founded" in founded.phrases


def test_a_phrase_has_two_senses_in_the_demo(demo_graph):
    senses = {(f.subject, f.phrase): f.relation for f in Graph(demo_graph).facts()}
    kent, shetland, label = (senses[s, "is part of"] for s in ("Kent", "Shetland", "Parlophone"))
    assert kent == shetland != label


@pytest.mark.parametrize(
    ("graph", "phrases"),
    [
        ("demo_graph", ("was born in", "played for", "is the capital of")),
        # With no core, only relations of several facts have classes.
        ("paper_graph", ("was born in",)),
    ],
)
def test_the_main_relations_of_the_demo_have_real_classes(request, graph, phrases):
    folder = request.getfixturevalue(graph)
    for phrase in phrases:
        relation = relations_with(phrase, folder)[0]
        assert "/class/" in relation.domain, relation
        assert "/class/" in relation.range, relation
