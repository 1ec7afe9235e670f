"""The clients, against local servers with the limits and faults of the real services."""

import json
import time

import pytest

from kgbuild.coverage.protocol import Client
from kgbuild.errors import SourceError
from kgbuild.sources.web import pacing
from tests.sources.test_search import Engine, titles

ROWS = json.dumps({"results": {"bindings": [{"s": {"type": "uri", "value": "x:a"}}] * 2}})


@pytest.fixture
def clock(serve, monkeypatch):
    """The real rates, on a clock that only sleeping moves."""
    now = [0.0]
    monkeypatch.setattr(time, "sleep", lambda seconds: now.append(now[-1] + seconds))
    monkeypatch.setattr(time, "monotonic", lambda: now[-1])
    monkeypatch.setattr(pacing, "_TURNS", type(pacing._TURNS)(pacing._TURNS.default_factory))
    for name in ("BRAVE_FREE_PLAN", "wikimedia_rate"):
        monkeypatch.setattr(f"kgbuild.sources.web.search.{name}", getattr(pacing, name))
    return now


def limit(engine, requests, seconds, used=0):
    """Returns the times of the requests that the engine refuses."""
    times, refused = [0.0] * used, []

    def answer(request):
        if sum(time.monotonic() - earlier < seconds for earlier in times) >= requests:
            refused.append(time.monotonic())
            return 429, {}, ""
        times.append(time.monotonic())
        return engine.answer(request)

    engine.server.routes[engine.route] = answer
    return refused


@pytest.mark.parametrize(
    ("provider", "hits", "rate"), [("wikipedia", 200, (10, 60)), ("brave", 41, (1, 1))]
)
def test_a_services_rate_is_kept(serve, clock, provider, hits, rate):
    engine = Engine(serve, provider, hits)
    refused = limit(engine, *rate)
    assert titles(engine.read()) == engine.titles and not refused


def test_a_contact_earns_wikimedias_higher_rate(serve, clock):
    engine = Engine(serve, "wikipedia", 200)
    assert titles(engine.read(contact="ann@example.org")) == engine.titles and clock[-1] == 0


def test_a_minute_that_an_earlier_run_used_up_is_waited_out(serve, clock):
    engine = Engine(serve, "wikipedia", 1)
    assert limit(engine, 10, 60, used=10) == [] and titles(engine.read()) == ["Page0"]


def test_a_busy_wiki_search_is_asked_again(serve):
    engine = Engine(serve, "wikipedia", 1)
    busy = json.dumps({"error": {"code": "cirrussearch-too-busy-error", "info": "Busy."}})
    engine.server.routes[engine.route] = [busy, engine.answer]
    assert titles(engine.read()) == ["Page0"]


def test_searxng_with_its_limiter_on_and_a_result_without_an_address(serve):
    engine = Engine(serve, "searxng", 2)
    engine.urls.insert(1, None)

    def answer(request):
        is_allowed = "Accept-Language" in request.headers and len(engine.server.requests) <= 4
        return engine.answer(request) if is_allowed else (429, {}, "")

    engine.server.routes[engine.route] = answer
    for _ in range(5):
        assert titles(records := engine.read()) == engine.titles and len(records) == 2
    engine.read(pages=7)
    with pytest.raises(SourceError, match="four requests an hour"):
        engine.read(pages=8)


def ask(server):
    client = Client(f"{server.url}/sparql?key=hunter2", refresh=False, notify=print)
    return client.sample("?s", "?s ?p ?o", 2)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((206, {}, ROWS), "part of an answer"),
        (ROWS[:-20], "part of an answer"),
        (ROWS[:-20] + "\n!!!!>># Timed out", "part of an answer.*Timed out"),
        ((400, {}, "Error SP030:\n bad \x1b token"), "400.*Error SP030: bad token"),
        ((500, {}, '{"query": "ASK {}", "exception": "No memory"}'), '500.*"No memory"'),
    ],
    ids=range(5),
)
def test_an_endpoints_failure_is_told_in_its_words_and_never_cached(serve, answer, message):
    server = serve({"/sparql": answer})
    with pytest.raises(SourceError, match=message) as error:
        ask(server)
    assert "hunter2" not in str(error.value)
    server.routes["/sparql"] = ROWS
    assert len(ask(server)) == 2


def test_a_query_follows_an_endpoint_that_has_moved(serve):
    server = serve({"/sparql": (301, {"Location": "/new"}, ""), "/new": ROWS})
    assert len(ask(server)) == 2 and b"SELECT" in server.asked("/new")[0].body
