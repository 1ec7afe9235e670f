"""What a call leaves behind in the worker."""

import runpy
from contextlib import closing

import pytest

from kgbuild.errors import QueryError
from kgbuild.rdf.worker import Limits, Worker

FAILS_WHILE_OPEN = """
import pathlib, time
from kgbuild.errors import QueryError

class SlowToClose:
    def __del__(self, sleep=time.sleep, closed=pathlib.Path(__file__).with_name("closed")):
        sleep(0.3)
        closed.touch()

def fail(held):
    raise QueryError("no such file")

fail(SlowToClose())
"""


def test_a_failed_call_has_closed_what_it_held_before_the_caller_hears(tmp_path):
    (script := tmp_path / "fails.py").write_text(FAILS_WHILE_OPEN)
    with closing(Worker(Limits())) as worker:
        with pytest.raises(QueryError, match="no such file"):
            worker.call(runpy.run_path, str(script))
        assert (tmp_path / "closed").exists()
