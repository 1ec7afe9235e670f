import csv
import io
import json
import shutil

import lxml.html
import pytest
import rdflib
from click.testing import CliRunner
from rdflib import OWL, PROV, RDF, RDFS, URIRef

from kgbuild.cli import main
from kgbuild.coverage.comparison import compare
from kgbuild.graph import Graph
from kgbuild.pipeline.build import build
from tests.coverage.known import BEATLES, DBO, DBR, OURS, YAGO, ntriples
from tests.rdf.sample import SCRIPT, SECRET, write_graph

BASE = "http://localhost:7878/"


def run(*arguments):
    return CliRunner().invoke(main, ["coverage", *map(str, arguments)], catch_exceptions=False)


def test_json_goes_by_name_and_a_name_may_have_several_files(known_graph, reference, tmp_path):
    lines = reference.read_text(encoding="utf-8").splitlines(keepends=True)
    (tmp_path / "a.nt").write_text("".join(lines[:3]) + "oops\n", encoding="utf-8")
    (tmp_path / "b.nt").write_text("".join(lines[3:]), encoding="utf-8")
    done = run(
        *(known_graph, "--format", "json", "--against", f"split={tmp_path}/a.nt"),
        *("--against", f"split={tmp_path}/b.nt", f"whole={reference}"),
    )
    results = json.loads(done.stdout)
    assert results["split"] == results["whole"] | {"invalid_lines": 1, "files": ["a.nt", "b.nt"]}
    assert "Skipped 1 invalid lines of split" in done.stderr
    assert (results["whole"]["shared_entities"], results["whole"]["shared_pairs"]) == (18, 10)
    assert results["whole"]["alignments"][0].items() >= {
        ("relation", f"{BASE}relation/bornIn"),
        ("property", f"{DBO}birthPlace"),
        ("inverse", False),
        ("support", 6),
    }


def test_the_terminal_table(known_graph, reference):
    lines = [
        line.split() for line in run(known_graph, f"--against=kb={reference}").stdout.split("\n")
    ]
    assert "Our entities that it has 18 19 94.7% 18".split() in lines
    assert "memberOf inverse of bandMember 3 0.80 declared".split() in lines


def test_users_text_stays_text_and_private_sentences_stay_out(reference, tmp_path):
    sentence = {"sentence": SCRIPT}
    graph = write_graph(
        tmp_path / "graph", [*OURS, ("Hamburg", "founded", "AC/DC", "founded", sentence)]
    )
    (tmp_path / "list.csv").write_text("=1+1,born in\n")
    common = (graph, "--against", f"kb={reference}", "--relations", tmp_path / "list.csv")
    run(*common, "-o", tmp_path / "report.html")
    page = lxml.html.parse(tmp_path / "report.html").getroot()
    assert SCRIPT in page.text_content()
    assert "livesIn Manchester" in page.text_content()
    assert SECRET not in page.text_content()
    assert not page.xpath("//script | //link | //*[@src]")
    rows = list(csv.DictReader(io.StringIO(run(*common, "--format", "csv").stdout)))
    assert (rows[0]["count"], rows[0]["total"], rows[-1]["name"]) == ("12", "24", "'=1+1")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--against {0}", "write --against NAME="),
        ("--against kb={0}.gone", "does not exist"),
        ("--against kb={0} -o {0}.txt", "choose with --format"),
        ("--against kb={0} --links {0}", "named twice"),
        ("--against kb={0} --links {0}.gone/links.ttl", "a folder that exists"),
    ],
)
def test_a_mistake_gets_one_line(known_graph, reference, arguments, message):
    done = run(known_graph, *arguments.format(reference).split())
    assert done.exit_code == 1
    assert message in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize(("spelling", "namespace"), [("dbpedia", DBR), ("yago 3", YAGO)])
def test_the_linkset_is_valid_turtle(known_graph, tmp_path, spelling, namespace):
    (tmp_path / "kb.nt").write_text(ntriples(spelling), encoding="utf-8")
    compare(known_graph, {"kb": tmp_path / "kb.nt"}, links=tmp_path / "links.ttl")
    links = rdflib.Graph().parse(tmp_path / "links.ttl")
    same = dict(links.subject_objects(OWL.sameAs))
    assert len(same) == 18
    assert same[URIRef(f"{BASE}resource/%22Heroes%22")] == URIRef(f"{namespace}%22Heroes%22")
    assert [triple for triple in links if triple[1] != OWL.sameAs] == [
        (URIRef(f"{BASE}relation/bornIn"), OWL.equivalentProperty, URIRef(f"{DBO}birthPlace"))
    ]


def test_an_inverse_gives_an_axiom_and_candidates_that_point_the_other_way(tmp_path):
    members = [*BEATLES, *(f"Beatle {n}" for n in range(20))]
    ours = [(name, "is the drummer of", "The Beatles", "drummerOf", {}) for name in members]
    ours[0][-1]["document"] = "memo"
    ours.append(("Yoko Ono", "is the drummer of", "The Beatles", "drummerOf", {}))  # no musician
    theirs = [("The Beatles", "bandMember", name) for name in members[2:]]
    (tmp_path / "kb.nt").write_text(ntriples(facts=theirs))
    files = {"links": tmp_path / "links.ttl", "candidates": tmp_path / "new.ttl"}
    compare(write_graph(tmp_path / "graph", ours), {"kb": tmp_path / "kb.nt"}, **files)
    links, new = (rdflib.Graph().parse(path) for path in files.values())
    member = URIRef(f"{DBO}bandMember")
    drummer = URIRef(f"{BASE}relation/drummerOf")
    assert list(links.objects(drummer, RDFS.subPropertyOf / OWL.inverseOf)) == [member]
    assert set(new.subject_objects(member)) == {
        (URIRef(f"{DBR}The_Beatles"), URIRef(DBR + name)) for name in ("John_Lennon", "Ringo_Starr")
    }
    evidence = ~RDF.object / PROV.wasDerivedFrom / PROV.value
    assert [(str(who), str(text)) for who, text in new.subject_objects(evidence)] == [
        (f"{DBR}Ringo_Starr", "Ringo Starr is the drummer of The Beatles.")
    ]


def test_links_in_the_graph_are_replaced_by_name_and_survive_a_rebuild(
    demo_graph, example_wiki, tmp_path
):
    folder = shutil.copytree(demo_graph, tmp_path / "graph")

    def linked(title):
        with Graph(folder) as graph:
            return {str(row[0]) for row in graph.rdflib().query(
                f"SELECT ?o {{ <{BASE}resource/{title}> owl:sameAs ?o }}"
            )}  # fmt: skip

    for name, spelling in (("a", "yago 4"), ("b", "yago 4"), ("a", "dbpedia")):
        (tmp_path / "kb.nt").write_text(ntriples(spelling), encoding="utf-8")
        compare(folder, {name: tmp_path / "kb.nt"}, add_links=True)
    build(example_wiki, folder, workers=1)
    assert linked("John_Lennon") == {f"{DBR}John_Lennon", f"{YAGO}John_Lennon"}
    assert linked("AC/DC") == set(), "in another wiki, a title alone may be a namesake's"
