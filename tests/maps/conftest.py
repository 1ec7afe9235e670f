import json

import pytest

from kgbuild.maps.build import map_entity
from tests.sources.conftest import serve  # noqa: F401

REPORT = """Acme Corp bought Zenith in March 2019. The company opened a factory in
Berlin. It hired Ann Lee. Globex sued Acme. Acme closed the office because sales fell. Acme sells
trucks. Acme makes cars. Acme and Initech built a bridge. Acme did not pay the fine.
Bob Stone likes jazz."""

WIRE = "Globex sued Acme. Acme was founded by Mary Smith."


@pytest.fixture(scope="session")
def news(tmp_path_factory):
    folder = tmp_path_factory.mktemp("news")
    (folder / "report.txt").write_text(REPORT)
    row = {"title": "Wire", "url": "https://example.org/wire", "text": WIRE}
    (folder / "wire.jsonl").write_text(json.dumps(row))
    return folder


@pytest.fixture(scope="session")
def acme(news):
    return map_entity("Acme", [news])
