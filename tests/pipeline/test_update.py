"""Building again is the update."""

import shutil

import pytest
from pyoxigraph import RdfFormat, Store, parse

from kgbuild.errors import GraphError
from kgbuild.extraction import default
from kgbuild.pipeline.build import build
from kgbuild.pipeline.cache import Cache
from kgbuild.pipeline.folder import current_build
from tests.pipeline.wikis import PEOPLE, dumped, pairs, person, select, write_dump

BECK = {"Jeff Beck": person("Jeff Beck", "Wallington")}


def test_only_what_changed_is_parsed_and_the_facts_are_a_fresh_builds(example_wiki, tmp_path):
    wiki, graph, fresh = tmp_path / "wiki.xml", tmp_path / "graph", tmp_path / "fresh"
    shutil.copy(example_wiki, wiki)
    build(wiki, graph, workers=1)
    relations = select(graph, "SELECT name FROM relations ORDER BY name")

    pages = wiki.read_text(encoding="utf-8").split("<page>")
    pages = [page for page in pages if "<title>Robert Plant<" not in page]
    added = f"<title>Roger Daltrey</title><revision><text>{person('Roger Daltrey', 'London')}"
    pages.insert(1, f"{added}</text></revision></page>")
    wiki.write_text("<page>".join(pages).replace("[[Heston]]", "[[Middlesex]]"), encoding="utf-8")

    assert build(wiki, graph, workers=1).parsed == 2
    found = pairs(graph)
    assert {("Roger Daltrey", "London"), ("Jimmy Page", "Middlesex")} <= found
    assert not {("Robert Plant", "West Bromwich"), ("Jimmy Page", "Heston")} & found
    assert select(graph, "SELECT name FROM relations ORDER BY name") == relations
    build(wiki, fresh, workers=1)
    assert dumped(graph) == dumped(fresh)


def test_other_settings_parse_nothing_again(graph, dump):
    report = build(dump, graph, min_count=2, min_confidence=0.6, base_iri="https://example.org/kg/")
    assert (report.parsed, report.reused) == (0, 3)
    assert b"https://example.org/kg/" in dumped(graph)


def test_the_base_iri_stays_unless_another_is_given(dump, tmp_path):
    build(dump, tmp_path / "graph", base_iri="https://example.org/kg/")
    assert build(dump, tmp_path / "graph").manifest.settings.base_iri == "https://example.org/kg/"


def test_with_no_source_a_graph_keeps_its_own_and_its_settings(dump, tmp_path):
    build(dump, tmp_path / "graph", limit=2, min_confidence=0.6)
    report = build([], tmp_path / "graph", base_iri="https://example.org/kg/")
    settings = report.manifest.settings
    assert (report.parsed, settings.limit, settings.min_confidence) == (0, 2, 0.6)
    assert b"https://example.org/kg/" in dumped(tmp_path / "graph")


def test_a_new_or_replaced_graph_needs_a_source(graph, tmp_path):
    for folder, replace in [(tmp_path / "new", False), (graph, True)]:
        with pytest.raises(GraphError, match="No source is named"):
            build([], folder, replace=replace)
    assert not (tmp_path / "new").exists()


def test_a_new_redirect_merges_entities_of_unchanged_pages(graph, dump):
    write_dump(dump, PEOPLE | {"Heston": "#REDIRECT [[Hounslow]]"})
    assert build(dump, graph).parsed == 1
    assert ("Jimmy Page", "Hounslow") in pairs(graph)


def test_leaving_out_a_source_needs_add_or_replace(graph, tmp_path):
    other = write_dump(tmp_path / "other.xml", BECK)
    with pytest.raises(GraphError, match=r"people\.xml.*--add.*--replace"):
        build(other, graph)
    assert build(other, graph, add=True).parsed == 1
    assert len(pairs(graph)) == 4
    build(other, graph, replace=True)
    assert pairs(graph) == {("Jeff Beck", "Wallington")}


def test_add_names_an_old_source_that_has_gone(graph, dump, tmp_path):
    dump.unlink()
    with pytest.raises(GraphError, match=r"people\.xml cannot be opened again"):
        build(write_dump(tmp_path / "other.xml", BECK), graph, add=True)


def test_a_page_in_a_later_source_replaces_its_old_version(graph, tmp_path):
    newer = write_dump(tmp_path / "newer.xml", {"Jimmy Page": person("Jimmy Page", "Middlesex")})
    report = build(newer, graph, add=True)
    assert {town for name, town in pairs(graph) if name == "Jimmy Page"} == {"Middlesex"}
    assert list(report.manifest.skipped_names.values()) == [["Jimmy Page"]]


def test_limit_counts_documents_and_shrinks_no_graph_unasked(tmp_path):
    dump = write_dump(tmp_path / "dump.xml", {"Lennon": "#REDIRECT [[John Lennon]]"} | PEOPLE)
    assert build(dump, tmp_path / "graph", limit=2).manifest.counts["documents"] == 2
    with pytest.raises(GraphError, match="would shrink"):
        build(dump, tmp_path / "graph", limit=1)
    assert build(dump, tmp_path / "graph").parsed == 1


def test_the_cache_forgets_removed_pages(graph, dump):
    write_dump(dump, BECK)
    build(dump, graph)
    write_dump(dump, PEOPLE)
    assert build(dump, graph).parsed == 3


def test_a_new_extractor_parses_everything_again(graph, dump, monkeypatch):
    monkeypatch.setattr("kgbuild.pipeline.cache.reading_version", lambda: "next")
    assert build(dump, graph).parsed == 3


def test_a_damaged_shard_is_parsed_again(graph, dump):
    [shard] = Cache(graph / "cache", "default").files()
    shard.write_bytes(shard.read_bytes()[:100])
    assert build(dump, graph).parsed == 3
    assert len(pairs(graph)) == 3


def test_a_page_that_trips_the_extractor_is_named_and_the_rest_kept(dump, tmp_path, monkeypatch):
    read_documents = default.read_documents

    def faulty(documents):
        if any(document.title == "Mick Jagger" for document in documents):
            raise IndexError
        return read_documents(documents)

    monkeypatch.setattr(default, "read_documents", faulty)
    manifest = build(dump, tmp_path / "graph", workers=1).manifest
    assert manifest.skipped_names["the extractor failed"] == ["Mick Jagger: IndexError()"]
    assert len(pairs(tmp_path / "graph")) == 2


def test_add_opens_an_old_source_as_it_was_opened(dump, tmp_path):
    table = tmp_path / "rows.csv"
    table.write_text(
        "title,lead,notes\nBeck,Jeff Beck was born in London.,Eric Clapton was born in Surrey.\n"
    )
    build(table, tmp_path / "graph", text_column="notes", min_confidence=0.5)
    assert build(dump, tmp_path / "graph", add=True).parsed == 3
    assert ("Eric Clapton", "Surrey") in pairs(tmp_path / "graph")


def test_an_updated_store_holds_just_what_a_loaded_one_would(graph, dump, monkeypatch):
    monkeypatch.setattr("kgbuild.pipeline.loading.FEWEST_FACTS", 0)
    monkeypatch.setattr("kgbuild.rdf.store_update.LARGEST_SHARE", 2)
    monkeypatch.setattr("kgbuild.pipeline.loading.load_store", None)
    before = current_build(graph)
    held = set(Store.read_only(str(before.store)))
    write_dump(dump, {"John Lennon": person("John Lennon", "Woolton"), **BECK})
    build(dump, graph)
    stored = set(Store.read_only(str(current_build(graph).store)))
    assert stored == set(parse(dumped(graph), RdfFormat.TURTLE)) != held
    assert set(Store.read_only(str(before.store))) == held
