"""A build harms neither the user's files nor the graph that it replaces."""

import json
import resource
from contextlib import contextmanager

import pytest

from kgbuild.errors import GraphError, SourceError
from kgbuild.graph import Graph
from kgbuild.pipeline import engine
from kgbuild.pipeline.build import build
from kgbuild.pipeline.folder import current_build
from tests.pipeline.wikis import PEOPLE, dumped, pairs, person, write_dump


def test_a_folder_of_other_files_is_left_alone(dump, tmp_path):
    with pytest.raises(GraphError, match="holds other files"):
        build(dump, tmp_path, replace=True)
    assert list(tmp_path.iterdir()) == [dump]


def test_a_file_is_no_folder(dump):
    with pytest.raises(GraphError, match="is a file"):
        build(dump, dump)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"min_confidence": 80}, "from 0 to 1"),
        ({"limit": 0}, "at least 1"),
        ({"workers": 0}, "at least 1"),
        ({"method": "best"}, "no method"),
        ({"add": True, "replace": True}, "only one"),
    ],
)
def test_a_wrong_option_is_refused_before_anything_is_written(dump, tmp_path, options, message):
    with pytest.raises(GraphError, match=message):
        build(dump, tmp_path / "graph", **options)
    assert not (tmp_path / "graph").exists()


def test_a_missing_source_leaves_no_folder(tmp_path):
    with pytest.raises(SourceError):
        build(tmp_path / "absent.xml", tmp_path / "graph")
    assert not (tmp_path / "graph").exists()


@pytest.mark.parametrize("name", ["it's [a] gräph", "a=1", "g*"])
def test_any_folder_name_will_do(graph, tmp_path, name):
    other = write_dump(tmp_path / "other.xml", {"Jeff Beck": person("Jeff Beck", "Wallington")})
    build(other, tmp_path / name, workers=1)
    assert pairs(tmp_path / name) == {("Jeff Beck", "Wallington")}


def test_an_input_without_facts_is_explained_and_changes_nothing(graph, dump):
    before = dumped(graph)
    write_dump(dump, {"Rain": "It rains.", "Nothing": ""})
    with pytest.raises(GraphError, match=r"No fact .* Documents read: 1\. .* empty page: 1"):
        build(dump, graph, workers=1)
    assert dumped(graph) == before


def test_a_dump_that_ends_early_changes_nothing_unless_it_is_accepted(graph, dump):
    text = dump.read_text()
    dump.write_text(text[: text.index("Heston")])
    with pytest.raises(SourceError, match="--accept-partial"):
        build(dump, graph, workers=1)
    assert len(pairs(graph)) == 3
    build(dump, graph, workers=1, accept_partial=True)
    assert len(pairs(graph)) == 2


def test_a_second_build_is_refused_and_readers_see_the_old_graph(graph, dump):
    before, stages = pairs(graph), []

    def meanwhile(stage, share):
        stages.append(stage)
        assert pairs(graph) == before
        with pytest.raises(GraphError, match="Another build is writing"):
            build(dump, graph, workers=1)

    write_dump(dump, PEOPLE | {"Jeff Beck": person("Jeff Beck", "Wallington")})
    build(dump, graph, workers=1, progress=meanwhile)
    assert stages[-1] == "Loading the store"
    assert pairs(graph) == before | {("Jeff Beck", "Wallington")}


@contextmanager
def disk_that_fills_at(full_stage):
    """From that stage on, the system refuses to write more than a few bytes to any file."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    def progress(stage, share):
        if stage == full_stage:
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))

    try:
        yield progress
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_gives_one_line_and_loses_nothing(graph, dump):
    before = dumped(graph)
    write_dump(dump, PEOPLE | {"Jeff Beck": person("Jeff Beck", "Wallington")})
    for stage in ("Reading", "Gathering", "Grouping relations", "Loading the store"):
        with (
            pytest.raises(GraphError, match=r"^.* failed \(File too large\).*make room.*$"),
            disk_that_fills_at(stage) as progress,
        ):
            build(dump, graph, workers=1, progress=progress)
        assert dumped(graph) == before
        assert len(list(graph.glob("builds/*/store"))) == 1
    stages = set()
    assert build(dump, graph, progress=lambda stage, _: stages.add(stage)).parsed == 0
    assert stages == {"Reading", "Loading the store"}
    assert len(pairs(graph)) == 4


def test_old_builds_are_removed_unless_a_reader_holds_them(graph, dump):
    first = current_build(graph)
    with first.hold():
        build(dump, graph, workers=1)
        build(dump, graph, workers=1)
        assert first.store.exists()
    build(dump, graph, workers=1)
    assert not first.path.exists()


def test_a_graph_of_a_later_format_is_refused(graph, dump):
    path = current_build(graph).manifest_path
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format_version": 99}))
    for use in (lambda: Graph(graph), lambda: build(dump, graph)):
        with pytest.raises(GraphError, match="upgrade kgbuild"):
            use()


def test_a_damaged_graph_is_mended_as_the_message_says(graph, dump):
    current_build(graph).manifest_path.write_text("")
    with pytest.raises(GraphError, match=r"damaged; .* delete .*CURRENT .*and build again"):
        build(dump, graph)
    (graph / "CURRENT").unlink()
    assert build(dump, graph).parsed == 0
    assert len(pairs(graph)) == 3


def test_a_stage_that_runs_out_of_memory_starts_again_with_more(graph, dump, monkeypatch):
    before = dumped(graph)
    monkeypatch.setattr(engine, "MEMORY_LIMITS", ("1MB",))
    with pytest.raises(GraphError, match="Out of Memory"):
        build(dump, graph)
    monkeypatch.setattr(engine, "MEMORY_LIMITS", ("1MB", "1GB"))
    build(dump, graph)
    assert dumped(graph) == before
