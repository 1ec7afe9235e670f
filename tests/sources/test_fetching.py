import gzip
import itertools
import time
from contextlib import suppress

import pytest

from kgbuild.errors import SourceError
from kgbuild.sources.opening import open_source
from kgbuild.sources.web import client, guard
from tests.sources.samples import html, pdf, read, texts

STORY = "Ann Lee founded the company in Leeds."
PAGE = html(STORY)


def redirect(location):
    return 302, {"Location": location}, ""


@pytest.mark.parametrize(
    ("path", "content_type", "body"),
    [
        ("/a", "text/html", PAGE),
        ("/a", "application/octet-stream", pdf([STORY])),
        ("/a.md", "text/plain", f"*{STORY}*"),
        ("/a.php", "text/plain; charset=utf-8", STORY),
        ("/a.jsonl.gz", "application/gzip", gzip.compress(f'{{"text": "{STORY}"}}'.encode())),
    ],
    ids=range(5),
)
def test_a_url_is_read_in_its_format(serve, path, content_type, body):
    server = serve({path: (200, {"Content-Type": content_type}, body)})
    [document] = read(f"{server.url}{path}#top", contact="ann@example.org")
    assert texts([document]) == [STORY]
    assert document.url == server.url + path
    assert server.asked(path)[0].headers["User-Agent"].endswith(" (ann@example.org)")


def test_robots_txt_is_obeyed_also_after_a_redirect(serve):
    rules = "User-agent: kgbuild\nDisallow: /*.secret$\n\nUser-agent: *\nDisallow: /"
    server = serve({"/robots.txt": rules, "/a": PAGE, "/b": redirect("/b.secret")})
    assert texts(read(server.url + "/a")) == [STORY]
    with pytest.raises(SourceError, match=r"robots\.txt forbids"):
        read(server.url + "/b")
    assert not server.asked("/b.secret")


def test_a_failing_robots_txt_allows_nothing(serve):
    server = serve({"/robots.txt": (503, {}, ""), "/a": PAGE})
    with pytest.raises(SourceError, match="503"):
        read(server.url + "/a")
    assert not server.asked("/a")


def test_the_pauses_that_a_server_asks_for_are_kept(serve, monkeypatch):
    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    busy = 429, {"Retry-After": "7"}, ""
    server = serve({"/robots.txt": "User-agent: *\nCrawl-delay: 90", "/a": [busy, PAGE]})
    assert texts(read(server.url + "/a")) == [STORY]
    assert 7 in pauses and 30 < max(pauses) <= 90


def test_passing_failures_are_retried(serve):
    broken = 200, {"Content-Length": 9999}, PAGE
    server = serve({"/a": [(500, {}, ""), broken, PAGE]})
    assert texts(read(server.url + "/a")) == [STORY]
    assert len(server.asked("/a")) == 3


@pytest.mark.parametrize(
    ("answer", "message", "attempts"),
    [
        ((404, {}, ""), "404 Not Found", 1),
        ((503, {}, ""), "503", 4),
        ((429, {"Retry-After": "86400"}, ""), "429", 1),
        (redirect("/a"), "without end", 11),
        (redirect("file:///notes.txt"), "not HTTP", 1),
        (redirect("http://[broken"), "not a valid address", 1),
        ((200, {}, itertools.repeat(b"a" * 9999)), "larger than 1 MB", 1),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(b"a" * 2**22)), "larger than 1 MB", 1),
        ((200, {"Content-Type": "image/png"}, b"\x89PNG\0"), "no format", 1),
    ],
    ids=range(9),
)
def test_a_failure_names_the_address_and_the_cause(serve, monkeypatch, answer, message, attempts):
    monkeypatch.setattr(client, "MAX_BYTES", 2**20)
    server = serve({"/a": answer})
    with pytest.raises(SourceError, match=f"{server.url}/a .*{message}"):
        read(server.url + "/a")
    assert len(server.asked("/a")) == attempts


def test_a_page_that_trickles_is_given_up(serve, monkeypatch):
    monkeypatch.setattr(client, "TOTAL_SECONDS", 0.1)
    server = serve({"/a": (200, {}, (time.sleep(0.02) or b"a" for _ in itertools.count()))})
    with pytest.raises(SourceError, match="takes longer"):
        read(server.url + "/a")


def test_headers_that_trickle_are_given_up(serve, monkeypatch):
    def trickle(request):
        with suppress(ConnectionError):
            request.wfile.write(b"HTTP/1.0 200 OK\r\nX-Slow: ")
            for _ in range(500):
                request.wfile.write(time.sleep(0.02) or b"a")
        return "\r\n\r\nthe end"

    monkeypatch.setattr(guard, "is_private", lambda address: False)
    monkeypatch.setattr(client, "SILENCE_SECONDS", 0.1)
    with pytest.raises(SourceError, match="silent"):
        client.Client().read(serve({"/a": trickle}).url + "/a")


def test_the_cache_asks_whether_a_page_changed(serve):
    changed = html("Bob Ray bought the company.")
    server = serve({"/a": [(200, {"ETag": '"1"'}, PAGE), (304, {}, ""), changed]})
    assert [texts(read(server.url + "/a")) for _ in range(3)] == [
        [STORY],
        [STORY],
        ["Bob Ray bought the company."],
    ]
    assert server.asked("/a")[1].headers["If-None-Match"] == '"1"'


def test_a_fresh_page_is_not_fetched_again(serve):
    server = serve({"/a": (200, {"Cache-Control": "public, max-age=600"}, PAGE)})
    assert read(server.url + "/a") == read(server.url + "/a")
    assert len(server.asked("/a")) == 1


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433"])
def test_a_redirect_is_not_followed_into_a_private_network(serve, host):
    inner = serve({"/a": PAGE})
    outer = serve({"/a": redirect(f"http://{host}:{inner.server_port}/a")})
    with pytest.raises(SourceError, match="private network"):
        read(outer.url + "/a")
    assert not inner.requests


def test_a_name_that_turns_private_after_it_was_checked_gets_no_request(serve, monkeypatch):
    monkeypatch.setattr(guard, "resolves_privately", lambda name: False)
    inner = serve({"/a": PAGE})
    with pytest.raises(SourceError, match="private network"):
        read(serve({"/a": redirect(inner.url + "/a")}).url + "/a")
    assert not inner.requests


def test_a_redirect_to_a_public_host_is_followed_without_the_headers(serve, monkeypatch):
    monkeypatch.setattr(guard, "is_private", lambda address: False)
    other = serve({"/b": "moved"})
    url = serve({"/a": redirect(other.url + "/b")}).url + "/a"
    assert client.Client([url]).read(url, {"X-Key": "secret"}) == b"moved"
    assert "X-Key" not in other.requests[0].headers


def test_only_a_public_page_without_a_password_is_public(serve, monkeypatch):
    server = serve({"/a": PAGE})
    assert read(server.url + "/a")[0].private
    monkeypatch.setattr(guard, "is_private", lambda address: False)
    assert not read(server.url + "/a")[0].private
    [document] = read(f"http://ann:secret@{server.host}/a")
    assert document.private and "secret" not in repr(document)


def test_a_page_of_wikipedia_is_credited_before_it_is_fetched():
    source = open_source("https://en.wikipedia.org/wiki/Leeds")
    assert "by-sa" in source.licence and "en.wikipedia.org" in source.attribution


def test_which_addresses_are_private():
    private = """127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1
        ::1 :: fe80::1%eth0 fc00::1 fec0::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::""".split()
    assert [address for address in private if not guard.is_private(address)] == []
    assert not any(map(guard.is_private, ["93.184.216.34", "2606:2800:220:1::1"]))


@pytest.mark.parametrize("path", ["/a?pass=hunter2", "/a;s=hunter2", "/b?k=hunter2", "/c"])
def test_a_token_in_an_address_makes_a_page_private_and_is_dropped(serve, monkeypatch, path):
    monkeypatch.setattr(guard, "is_private", lambda address: False)
    page = 200, {"Content-Type": "text/html"}, html(STORY, title="")
    routes = {"/a": page, "/a;s=hunter2": page, "/b": redirect("/a")}
    server = serve(routes | {"/c": redirect("/a?signature=hunter2")})
    [document] = read(server.url + path)
    assert document.private and "hunter2" not in repr(document)
    assert server.host not in document.title + document.id
    [public] = read(f"{server.url}/a?id=7&utm_source=mail")
    assert (public.private, public.url) == (False, f"{server.url}/a?id=7")
