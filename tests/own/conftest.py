"""Small builds of a user's own documents."""

import pytest

from kgbuild import Graph, build

TEXTS = {
    "Orwell Works": "Orwell Works was founded by Edith Crane in 1921. "
    "Orwell Works is based in Ipswich. Orwell Works acquired Stour Castings.",
    "Edith Crane": "Edith Crane was born in Norwich. Edith Crane was born on 3 May 1880. "
    "Edith Crane married Tom Reed.",
    "Notes": "Hugh Bell works for OW Group. Hugh Bell was born in Leeds. "
    "Edith Crane was born in Perth.",
}


@pytest.fixture(scope="session")
def documents(tmp_path_factory):
    folder = tmp_path_factory.mktemp("documents")
    for title, text in TEXTS.items():
        (folder / f"{title}.txt").write_text(text)
    return folder


@pytest.fixture(scope="session")
def make(tmp_path_factory, documents):
    """Builds the documents with the given texts of files. Returns the graph and the report."""

    def make(overrides="", source=documents, **files):
        home = tmp_path_factory.mktemp("own")
        (home / "graph").mkdir()
        (home / "graph" / "overrides.toml").write_text(overrides)
        for name, text in files.items():
            (home / name).write_text(text)
        paths = {name: home / name for name in files}
        report = build(source, home / "graph", workers=1, fast=True, **paths)
        return Graph(home / "graph"), report

    return make
