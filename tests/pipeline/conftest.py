import pytest

from kgbuild.pipeline import shards
from kgbuild.pipeline.build import build
from tests.pipeline.wikis import PEOPLE, write_dump


@pytest.fixture
def small_shards(monkeypatch):
    """Cuts the example wiki into about twenty shards."""
    monkeypatch.setattr(shards, "SMALLEST_SHARD", 2000)


@pytest.fixture
def dump(tmp_path):
    return write_dump(tmp_path / "people.xml", PEOPLE)


@pytest.fixture
def graph(dump, tmp_path):
    """A graph of three people that the test may change."""
    build(dump, tmp_path / "graph", workers=1)
    return tmp_path / "graph"
