"""Workers under a launcher that starts Python as its child, as on Windows."""

import os
import shlex
import sys
import time

import psutil
import pytest

from kgbuild.pipeline.executor import open_mapper
from kgbuild.rdf.worker import Limits, TooLarge, Worker


@pytest.fixture(autouse=True)
def launcher(tmp_path, monkeypatch):
    script = tmp_path / "python"
    script.write_text(f'#!/bin/sh\n{shlex.quote(sys.executable)} "$@"\nexit $?\n')
    script.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(script))


def test_a_query_worker_answers_names_its_death_and_can_be_ended():
    worker = Worker(Limits())
    assert worker.call(time.sleep, 0.3) is None
    with pytest.raises(TooLarge, match="memory limit"):
        worker.call(os.abort)
    python = psutil.Process(worker.call(os.getpid))
    assert python.ppid() != os.getpid()
    worker.kill()
    _, alive = psutil.wait_procs([python], timeout=1)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
    worker.close()


def test_build_workers_answer():
    with open_mapper(2) as mapper:
        assert list(mapper(time.sleep, [0.3, 0.3])) == [None, None]
