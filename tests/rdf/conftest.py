import pytest
from click.testing import CliRunner

from kgbuild.cli import main
from kgbuild.graph import Graph
from tests.rdf.sample import write_graph


@pytest.fixture(scope="session")
def graph(tmp_path_factory):
    with Graph(write_graph(tmp_path_factory.mktemp("sample"))) as opened:
        yield opened


@pytest.fixture
def run(graph):
    """Run a command on the sample graph."""

    def invoke(command, *arguments, **options):
        words = [command, str(graph.folder), *map(str, arguments)]
        return CliRunner().invoke(main, words, catch_exceptions=False, **options)

    return invoke
