import bz2
import gzip
import hashlib
import json
import shutil
from types import SimpleNamespace

import pytest

from kgbuild.errors import SourceError
from kgbuild.sources.web.client import Client
from kgbuild.sources.web.releases import releases
from tests.sources.samples import dump, page, read

OLD, NEW = "/simplewiki/", "/other/mediawiki_content_current/simplewiki/"
FILE = f"{OLD}20260101/simplewiki-20260101-pages-articles.xml.bz2"


def content(title):
    return bz2.compress(dump(page(title, "It is a town.")).encode())


def ranged(body, most=None):
    """Serves ranges, and drops the connection after `most` bytes."""

    def answer(request):
        start = int(request.headers.get("Range", "bytes=0-")[6:-1])
        return 206 if start else 200, {"Content-Length": len(body) - start}, body[start:][:most]

    return answer


def listed(routes, date, title, status="done"):
    name, body = f"simplewiki-{date}-pages-articles.xml.bz2", content(title)
    files = {name: {"size": len(body), "sha1": hashlib.sha1(body).hexdigest()}}
    jobs = {"articlesdump": {"status": status, "files": files}}
    routes[OLD] = routes.get(OLD, '<a href="latest/">latest/</a>') + f'<a href="{date}/">a</a>'
    routes[f"{OLD}{date}/dumpstatus.json"] = json.dumps({"jobs": jobs})
    routes[f"{OLD}{date}/{name}"] = ranged(body)


def sharded(routes, date, titles, complete=True):
    folder = f"{NEW}{date}/xml/bzip2/"
    shards = {f"simplewiki-{date}-p{n}.xml.bz2": content(title) for n, title in titles.items()}
    routes[NEW] = routes.get(NEW, "") + f'<a href="{date}/">a</a>'
    routes |= {folder + name: ranged(body) for name, body in shards.items()}
    if complete:
        sums = (f"{hashlib.sha256(body).hexdigest()}  {name}\n" for name, body in shards.items())
        routes[folder + "SHA256SUMS"] = "".join(sums)


@pytest.fixture
def mirror(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    server = serve({})
    listed(server.routes, "20260101", "Otley")
    return server


def titles(mirror, **options):
    return [document.title for document in read("simplewiki", mirror=mirror.url, **options)]


def test_the_newest_complete_dump_is_downloaded_once_and_its_size_is_said(mirror):
    listed(mirror.routes, "20251201", "Older")
    listed(mirror.routes, "20260120", "Unfinished", status="in-progress")
    sharded(mirror.routes, "2026-02-01", {1: "Unfinished"}, complete=False)
    said = {}
    assert titles(mirror, progress=said.__setitem__) == titles(mirror) == ["Otley"]
    assert said == {f"Downloading simplewiki 20260101 ({len(content('Otley'))} bytes)": 1}
    assert len(mirror.asked(FILE)) == 1


def test_a_newer_dump_in_shards_replaces_the_old_one(mirror, tmp_path):
    titles(mirror)
    sharded(mirror.routes, "2026-02-01", {10: "York", 9: "Leeds"})
    assert titles(mirror) == ["Leeds", "York"]
    assert {path.parent.name for path in tmp_path.rglob("*.bz2")} == {"20260201"}


def test_a_connection_that_keeps_dropping_is_resumed(mirror):
    mirror.routes[FILE] = ranged(content("Otley"), most=30)
    assert titles(mirror) == ["Otley"]
    assert mirror.asked(FILE)[5].headers["Range"] == "bytes=150-"


@pytest.mark.parametrize("answer", [ranged(content("Otley")), content("Otley")], ids=["206", "200"])
def test_a_later_run_goes_on_where_one_failed(mirror, answer):
    mirror.routes[FILE] = [ranged(content("Otley"), most=99), (503, {}, "")]
    with pytest.raises(SourceError, match=r"503.*same command"):
        titles(mirror)
    mirror.routes[FILE] = answer
    assert titles(mirror) == ["Otley"]
    assert mirror.asked(FILE)[-1].headers["Range"] == "bytes=99-"


def test_a_wrong_checksum_is_refused_and_nothing_of_the_file_is_kept(mirror):
    mirror.routes[FILE] = [content("Otley")[::-1], ranged(content("Otley"))]
    with pytest.raises(SourceError, match="checksum"):
        titles(mirror)
    assert titles(mirror) == ["Otley"]


def test_free_disk_is_checked_first(mirror, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=10))
    with pytest.raises(SourceError, match="10 bytes free"):
        titles(mirror)
    assert not mirror.asked(FILE)


def test_the_copy_at_hand_serves_when_the_server_fails(mirror):
    titles(mirror)
    mirror.routes[OLD] = 503, {}, ""
    said = {}
    assert titles(mirror, progress=said.__setitem__) == ["Otley"]
    assert "Using the copy" in next(iter(said))


def test_unknown_and_foreign_wikis_are_refused(mirror):
    with pytest.raises(SourceError, match="German"):
        read("dewiki", mirror=mirror.url)
    assert not mirror.requests
    with pytest.raises(SourceError, match="check the spelling"):
        read("simpelwiki", mirror=mirror.url)


def test_a_real_status_file(serve, data):
    status = gzip.decompress((data / "formats/dumpstatus.json.gz").read_bytes())
    server = serve({"/enwiki/": '<a href="20240801/">', "/enwiki/20240801/dumpstatus.json": status})
    part, ids = next(releases(Client([server.url]), server.url, "enwiki")).parts
    assert ids.name == "enwiki-20240801-page_props.sql.gz"
    assert (part.name, part.size) == ("enwiki-20240801-pages-articles.xml.bz2", 22_769_839_383)


@pytest.mark.parametrize("refused", [OLD, f"{OLD}20260101/dumpstatus.json", FILE])
def test_a_layout_that_is_refused_gives_way_to_the_other(mirror, refused):
    mirror.routes[refused] = 403, {}, ""
    with pytest.raises(SourceError, match="403"):
        titles(mirror)
    sharded(mirror.routes, "2026-01-01", {1: "York"})
    assert titles(mirror) == ["York"]


def test_the_older_layout_serves_when_the_newer_is_refused(mirror):
    mirror.routes[NEW] = 403, {}, ""
    assert titles(mirror) == ["Otley"]
