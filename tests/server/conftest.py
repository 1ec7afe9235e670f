import pytest

from tests.rdf.sample import write_graph
from tests.server.serving import serving


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return write_graph(tmp_path_factory.mktemp("served"))


@pytest.fixture(scope="session")
def server(folder):
    with serving(folder, "--max-result", 1, "--max-request", 64, "--memory", 400) as running:
        yield running
