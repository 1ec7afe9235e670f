"""Fixtures that every part's tests share."""

import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from kgbuild.pipeline import example

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data() -> Path:
    """The folder of real data sets, which lies beside the checkout and is not part of it."""
    if not DATA.is_dir():
        pytest.skip("needs the real data sets in ../shared/data")
    return DATA


@pytest.fixture(scope="session")
def example_wiki() -> Path:
    """The bundled dump that `kgbuild demo` builds."""
    return example.WIKI


@pytest.fixture(scope="session")
def demo_graph(tmp_path_factory) -> Path:
    """The folder of the example's graph. Tests share it, so copy it before changing it."""
    return _example_graph(tmp_path_factory.mktemp("demo"), "default")


@pytest.fixture(scope="session")
def paper_graph(tmp_path_factory) -> Path:
    """The same by the paper's method."""
    return _example_graph(tmp_path_factory.mktemp("paper"), "paper")


@pytest.fixture(scope="module")
def chromium():
    """A headless browser, for tests that are marked `system`."""
    from playwright.sync_api import expect, sync_playwright

    with sync_playwright() as playwright:
        expect.set_options(timeout=60_000)
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def _example_graph(folder, method):
    from kgbuild.pipeline.build import build

    build(example.WIKI, folder, method=method, workers=1)
    return folder
