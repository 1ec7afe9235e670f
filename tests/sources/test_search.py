import json

import pytest

from kgbuild.document import Document
from kgbuild.errors import SourceError
from kgbuild.sources.opening import read_records
from kgbuild.sources.web.search import search
from tests.sources.samples import dump, html, page, skipped

ROUTES = {"wikipedia": "/w/api.php", "searxng": "/search", "brave": "/res/v1/web/search"}
BUSY = 429, {"Retry-After": "0"}, ""
DOWN = 500, {}, ""


class Engine:
    """Answers as the provider's documentation says, over pages named Page0, Page1 and so on."""

    def __init__(self, serve, provider, hits):
        self.provider, self.route = provider, ROUTES[provider]
        self.titles = [f"Page{number}" for number in range(hits)]
        self.site = serve({f"/{t}": html(f"This is {t}.", title=t) for t in self.titles})
        self.urls = [f"{self.site.url}/{title}" for title in self.titles]
        self.answer = getattr(self, provider)
        self.server = serve({self.route: self.answer})

    def read(self, **options):
        defaults = {"endpoint": self.server.url + self.route, "key": "k", "allow_private": True}
        return list(read_records(search("Acme & Co", self.provider, **defaults | options)))

    def wikipedia(self, request):
        if "export" in request.query:
            titles = request.query["titles"].split("|")
            assert len(titles) <= 50
            return dump(*(page(title, "It is in [[Leeds]].") for title in titles))
        start = int(request.query.get("sroffset", 0))
        answer = {"query": {"search": [{"title": t} for t in self.titles[start : start + 20]]}}
        if start + 20 < len(self.titles):
            answer["continue"] = {"sroffset": start + 20, "continue": "-||"}
        return json.dumps(answer)

    def searxng(self, request):
        start = 20 * (int(request.query["pageno"]) - 1)
        repeated = self.urls[:1]
        return json.dumps({"results": [{"url": u} for u in repeated + self.urls[start:][:20]]})

    def brave(self, request):
        if request.headers["X-Subscription-Token"] != "k":
            return 401, {}, ""
        start = int(request.query["count"]) * int(request.query["offset"])
        hits = [{"url": url} for url in self.urls[start : start + 20]]
        more = {"query": {"more_results_available": start + 20 < len(self.urls)}}
        return json.dumps(more | ({"web": {"results": hits}} if hits else {}))


def titles(records):
    return [record.title for record in records if isinstance(record, Document)]


@pytest.fixture(params=ROUTES)
def engine(request, serve):
    return lambda hits: Engine(serve, request.param, hits)


@pytest.mark.parametrize(("hits", "wanted"), [(70, 55), (25, 200), (0, 200)])
def test_it_pages_until_it_has_enough_or_there_is_no_more(engine, hits, wanted):
    engine = engine(hits)
    assert titles(engine.read(pages=wanted)) == engine.titles[:wanted]
    assert "Acme & Co" in engine.server.requests[0].query.values()


def test_a_rate_limit_is_waited_out(engine):
    engine = engine(22)
    engine.server.routes[engine.route] = [BUSY, engine.answer, BUSY, BUSY, engine.answer]
    assert titles(engine.read()) == engine.titles


@pytest.mark.parametrize("answer", [DOWN, "<html>", '{"results": 1, "web": 1, "query": 1}'])
def test_a_failing_engine_is_an_error(engine, answer):
    engine = engine(1)
    engine.server.routes[engine.route] = answer
    with pytest.raises(SourceError, match=f"search at {engine.server.url}.* failed"):
        engine.read()


def test_a_failure_midway_keeps_what_was_found_and_says_so(engine):
    engine = engine(30)
    engine.server.routes[engine.route] = [engine.answer, *[DOWN] * 4, engine.answer]
    records = engine.read()
    assert titles(records) == engine.titles[:20]
    assert [reason for reason, _ in skipped(records)] == ["rest of the search results"]


@pytest.mark.parametrize(("provider", "name"), [("searxng", "language"), ("brave", "search_lang")])
def test_filters_are_sent_and_the_sites_are_checked(serve, provider, name):
    engine, other = Engine(serve, provider, 2), serve({"/a": html("It is elsewhere.")})
    engine.urls.insert(0, other.url + "/a")
    records = engine.read(sites=[engine.site.host], language="en-GB", allow_private=False)
    assert titles(records) == engine.titles and not other.requests
    query = engine.server.requests[0].query
    assert (query["q"], query[name]) == (f"Acme & Co site:{engine.site.host}", "en-GB")


def test_a_result_is_not_followed_into_a_private_network_nor_taken_from_the_cache(serve):
    engine = Engine(serve, "searxng", 1)
    assert titles(engine.read()) == ["Page0"]
    engine.site.requests.clear()
    [(_, name)] = skipped(engine.read(allow_private=False))
    assert "private network" in name and not engine.site.requests


def test_pages_that_fail_are_named_and_the_others_cached(serve):
    engine = Engine(serve, "brave", 3)
    engine.site.routes |= {"/Page0": DOWN, "/robots.txt": "User-agent: *\nDisallow: /Page1"}
    for _ in range(2):
        records = engine.read()
        assert titles(records) == ["Page2"] and len(skipped(records)) == 2
    assert len(engine.site.asked("/Page2")) == 1


def test_articles_come_with_their_links(serve):
    [document] = Engine(serve, "wikipedia", 1).read()
    assert document.subject == "enwiki:Page0"
    assert document.paragraphs[0].links[0].target == "enwiki:Leeds"


def test_a_failed_export_is_named_and_not_cached(serve):
    engine = Engine(serve, "wikipedia", 1)
    engine.server.routes[engine.route] = [engine.answer, '{"error": {}}', engine.answer]
    assert skipped(engine.read())[0][1].startswith("Page0")
    assert titles(engine.read()) == ["Page0"]


def test_mistakes_name_their_mend(serve, monkeypatch):
    monkeypatch.delenv("BRAVE_API_KEY", raising=False)
    searxng, brave = Engine(serve, "searxng", 1), Engine(serve, "brave", 1)
    searxng.server.routes["/search"] = 403, {}, ""
    for attempt, mend in [
        (searxng.read, "add json"),
        (lambda: searxng.read(endpoint=None), "address of yours"),
        (lambda: brave.read(key="wrong"), "check BRAVE_API_KEY"),
        (lambda: brave.read(key=None), "set the variable"),
        (lambda: Engine(serve, "wikipedia", 1).read(language="de"), "German"),
    ]:
        with pytest.raises(SourceError, match=mend):
            attempt()
