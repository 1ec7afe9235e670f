"""Other tools load the exports, and count what the graph counts."""

import csv
import gzip
import sys

import duckdb
import networkx
import pandas
import pytest
from click.testing import CliRunner

from kgbuild import Graph, KgbuildError, build
from kgbuild.cli import main


@pytest.fixture(scope="module")
def graph(demo_graph):
    return Graph(demo_graph)


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    home = tmp_path_factory.mktemp("private")
    (home / "rows.csv").write_text(
        "id,url,text\n"
        "ann@secret.example,https://secret.example/a,"
        "Ann Lee was born in Leeds one secret night. Tom Reed was born in York.\n"
    )
    (home / "graph").mkdir()
    (home / "graph/overrides.toml").write_text(
        "[[rename_entity]]\nentity = 'Tom Reed'\nname = '=1+1 <b>&\"'"
    )
    build(home / "rows.csv", home / "graph", workers=1, fast=True)
    return Graph(home / "graph")


def edges(graph):
    return graph.catalogue.tables.value("SELECT count(*) FROM facts WHERE datatype IS NULL")


def test_tables_have_a_row_for_each_fact(graph, tmp_path):
    for name in ("facts.csv", "facts.parquet", "facts.csv.gz"):
        graph.dump(tmp_path / name)
        count = duckdb.sql(f"SELECT count(DISTINCT id), count(*) FROM '{tmp_path / name}'")
        assert count.fetchall() == [(graph.manifest.counts["facts"],) * 2]
    frame = graph.dataframe()
    for read in (
        pandas.read_csv(tmp_path / "facts.csv"),
        pandas.read_parquet(tmp_path / "facts.parquet"),
    ):
        assert list(read.columns) == list(frame.columns)
        assert list(read.subject) == list(frame.subject)
    row = frame[frame.datatype.isna()].iloc[0]
    assert graph.query(f"ASK {{ <{row.subject_iri}> <{row.relation_iri}> <{row.object_iri}> }}")
    assert frame.evidence.sum() == graph.manifest.counts["evidence"]
    assert gzip.decompress((tmp_path / "facts.csv.gz").read_bytes()).startswith(b"\xef\xbb\xbf")


def test_graphs_have_every_entity_edge_and_value(graph, tmp_path):
    graph.dump(tmp_path / "graph.graphml")
    read = networkx.read_graphml(tmp_path / "graph.graphml", force_multigraph=True)
    made = graph.networkx()
    assert len(read) == graph.manifest.counts["entities"]
    assert read.number_of_edges() == made.number_of_edges() == edges(graph)
    assert dict(read.nodes(data=True)) == dict(made.nodes(data=True))
    dates = graph.dataframe().query("datatype == 'date'")
    assert len(dates)
    assert all(row.object in made.nodes[row.subject][row.relation] for row in dates.itertuples())


def test_neo4j_gets_nodes_and_relationships_that_agree(graph, tmp_path):
    arguments = ["dump", str(graph.folder), "--format", "neo4j", "-o", str(tmp_path / "neo")]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    nodes, links = (
        pandas.read_csv(tmp_path / f"neo/{name}.csv") for name in ("nodes", "relationships")
    )
    assert len(set(nodes["title:ID"])) == len(nodes) == graph.manifest.counts["entities"]
    assert len(links) == edges(graph)
    assert {*links[":START_ID"], *links[":END_ID"]} <= set(nodes["title:ID"])
    assert nodes[":LABEL"].str.startswith("Entity;Person").any()
    assert len(list((tmp_path / "neo").iterdir())) == 2


@pytest.mark.parametrize("format", ["csv", "parquet", "graphml", "neo4j"])
@pytest.mark.parametrize("asked", [False, True])
def test_private_words_leave_only_when_asked_for(private, tmp_path, format, asked):
    private.dump(tmp_path / "out", format=format, private=asked)
    if format == "parquet":
        text = pandas.read_parquet(tmp_path / "out").to_csv()
    else:
        text = "".join(path.read_text() for path in tmp_path.rglob("*") if path.is_file())
    assert "Ann Lee" in text
    assert ("secret" in text) == ("secret night" in text) == ("secret.example/a" in text) == asked


def test_python_objects_keep_private_words_too(private):
    assert "secret" not in private.dataframe().to_csv() + str(private.networkx().edges(data=True))
    assert "secret night" in private.dataframe(private=True).to_csv()


def test_a_title_stays_text(private, tmp_path):
    private.dump(tmp_path / "a.csv")
    private.dump(tmp_path / "a.graphml")
    rows = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert "'=1+1 <b>&\"" in {row["subject"] for row in rows}
    assert '=1+1 <b>&"' in networkx.read_graphml(tmp_path / "a.graphml")


def test_a_missing_library_is_named(graph, monkeypatch):
    monkeypatch.setitem(sys.modules, "networkx", None)
    with pytest.raises(KgbuildError, match="pip install networkx"):
        graph.networkx()


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.xlsx", {}, r"\.parquet or \.graphml"),
        ("a.csv", {"part": "void"}, "only RDF"),
        ("a.csv", {"format": "neo4j"}, "drop --format"),
        ("a.graphml", {"claims": True}, "pass for a fact"),
        ("nowhere/a.csv", {}, "folder that exists"),
    ],
)
def test_what_cannot_be_written_is_refused(graph, tmp_path, name, options, message):
    with pytest.raises(KgbuildError, match=message):
        graph.dump(tmp_path / name, **options)
    assert not list(tmp_path.iterdir())
