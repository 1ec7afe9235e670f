import json

import pytest
import rdflib
from click.testing import CliRunner
from pyoxigraph import Store

from kgbuild.cli import main
from kgbuild.graph import Graph
from kgbuild.maps.build import map_from_graph


def run(*arguments):
    return CliRunner().invoke(main, ["map", *map(str, arguments)], catch_exceptions=False)


def test_the_summary_groups_concepts_and_counts_documents(news):
    lines = run("acme", news).stdout.splitlines()
    assert lines[0].startswith("Acme: ")
    assert lines[0].endswith(" in 2 documents")
    assert "    [Globex] sued Acme  (2 documents)" in lines
    assert any(line.strip() in ("motor vehicle", "vehicle") for line in lines)


def test_json_leads_from_each_edge_to_its_words_and_sources(news):
    result = run("Acme", news, "--format", "json")
    found = json.loads(result.stdout)
    [edge] = [edge for edge in found["edges"] if edge["concept"] == "Globex"]
    assert (edge["entity_role"], edge["concept_role"]) == ("patient", "agent")
    [evidence] = edge["evidence"]
    marked = [evidence["sentence"][slice(*evidence[k])] for k in ("concept", "predicate", "entity")]
    assert marked == ["Globex", "sued", "Acme"]
    sources = found["passages"][found["events"][evidence["event"]]["passage"]]["sources"]
    assert {source["title"] for source in sources} == {"report", "Wire"}
    assert str(news) not in result.stdout


def test_turtle_leaves_out_private_sentences_and_their_words_unless_asked(tmp_path):
    sentence = "Ann Lee paid a bribe to Bob Hay to keep the audit quiet."
    row = {"id": "hr/case-77", "url": "https://example.org/?token=s3cret", "text": sentence}
    (tmp_path / "memo.jsonl").write_text(json.dumps(row))
    public, private = (
        run("Ann Lee", tmp_path, "--format", "turtle", *options).stdout
        for options in ([], ["--private"])
    )
    assert "Bob_Hay" in public
    assert not [word for word in ("bribe", "audit", "quiet", "s3cret", "case-77") if word in public]
    quoted = rdflib.Graph().parse(data=private).objects(None, rdflib.PROV.value)
    assert list(map(str, quoted)) == [sentence]


def test_the_events_of_a_graph_join_it(demo_graph, tmp_path):
    assert run("John Lennon", demo_graph, "-o", tmp_path / "map.ttl").exit_code == 0
    store = Store()
    with Graph(demo_graph) as graph:
        graph.dump(tmp_path / "graph.ttl")
        prefixes = graph.iris.prefixes
    for name in ("graph.ttl", "map.ttl"):
        store.load(path=tmp_path / name)
    query = """SELECT ?name {
        ?event a kg:Event ; kg:argument/kg:filler res:John_Lennon ;
            kg:argument [ kg:role "place" ; kg:filler [ a cls:Place ; rdfs:label ?name ] ] }"""
    assert "Liverpool" in {row["name"].value for row in store.query(query, prefixes=prefixes)}


def test_a_graph_gives_its_private_sentences_only_when_asked(demo_graph):
    with Graph(demo_graph) as graph:
        hidden = map_from_graph(graph.catalogue, "John Lennon")
        shown = map_from_graph(graph.catalogue, "John Lennon", private=True, limit=2)
    assert not hidden.passages
    assert len(shown.passages) == 2
    assert sum(shown.left_out.values()) + 2 == hidden.left_out["private sentence"]


def test_a_dump_is_a_source(example_wiki):
    assert "[Ringo Starr] joined The Beatles" in run("The Beatles", example_wiki).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Nobody", "NEWS"], "No sentence mentions 'Nobody'"),
        ([" ", "NEWS"], "name is empty"),
        (["Acme", "nowhere"], "does not exist"),
        (["Acme", "NEWS", "-o", "map.png"], "in .html, .json"),
        (["Acme", "NEWS", "-o", "nowhere/map.html"], "not a folder"),
        (["Acme", "NEWS/report.txt", "-o", "NEWS/report.txt"], "would overwrite"),
        (["Acme", "NEWS", "--site", "example.org"], "--site applies to a search"),
        (["John Lenon", "GRAPH"], "Did you mean: John Lennon"),
    ],
)
def test_a_mistake_gets_one_line(news, demo_graph, arguments, message):
    result = run(
        *(a.replace("NEWS", str(news)).replace("GRAPH", str(demo_graph)) for a in arguments)
    )
    assert result.exit_code != 0
    assert message in result.stderr.splitlines()[-1]
    assert not result.stdout
