import bz2
import gzip
import lzma
import pickle
import time
from collections import Counter

import py7zr
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from kgbuild.document import Category, Document, Redirect, Skipped
from kgbuild.errors import SourceError
from kgbuild.sources.compression import decompressed
from kgbuild.sources.dump import Dump, _pages
from kgbuild.sources.opening import open_source, read_records
from tests.sources.samples import dump, page, read, revision, skipped, texts

PAGES = [
    page("Alien: Resurrection", "It is a [[film]] from Zürich.[[Category:Films]]"),
    page("Alien 4", "#REDIRECT [[alien:_Resurrection#Plot]]"),
    page("Category:Films", "[[Category:Works]]", 14),
    page("Talk:Alien 4", "It is bad.", 1),
]
XML = dump(*PAGES)


@pytest.fixture
def saved(tmp_path):
    def save(content, name="wiki.xml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def test_the_namespace_decides_what_a_page_is(saved):
    film, redirect, category, talk = read(saved(XML))
    assert (film.title, film.subject) == ("Alien: Resurrection", "enwiki:Alien: Resurrection")
    assert (film.url, film.revision) == ("https://en.wikipedia.org/wiki/Alien:_Resurrection", "1")
    assert film.categories == ("Films",) and not film.private
    assert redirect == Redirect("enwiki:Alien 4", film.subject, section=True)
    assert category == Category("Films", ("Works",))
    assert isinstance(talk, Skipped)


FORMS = {
    "no namespaces": XML.replace("<ns>", "<x>").replace("</ns>", "</x>").encode(),
    "schema 0.11": XML.replace("<mediawiki", '<?xml version="1.0"?>\n<mediawiki xmlns="e-0.11"')
    .replace("<text>", '<text bytes="9" xml:space="preserve">')
    .encode(),
    "UTF-16": XML.encode("utf-16"),
    "Windows": XML.replace("\n", "\r\n").encode("utf-8-sig"),
    "gzip": gzip.compress(XML.encode()),
    "xz": lzma.compress(XML.encode()),
    "multistream": b"".join(bz2.compress(line.encode()) for line in XML.splitlines(keepends=True)),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_records_whatever_its_name(saved, form):
    assert read(saved(FORMS[form], "download.bin")) == read(saved(XML))


def test_7z(saved, tmp_path):
    with py7zr.SevenZipFile(tmp_path / "wiki.7z", "w") as archive:
        archive.write(saved(XML), "wiki.xml")
    assert read(tmp_path / "wiki.7z") == read(saved(XML))


def test_threads_change_nothing(saved):
    assert read(saved(FORMS["multistream"]), threads=2) == read(saved(XML))


@pytest.mark.parametrize(
    "revisions",
    [
        "<revision><text/></revision>",
        '<revision><text deleted="deleted" /></revision>',
        "",
        "<revision><text>a & b</text></revision>",
    ],
)
def test_a_page_without_text_leaves_the_next_intact(saved, revisions):
    records = read(saved(dump(page("A", revisions=revisions), page("B", "Bob sang."))))
    assert isinstance(records[0], Skipped) and texts(records) == ["Bob sang."]


def test_the_newest_revision_that_is_not_deleted_is_used(saved):
    deleted = revision("", 9, "2023").replace("<text>", '<text deleted="deleted">')
    history = (
        revision("Old.", 1, "2020") + revision("New.", 2, "2022") + revision("Mid.", 3, "2021")
    )
    assert texts(read(saved(dump(page("A", revisions=history + deleted))))) == ["New."]


@pytest.mark.parametrize(
    "content",
    [
        XML[: XML.index("Works")].encode(),
        gzip.compress(XML[: XML.index("Works")].encode())[:-8],
        b"".join(bz2.compress(line.encode()) for line in XML.splitlines(keepends=True)[:5])[:-20],
    ],
    ids=["plain", "gzip", "bzip2"],
)
def test_a_file_that_ends_early_names_its_last_good_page(saved, content):
    path = saved(content)
    with pytest.raises(SourceError, match=r'wiki\.xml .*"Alien 4".*--accept-partial'):
        read(path)
    records = read(path, accept_partial=True)
    assert texts(records) == ["It is a film from Zürich."]
    assert "Alien 4" in skipped(records)[-1][1]


@given(st.lists(st.integers(0, len(XML)), max_size=20).map(sorted))
def test_pages_do_not_depend_on_where_chunks_end(cuts):
    xml = XML.encode()
    chunks = [xml[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    assert list(_pages(iter(chunks))) == list(_pages(iter([xml])))


def test_a_language_without_rules_is_refused_by_name(saved):
    with pytest.raises(SourceError, match="in German"):
        open_source(str(saved(dump(siteinfo="", language="de"))))


def test_items_reach_a_worker_and_their_digest_follows_their_content(saved):
    first, *_ = open_source(str(saved(XML))).items()
    changed, *_ = open_source(str(saved(XML.replace("film", "play")))).items()
    assert pickle.loads(pickle.dumps(first)).digest == first.digest != changed.digest


def test_a_large_bzip2_file_that_ends_early(saved, data):
    whole = (data / "wikipedia/enwiki-rock-multistream.xml.bz2").read_bytes()
    with pytest.raises(SourceError, match="after the page"):
        list(open_source(str(saved(whole[:2_500_000]))).items())


def independent_counts(path):
    """Pages, redirects among articles, and categories, by an XML parser and nothing of ours."""
    counts = Counter()
    with decompressed(path) as stream:
        for _, element in etree.iterparse(stream.bytes, tag="{*}page", recover=True):
            namespace = element.findtext("{*}ns") or ("x" if ":" in element[0].text else "0")
            text = element.findtext("{*}revision/{*}text", "")
            redirects = element.find("{*}redirect") is not None or text[:9].upper() == "#REDIRECT"
            counts.update(
                pages=1, redirects=redirects and namespace == "0", categories=namespace == "14"
            )
            element.clear()
    return counts["pages"], counts["redirects"], counts["categories"]


DUMPS = """aawiki-20260101-pages-meta-current.xml.bz2 aawiki-20260101-pages-meta-history.xml.7z
    bgwiki-utf16.xml.bz2 enwiki-2009-schema-0.3.xml enwiki-2016-head.bz2
    enwiki-2022-cut-short.xml.bz2 enwiki-no-siteinfo.xml.bz2 fandom.xml
    enwiki-2021-selected.xml.bz2 itwiki-2013-categories.xml.gz
    ltgwiki-2017-whole.xml.bz2 simplewiki-2019.xml""".split()


@pytest.mark.parametrize("name", DUMPS)
def test_real_dumps_give_the_right_counts(data, name):
    path = data / "formats" / name
    records = list(read_records(Dump(path, accept_partial=True)))
    kinds = Counter(r.reason if isinstance(r, Skipped) else type(r) for r in records)
    parts = sum(n for kind, n in kinds.items() if str(kind).startswith(("infobox", "table")))
    pages = len(records) - parts - kinds["end of a dump that is cut short"]
    redirects = kinds[Redirect] + kinds["redirect that leads to no article"]
    assert (pages, redirects, kinds[Category]) == independent_counts(path)
    assert not kinds["page whose XML is malformed"]
    assert kinds[Document] or name.startswith(("aawiki", "itwiki"))


def test_a_long_revision_is_not_searched_again_for_each_older_one(tmp_path):
    newest = revision("Ann sang. " * 200_000, time="2021-01-01T00:00:00Z")
    history = newest + revision("Old.") * 20_000
    (tmp_path / "a.xml").write_text(dump(page("Ann", revisions=history)))
    start = time.process_time()
    [item] = open_source(str(tmp_path / "a.xml")).items()
    assert item.size > len(newest) and time.process_time() - start < 5


def test_an_export_without_siteinfo_is_private_until_its_wiki_is_named(saved):
    path = str(saved(dump(page("Ann Lee", "She lives in [[Otley]]."), siteinfo="")))
    source = open_source(path)
    [document] = read_records(source)
    assert (document.id, document.url, document.private) == ("wiki:Ann Lee", "", True)
    assert (source.licence, source.attribution) == ("", "")
    for wiki, id, url in [
        ("enwiki", "enwiki:Ann Lee", "https://en.wikipedia.org/wiki/Ann_Lee"),
        ("enwikinews", "enwikinews:Ann Lee", "https://en.wikinews.org/wiki/Ann_Lee"),
        ("ourwiki", "ourwiki:Ann Lee", ""),
        ("https://example.org/w/Home", "example.org:Ann Lee", "https://example.org/w/Ann_Lee"),
    ]:
        source = open_source(path, wiki=wiki)
        [document] = read_records(source)
        assert (document.id, document.url) == (id, url)
        assert bool(source.licence) == (not document.private) == wiki.startswith("en")
    with pytest.raises(SourceError, match="--wiki cannot be"):
        open_source(path, wiki="name")


def test_an_exports_own_siteinfo_outranks_the_name_given(saved):
    siteinfo = "<siteinfo><dbname>staff</dbname></siteinfo>"
    path = saved(dump(page("Ann Lee", "She sang."), siteinfo=siteinfo))
    [document] = read_records(open_source(str(path), wiki="enwiki"))
    assert (document.id, document.private) == ("staff:Ann Lee", True)
