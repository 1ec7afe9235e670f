import re

import pytest

from kgbuild.coverage.comparison import compare
from kgbuild.errors import SourceError
from tests.coverage.known import DBO, DBR, SPELLINGS, THEIRS, YAGO, check_every_figure, ntriples
from tests.rdf.sample import write_graph

VALID_SPELLINGS = [name for name in SPELLINGS if name != "yago 3"]


@pytest.fixture(params=["file", "endpoint"])
def against(request, tmp_path):
    """A function from N-Triples to a reference's location."""

    def as_file(text):
        (tmp_path / "kb.nt").write_text(text, encoding="utf-8")
        return {"kb": tmp_path / "kb.nt"}

    if request.param == "file":
        return as_file
    serve = request.getfixturevalue("endpoint")
    return lambda text: {"kb": serve(text).url}


def redirect(source, target):
    return f"<{DBR}{source}> <{DBO}wikiPageRedirects> <{DBR}{target}> .\n"


@pytest.mark.parametrize("spelling", VALID_SPELLINGS)
def test_every_figure_in_every_spelling(known_graph, against, spelling):
    check_every_figure(compare(known_graph, against(ntriples(spelling)))["kb"])


def test_every_figure_with_raw_titles(known_graph, tmp_path):
    text = f"@base <{YAGO}> .\n" + ntriples("yago 3").replace(YAGO, "")
    (tmp_path / "facts.ttl").write_text(text, encoding="utf-8")
    rows = (line.removesuffix(" .").split(" ", 2) for line in text.splitlines()[1:])
    tsv = "".join("\t".join([f"<id_{n}>", *row, "\n"]) for n, row in enumerate(rows))
    (tmp_path / "facts.tsv").write_text(tsv, encoding="utf-8")
    results = compare(known_graph, {"ttl": tmp_path / "facts.ttl", "tsv": tmp_path / "facts.tsv"})
    for coverage in results.values():
        check_every_figure(coverage)


def test_every_figure_through_the_references_redirects(known_graph, against):
    moved = {"Liverpool": "Liverpool (city)", "Ringo Starr": "Richard Starkey"}
    facts = [(moved.get(s, s), p, moved.get(o, o)) for s, p, o in THEIRS]
    text = ntriples(facts=facts) + redirect("Pool", "Liverpool_(city)")
    text += redirect("Liverpool", "Pool") + redirect("Richard_Starkey", "Ringo_Starr")
    text += redirect("Loop", "Pete_Best") + redirect("Pete_Best", "Loop")
    check_every_figure(compare(known_graph, against(text))["kb"])


def test_a_file_of_redirects_is_read_first(known_graph, tmp_path):
    (tmp_path / "facts.nt").write_text(ntriples().replace("Liverpool", "Pool"), encoding="utf-8")
    (tmp_path / "redirects.nt").write_text(redirect("Liverpool", "Pool"))
    check_every_figure(compare(known_graph, {"kb": sorted(tmp_path.iterdir())})["kb"])


def test_two_of_our_entities_that_the_reference_joins_make_one_pair(against, tmp_path):
    ours = [("Al", "lives in", place, "livesIn", {}) for place in ("USA", "United States")]
    text = ntriples(facts=[("Al", "residence", "United States")]) + redirect("USA", "United_States")
    coverage = compare(write_graph(tmp_path / "graph", ours), against(text))["kb"]
    assert (coverage.shared_entities, coverage.shared_pairs, coverage.new_facts) == (3, 1, 0)


def test_classes_are_linked_only_where_their_names_agree_too(against, tmp_path, monkeypatch):
    people, towns = ([f"{word} {n}" for n in range(10)] for word in ("Singer", "Town"))
    monkeypatch.setattr("tests.rdf.sample.TYPES", {"Musician": people, "Settlement": towns})
    types = [(name, "Person") for name in people] + [(name, "City") for name in towns]
    monkeypatch.setattr("tests.coverage.known.TYPES", types)
    ours = [(s, "lives in", o, "livesIn", {}) for s, o in zip(people, towns, strict=True)]
    coverage = compare(write_graph(tmp_path / "graph", ours), against(ntriples(facts=[])))["kb"]
    assert [(a.ours.split("/")[-1], a.theirs, a.link) for a in coverage.class_alignments] == [
        ("Musician", f"{DBO}Person", "narrower"),
        ("Person", f"{DBO}Person", "equivalent"),
        ("Settlement", f"{DBO}City", None),
    ]


def test_a_page_address_overrules_a_name(known_graph, against):
    page = '<http://schema.org/url> "https://en.wikipedia.org/wiki/Hamburg_(horse)"'
    coverage = compare(known_graph, against(f"{ntriples()}<{DBR}Hamburg> {page} .\n"))["kb"]
    assert coverage.shared_entities == 17


def test_a_reference_that_matches_nothing_shows_an_iri_from_each_side(known_graph, against):
    with pytest.raises(SourceError, match=r"<http://x\.example/Q1>.*<http://localhost:7878/res"):
        compare(known_graph, against("<http://x.example/Q1> <http://x.example/p> <x:Q2> .\n"))


def test_a_fact_in_two_files_counts_once(known_graph, reference, tmp_path):
    (tmp_path / "again.nt").write_text(ntriples("old dbpedia"))
    check_every_figure(compare(known_graph, {"kb": [reference, tmp_path / "again.nt"]})["kb"])


def test_an_endpoint_is_retried_then_cached_then_refreshed(known_graph, endpoint):
    server, said = endpoint(ntriples()), []
    server.failures = [(503, {}), (429, {"Retry-After": "0"})]
    first = compare(known_graph, {"kb": server.url})
    asked = server.queries
    check_every_figure(first["kb"])
    assert compare(known_graph, {"kb": server.url}, notify=said.append) == first
    assert server.queries == asked
    assert "--refresh" in said[-1]
    assert compare(known_graph, {"kb": server.url}, refresh=True) == first
    assert server.queries == 2 * asked - 2


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        ((403, {}), "403 Forbidden"),
        ((200, {"X-SQL-State": "S1TAT"}), "part of an answer"),
    ],
)
def test_an_endpoint_that_fails_is_named_without_its_password(
    known_graph, endpoint, failure, message
):
    server = endpoint(ntriples())
    server.failures = [failure]
    with pytest.raises(SourceError, match=message) as error:
        compare(known_graph, {"kb": server.url.replace("//", "//me:hunter2@")})
    assert "hunter2" not in str(error.value)


def test_an_endpoint_that_cannot_page_is_refused(known_graph, endpoint):
    server = endpoint(ntriples())
    server.rewrite = lambda query: re.sub(r"OFFSET \d+", "", query)
    with pytest.raises(SourceError, match="ignores OFFSET"):
        compare(known_graph, {"kb": server.url})


def test_the_real_samples_are_read_whole(demo_graph, data):
    kb = data / "kb"
    results = compare(demo_graph, {"3": kb / "yago3-facts.tsv.gz", "4": kb / "yago4-facts.nt.gz"})
    assert [(c.triples, c.invalid_lines) for c in results.values()] == [(121_476, 0), (137_997, 0)]
    assert all(coverage.shared_pairs for coverage in results.values())
