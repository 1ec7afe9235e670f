"""Wikimedia's other exports: Enterprise rows, and the table of Wikidata ids."""

import gzip
import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgbuild.document import Redirect, WikidataId
from kgbuild.errors import SourceError
from kgbuild.sources.formats import page_props
from kgbuild.sources.opening import open_source, read_records
from tests.sources.samples import links, read, skipped
from tests.sources.test_download import OLD, listed

ROW = {
    "name": "Ann Lee",
    "abstract": "Ann Lee is a singer.",
    "url": "https://en.wikipedia.org/wiki/Ann_Lee",
    "in_language": {"identifier": "en"},
    "version": {"identifier": 12},
    "main_entity": {"identifier": "Q7"},
    "categories": [{"name": "Category:Singers"}],
    "redirects": [{"name": "A. Lee"}],
}
BODIES = {
    "wikitext": "'''Ann Lee''' was born in [[Otley]].",
    "html": '<p><b>Ann Lee</b> was born in <a href="./Otley">Otley</a>.</p>',
}
SQL = """-- MySQL dump
-- Host: db1    Database: simplewiki
-- Table structure for table `page_props`
INSERT INTO `page_props` VALUES (1,'defaultsort','(9,\\'wikibase_item\\',\\'Q9\\'',NULL),\
(1,'wikibase_item','Q42',NULL),
(20,'wikibase_item','Q5',NULL);
"""
IDS = [WikidataId("simplewiki:#1", "Q42"), WikidataId("simplewiki:#20", "Q5")]


@pytest.mark.parametrize("form", BODIES)
def test_an_enterprise_row_is_a_page_of_its_wiki(tmp_path, form):
    (tmp_path / "a.ndjson").write_text(json.dumps(ROW | {"article_body": {form: BODIES[form]}}))
    source = open_source(str(tmp_path))
    page, *others = read_records(source)
    assert (page.id, page.subject, page.title) == ("enwiki:Ann Lee", "enwiki:Ann Lee", "Ann Lee")
    assert (page.revision, page.categories, page.private) == ("12", ("Singers",), False)
    assert links(page.paragraphs[0]) == [("Otley", "enwiki:Otley")]
    assert others == [Redirect("enwiki:A. Lee", page.id), WikidataId(page.id, "Q7")]
    assert "by-sa" in source.licence


def test_enterprise_rows_of_other_languages_and_other_wikis(tmp_path):
    changes = [{"in_language": {"identifier": "de"}}, {"url": None}]
    rows = (json.dumps(ROW | {"article_body": BODIES} | change) for change in changes)
    (tmp_path / "a.ndjson").write_text("\n".join(rows))
    records = read(tmp_path / "a.ndjson")
    assert skipped(records) == [("not in English", "Ann Lee: German")]
    assert records[1].private


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(110, 260))
def test_page_props_gives_every_id_wherever_its_blocks_end(tmp_path_factory, block):
    path = tmp_path_factory.getbasetemp() / "props.sql.gz"
    path.write_bytes(gzip.compress(SQL.encode()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(page_props, "_BLOCK", block)
        assert read(path) == IDS


def test_page_props_without_a_header_is_known_by_its_name(tmp_path):
    for name in ("simplewiki-latest-page_props.sql", "props.sql"):
        (tmp_path / name).write_text(SQL.replace("Database", ""))
    assert read(tmp_path / "simplewiki-latest-page_props.sql") == IDS
    with pytest.raises(SourceError, match="whose pages"):
        read(tmp_path / "props.sql")


@pytest.mark.parametrize("is_served", [True, False])
def test_page_props_is_downloaded_with_a_wiki(serve, tmp_path, monkeypatch, is_served):
    monkeypatch.chdir(tmp_path)
    mirror, table = serve({}), gzip.compress(SQL.encode())
    listed(mirror.routes, "20260101", "Otley")
    folder, name = f"{OLD}20260101/", "simplewiki-20260101-page_props.sql.gz"
    status = json.loads(mirror.routes[folder + "dumpstatus.json"])
    files = {name: {"size": len(table), "sha1": hashlib.sha1(table).hexdigest()}}
    status["jobs"]["pagepropstable"] = {"status": "done", "files": files}
    mirror.routes[folder + "dumpstatus.json"] = json.dumps(status)
    mirror.routes[folder + name] = table if is_served else (404, {}, "")
    page, *ids = read("simplewiki", mirror=mirror.url)
    assert (page.title, ids) == ("Otley", IDS if is_served else [])
