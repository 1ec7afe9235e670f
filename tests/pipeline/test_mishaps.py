"""Rebuilds that could silently read something else, and graphs whose files are damaged."""

import os
import shutil
from pathlib import Path

import pytest

import kgbuild
from kgbuild import Graph, KgbuildError, build
from kgbuild.pipeline.code_version import reading_version
from kgbuild.pipeline.folder import CURRENT, current_build
from tests.pipeline.wikis import PEOPLE, pairs, person, write_dump


def test_a_source_keeps_its_text_column(tmp_path):
    table, graph = tmp_path / "staff.csv", tmp_path / "graph"
    table.write_text("text,notes\nEve Hart was born in Oslo.,Max Hart was born in Lima.\n")
    build(table, graph, text_column="notes", workers=1, fast=True)
    build(table, graph, workers=1, fast=True)
    assert pairs(graph) == {("Max Hart", "Lima")}


def test_a_copied_project_reads_its_own_sources(graph, dump, tmp_path_factory):
    copy = tmp_path_factory.mktemp("elsewhere") / "project"
    shutil.copytree(dump.parent, copy)
    write_dump(copy / dump.name, {"Ian Curtis": person("Ian Curtis", "Hale")})
    build([], copy / graph.name, workers=1)
    assert pairs(copy / graph.name) == {("Ian Curtis", "Hale")}


def test_a_graph_that_is_moved_alone_keeps_its_sources(graph, tmp_path_factory):
    moved = shutil.move(graph, tmp_path_factory.mktemp("elsewhere"))
    assert build([], moved, workers=1).reused == len(PEOPLE)


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: os.truncate(path, 100)])
def test_a_damaged_table_is_named(demo_graph, tmp_path, damage):
    graph = shutil.copytree(demo_graph, tmp_path / "graph")
    damage(current_build(graph).tables / "facts.parquet")
    with pytest.raises(KgbuildError, match=r"facts\.parquet is missing or damaged"):
        list(Graph(graph).facts())


def test_an_empty_current_file_is_named_with_the_builds_that_it_could_hold(demo_graph, tmp_path):
    graph = shutil.copytree(demo_graph, tmp_path / "graph")
    name = current_build(graph).path.name
    (graph / CURRENT).write_text("")
    with pytest.raises(KgbuildError, match=f"{graph / CURRENT} names no build.*{name}"):
        Graph(graph)


def test_a_folder_whose_name_is_not_utf8_is_refused(dump, tmp_path):
    with pytest.raises(KgbuildError, match="not valid UTF-8"):
        build(dump, tmp_path / os.fsdecode(b"caf\xe9"))


@pytest.mark.parametrize("file", ["mentions/finder.py", "extraction/clauses/confidence.tsv.gz"])
def test_new_code_or_weights_renew_the_cache(tmp_path, file):
    original = Path(kgbuild.__file__).parent
    ignored = shutil.ignore_patterns("__pycache__", "roles", "server")
    copy = shutil.copytree(original, tmp_path / "kgbuild", ignore=ignored)
    assert reading_version.__wrapped__(copy) == reading_version()
    with (copy / file).open("ab") as changed:
        changed.write(b"\n")
    assert reading_version.__wrapped__(copy) != reading_version()
