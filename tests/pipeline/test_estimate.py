"""What a build will need is said before anything is parsed."""

import gzip
import random
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from kgbuild.cli import main
from kgbuild.pipeline import estimate as estimating
from kgbuild.pipeline.build import build
from kgbuild.pipeline.estimate import estimate
from kgbuild.settings import Settings
from kgbuild.sources.opening import open_source
from tests.pipeline.wikis import write_dump


@pytest.fixture
def packed(tmp_path, monkeypatch):
    """A compressed dump of 400 pages of 10,000 characters, of which a quarter are looked at."""
    monkeypatch.setattr(estimating, "LOOK_AHEAD", 1_000_000)
    chance = random.Random(0)
    plain = write_dump(
        tmp_path / "w.xml", {f"P{n}": chance.randbytes(5000).hex() for n in range(400)}
    )
    path = tmp_path / "w.xml.gz"
    path.write_bytes(gzip.compress(plain.read_bytes(), 1))
    return open_source(str(path))


def test_a_source_is_sized_from_its_start(packed, tmp_path):
    needs = estimate([packed], Settings(), 1, tmp_path)
    assert needs.text == pytest.approx(4_000_000, rel=0.15)
    assert packed.progress() < 0.4
    assert len(list(packed.items())) == 400


def test_the_options_count(packed, tmp_path):
    whole = estimate([packed], Settings(), 1, tmp_path)
    assert estimate([packed], Settings(limit=10), 1, tmp_path).text == pytest.approx(1e5, rel=0.1)
    assert estimate([packed], Settings(limit=9999), 1, tmp_path).text == whole.text
    assert estimate([packed], Settings(store="facts"), 1, tmp_path).disk < whole.disk / 2
    assert estimate([packed], Settings(), 8, tmp_path).memory > 6 * whole.memory


def test_it_comes_before_any_parsing(dump, tmp_path):
    parsed_by_then = []
    build(
        dump,
        tmp_path / "graph",
        fast=True,
        on_estimate=lambda _: parsed_by_then.append(list(tmp_path.rglob("*.parquet"))),
    )
    assert parsed_by_then == [[]]


def test_the_command_says_when_the_disk_is_too_small(dump, tmp_path, monkeypatch):
    monkeypatch.setattr(estimating.shutil, "disk_usage", lambda _: SimpleNamespace(free=100))
    result = CliRunner().invoke(main, ["build", str(dump), "-o", str(tmp_path / "graph"), "--fast"])
    first, second, *_ = result.stderr.splitlines()
    assert first.startswith("Estimate: ") and "of disk and" in first
    assert second.startswith("Only 100 bytes of disk is free; make room, or use --store facts")
    assert result.exit_code == 0
