import pytest

from tests.rdf.sample import write_graph
from tests.server.bands import write_bands
from tests.server.serving import serving


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return write_graph(tmp_path_factory.mktemp("served"))


@pytest.fixture(scope="session")
def server(folder):
    with serving(folder, "--max-result", 1, "--max-request", 64, "--memory", 400) as running:
        yield running


@pytest.fixture(scope="session")
def bands(tmp_path_factory):
    """A server whose store leaves statements and evidence to the tables."""
    with serving(write_bands(tmp_path_factory.mktemp("bands"), store="facts")) as running:
        yield running
