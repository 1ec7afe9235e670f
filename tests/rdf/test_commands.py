import json
import shlex
import subprocess
import sys

import pytest

from tests.rdf import runaway

BIRTHPLACE = "SELECT ?city { res:John_Lennon rel:bornIn ?city }"
LIVERPOOL = "http://localhost:7878/resource/Liverpool"


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("format", "expected"),
    [
        ("table", "city\n-------------\nres:Liverpool\n"),
        ("csv", f"city\n{LIVERPOOL}\n"),
        ("tsv", f"?city\n<{LIVERPOOL}>\n"),
        ("xml", f"<uri>{LIVERPOOL}</uri>"),
        ("json", f'"bindings":[{{"city":{{"type":"uri","value":"{LIVERPOOL}"}}}}]'),
    ],
)
def test_query_formats(run, format, expected):
    assert expected in run("query", BIRTHPLACE, "--format", format).stdout


def test_a_graph_result_is_turtle(run):
    assert f"<{LIVERPOOL}>" in run("query", "DESCRIBE res:John_Lennon", "--format", "turtle").stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_query_may_be_a_file_or_standard_input(run, tmp_path, encoding):
    saved = f"# Where?\r\n{BIRTHPLACE}\r\n".encode(encoding)
    (tmp_path / "q.rq").write_bytes(saved)
    assert "res:Liverpool" in run("query", tmp_path / "q.rq").stdout
    assert "res:Liverpool" in run("query", "-", input=saved).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["query", "SELECT * { ?s ?p }"], "malformed near line 1"),
        (["query", "SELECT ?o { ?s ?p ?o } GROUP BY ?s"], "variable that is unbound"),
        (["query", "SELECT * { ?s dbo:x ?o }"], "'dbo:' is not declared"),
        (["query", "SELECT * { res:Oasis_(band) ?p ?o }"], "<Oasis_(band)>"),
        (["query", "DELETE WHERE { ?s ?p ?o }"], "read-only"),
        (["query", "borns.rq"], "born-before-1960"),
        (["query", BIRTHPLACE, "--format", "turtle"], "The result is a table"),
        (["query", runaway.NESTED], "nested too deeply"),
        (["facts", "Jon Lennon"], "Did you mean: John Lennon?"),
        (["facts", "caf\udce9"], "no entity called"),
        (["query", "ASK { <The Beatles> ?p ?o }"], "<The_Beatles>"),
        (["facts", "--relation", "hates"], "no relation 'hates'"),
        (["facts", "--relation", "member of"], "Did you mean rel:memberOf"),
        (["facts", "Galagher"], "Did you mean: Noel Gallagher?"),
    ],
)
def test_a_mistake_gets_one_line(run, arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert message in result.stderr


def test_an_empty_answer_names_what_the_graph_lacks(run):
    result = run("query", "SELECT * { res:Beatles rel:playsIn ?o . ?o a cls:Persons }")
    assert result.stderr.splitlines() == [
        "No results.",
        "The graph has no res:Beatles. Did you mean res:The_Beatles?",
        "The graph has no rel:playsIn. Did you mean rel:memberOf?",
        "The graph has no cls:Persons. Did you mean cls:Person?",
    ]


@pytest.mark.parametrize(
    ("pattern", "hint"),
    [
        ('?who rdfs:label "John Lennon"', '"Paris"@en'),
        ("?who rel:bornOn ?day FILTER (?day < 1960)", "YEAR(?day) < 1960"),
        ("res:Liverpool rel:bornIn ?who", "cls:Person was born in cls:Place"),
        ("res:Liverpool rel:bornIn ?who", "only the object of rel:bornIn; swap"),
        (
            "?who rel:drummerOf <Oasis_(band)>",
            "not the object of rel:drummerOf, but of rel:memberOf.",
        ),
        ("res:England rel:bornIn ?where", "res:England is not the subject of rel:bornIn.\n"),
        ('?who rel:bornIn "Liverpool"', "the entity is res:Liverpool"),
        ("?who a cls:Zzyzx", "`classes` lists them"),
    ],
)
def test_an_empty_answer_names_the_usual_traps(run, pattern, hint):
    assert hint in run("query", f"SELECT * {{ {pattern} }}").stderr


def test_a_star_gives_columns_in_the_order_written(run):
    assert run("query", "SELECT * { ?who rel:bornIn ?city }").stdout.split()[:2] == ["who", "city"]


def test_another_file_joins_the_graph_for_one_query(run, tmp_path):
    (tmp_path / "more.ttl").write_text(f'<{LIVERPOOL}> <urn:river> "Mersey" .')
    query = "SELECT ?river { res:John_Lennon rel:bornIn/<urn:river> ?river }"
    assert "Mersey" in run("query", query, "--with", tmp_path / "more.ttl").stdout
    assert "Mersey" not in run("query", query).stdout
    assert "cannot be read as RDF" in run("query", query, "--with", tmp_path / "none.ttl").stderr


def test_facts_read_in_the_order_of_their_phrase(run):
    first = records(run("facts", "The Beatles", "--format", "jsonl"))[0]
    expected = {
        "subject": "The Beatles",
        "phrase": "was founded by",
        "object": "John Lennon",
        "literal": False,
        "relation": "http://localhost:7878/relation/founded",
        "reversed": True,
        "confidence": 0.9,
        "sentence": "The Beatles was founded by John Lennon.",
        "document": "The Beatles",
    }
    assert expected.items() <= first.items()


def test_facts_lists_every_piece_of_evidence(run, graph):
    assert len(records(run("facts", "--format", "jsonl"))) == graph.manifest.counts["evidence"]
    assert run("facts", "ringo", "starr", "--relation", "rel:bornOn").stdout.splitlines() == [
        "Ringo Starr | was born in | 1940   rel:bornOn",
        "    0.90  Ringo Starr was born in 1940.  [Ringo Starr]",
    ]


def test_relations(run):
    [relation] = records(run("relations", "joined", "--format", "jsonl"))
    assert relation["phrases"] == ["joined", "is a member of"]
    assert (relation["label"], relation["facts"]) == ("is a member of", 3)
    assert relation["range"] == "http://localhost:7878/class/Band"
    assert "rel:founded  cls:Person  cls:Organisation  1" in run("relations", "found").stdout


def test_the_suggested_query_includes_narrower_relations(run):
    query = shlex.split(run("relations", "member of").stderr)[-1]
    assert "rel:drummerOf" in run("query", query).stdout


def test_a_small_query_imports_nothing_heavy(graph):
    command = [sys.executable, "-X", "importtime", "-m", "kgbuild", "query", graph.folder, "ASK {}"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "pyoxigraph" in imported
    assert not imported & {"duckdb", "numpy", "rdflib", "rich", "spacy"}
