"""Work gives the same result wherever it runs."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import numpy as np
import psutil
import pytest
from scipy import sparse

from kgbuild.errors import GraphError
from kgbuild.extraction.default import READERS
from kgbuild.pipeline import cluster
from kgbuild.pipeline.build import build
from kgbuild.pipeline.executor import open_mapper
from kgbuild.relations.medoids import soft_k_medoids
from tests.pipeline.wikis import dumped, select, write_dump


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize(("method", "alone"), [("default", "demo_graph"), ("paper", "paper_graph")])
def test_two_workers_give_the_bytes_of_one(
    example_wiki, tmp_path, small_shards, request, method, alone
):
    build(example_wiki, tmp_path, method=method, workers=2)
    assert len(list(tmp_path.glob("cache/**/*.parquet"))) > 10
    assert dumped(tmp_path) == dumped(request.getfixturevalue(alone))


def test_results_keep_their_order_and_tasks_are_drawn_as_needed():
    tasks = iter(range(-1000, 0))
    with open_mapper(2) as mapper:
        results = iter(mapper(abs, tasks))
        assert [next(results) for _ in range(20)] == list(range(1000, 980, -1))
    assert len(list(tasks)) > 950


def test_a_worker_that_dies_gives_one_line():
    with pytest.raises(GraphError, match="fewer --workers"), open_mapper(2) as mapper:
        list(mapper(os._exit, [1, 1, 1]))


def test_workers_end_with_a_build_that_is_killed():
    script = """
import time
from kgbuild.pipeline.executor import open_mapper
with open_mapper(2) as mapper:
    for _ in mapper(time.sleep, [0, 600, 600]):
        print(flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        children = psutil.Process(parent.pid).children()
        parent.kill()
    assert len(children) >= 2
    _, alive = psutil.wait_procs(children, timeout=10)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)


@pytest.fixture
def dask(tmp_path):
    """Starts `dask scheduler` or `dask worker` on loopback, until the test ends."""
    with ExitStack() as stack:

        def start(*arguments):
            local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", "dask", *arguments, *local]
            process = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


WIKI = {
    "Ann Lee": "{{Infobox person|birth_place=[[Leeds]]}}\n'''Ann Lee''' was born in [[Leeds]] and "
    "studied at [[Yale University]]. Her novel ''[[Cold Harbour]]'' (1961) sold well. "
    "[[Tom Lee]] was born in [[York]].",
    "Cold Harbour": "'''''Cold Harbour''''' is a 1961 American novel by [[Ann Lee]].",
}
NOTES = "Bees produce honey. Smoking causes cancer. The OW Group is based in Leeds."


def every_reader():
    """By the names of their packages or modules."""
    return {reader.__module__.split(".")[2] for reader in READERS} | {"paper"}


def readers_on_a_cluster(address, folder):
    """Those that gave statements there, once these are seen to be the ones that they give here."""
    (notes := folder / "notes.txt").write_text(NOTES)
    (terms := folder / "terms.csv").write_text("name,aliases\nOrwell Works,OW Group\n")
    sources = write_dump(folder / "wiki.xml", WIKI), notes
    readers = set()
    for method in ("default", "paper"):
        options = {"method": method, "terms": terms, "min_count": 1}
        build(sources, folder / f"{method}-there", scheduler=address, **options)
        build(sources, folder / f"{method}-here", workers=1, **options)
        there, here = (
            select(
                folder / f"{method}-{place}", "SELECT reader, * FROM raw_statements ORDER BY ALL"
            )
            for place in ("there", "here")
        )
        assert there == here
        readers |= {row[0] for row in there}
    return readers


def test_a_cluster_gives_the_local_result(
    dask, example_wiki, demo_graph, tmp_path, small_shards, monkeypatch
):
    from distributed import Client

    scheduler = dask("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
    notice = tmp_path / "scheduler.json"
    wait_until(lambda: notice.exists() and notice.read_text().endswith("}"))
    address = json.loads(notice.read_text())["address"]
    with monkeypatch.context() as patch, pytest.raises(GraphError, match="has no worker"):
        patch.setattr(cluster, "WORKER_SECONDS", 0.2)
        build(example_wiki, tmp_path / "graph", scheduler=address)

    doomed, _ = (dask("worker", address, "--no-nanny", "--nthreads", "2") for _ in range(2))
    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)

    def kill_one_midway(stage, share):
        if stage == "Reading" and len(list(tmp_path.glob("graph/cache/**/*.parquet"))) >= 3:
            doomed.kill()

    build(example_wiki, tmp_path / "graph", scheduler=address, progress=kill_one_midway)
    assert doomed.poll() is not None
    assert dumped(tmp_path / "graph") == dumped(demo_graph)

    assert readers_on_a_cluster(address, tmp_path) == every_reader()

    points = np.random.default_rng(0).random(60)
    similarities = sparse.csr_array(1 - abs(points[:, None] - points))
    with open_mapper(1, address) as mapper:
        assert soft_k_medoids(similarities, 0.9, mapper, 16) == soft_k_medoids(similarities, 0.9)

    with monkeypatch.context() as patch, pytest.raises(GraphError, match="lacks this kgbuild"):
        patch.setattr(cluster, "reading_version", lambda: "99")
        build(example_wiki, tmp_path / "graph", scheduler=address)

    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    with pytest.raises(GraphError, match="has gone"), open_mapper(1, address) as mapper:
        for _ in mapper(time.sleep, [0.05] * 1000):
            scheduler.kill()


def test_no_scheduler_gives_one_line(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(GraphError, match="dask scheduler"), open_mapper(1, address):
            pass
