"""An interrupted build goes on from the work that it finished."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from kgbuild.pipeline.build import build
from kgbuild.pipeline.folder import CURRENT
from kgbuild.pipeline.stages import STAGES
from tests.pipeline.wikis import PEOPLE, dumped, pairs, person, write_dump


def killed_in(stage, source, folder):
    """The stages that the build began."""
    script = Path(__file__).with_name("dying_build.py")
    done = subprocess.run(
        [sys.executable, script, source, folder, stage], capture_output=True, text=True, timeout=300
    )
    assert done.returncode == -signal.SIGKILL, done.stderr
    return list(dict.fromkeys(done.stdout.splitlines()))


def interrupted_at(fatal_stage, source, folder):
    def progress(stage, share):
        if stage == fatal_stage:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build(source, folder, workers=1, progress=progress)


def test_a_build_killed_in_every_stage_ends_with_the_same_dump(example_wiki, demo_graph, tmp_path):
    killed_in("Reading", example_wiki, tmp_path)
    [first_shard] = tmp_path.glob("cache/**/*.parquet")
    unfinished = []
    for stage in ("Gathering", *STAGES, "Loading the store"):
        assert killed_in(stage, example_wiki, tmp_path) == ["Reading", *unfinished, stage]
        assert not (tmp_path / CURRENT).exists()
        unfinished = [stage]
    assert build(example_wiki, tmp_path, workers=1).parsed == 0
    assert first_shard.exists()
    assert dumped(tmp_path) == dumped(demo_graph)


def test_an_update_killed_at_the_last_moment_leaves_the_old_graph(graph, dump):
    before = dumped(graph)
    write_dump(dump, PEOPLE | {"Heston": "#REDIRECT [[Hounslow]]"})
    killed_in("Publishing", dump, graph)
    assert dumped(graph) == before
    build(dump, graph, workers=1)
    assert ("Jimmy Page", "Hounslow") in pairs(graph)


def test_finished_stages_are_not_reused_for_other_input(dump, tmp_path):
    interrupted_at("Weighing facts", dump, tmp_path / "graph")
    write_dump(dump, {"Jeff Beck": person("Jeff Beck", "Wallington")})
    build(dump, tmp_path / "graph", workers=1)
    assert pairs(tmp_path / "graph") == {("Jeff Beck", "Wallington")}
    assert len(list(tmp_path.glob("graph/builds/*"))) == 1


def test_a_resumed_build_still_reports_what_was_skipped(tmp_path):
    dump = write_dump(tmp_path / "dump.xml", PEOPLE | {"Nothing": ""})
    interrupted_at("Weighing facts", dump, tmp_path / "graph")
    assert build(dump, tmp_path / "graph", workers=1).manifest.skipped["empty page"] == 1
