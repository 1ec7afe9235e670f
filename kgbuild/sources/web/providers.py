"""Search engines, each as a function from a query and a position to a page of results."""

import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import urlencode

from kgbuild.sources.web.cache import Cache
from kgbuild.sources.web.client import Client, FetchError, PassingError, retried
from kgbuild.sources.web.fetch import DAY

Position = dict[str, Any]
"""The parameters that select a page of results; none for the first."""

Results = tuple[list[str], Position]
"""Addresses or titles, and the next page's position if there is one."""

BRAVE = "https://api.search.brave.com/res/v1/web/search"


@dataclass(frozen=True, slots=True)
class Query:
    words: str
    language: str
    wanted: int
    endpoint: str
    key: str
    client: Client

    def url(self, **parameters: object) -> str:
        return f"{self.endpoint}{'&' if '?' in self.endpoint else '?'}{urlencode(parameters)}"

    def ask(self, headers: dict[str, str] | None = None, **parameters: object) -> dict[str, Any]:
        _, body = self.client.read_once(self.url(**parameters), headers)
        try:
            return dict(json.loads(body))
        except (ValueError, TypeError) as error:
            raise FetchError("its answer is not a JSON object") from error


def result_pages(provider: str, query: Query) -> Iterator[list[str]]:
    """They are kept for a day, since a SearXNG instance may allow four requests an hour."""
    cache = Cache()
    position: Position = {}
    while True:
        key = ascii((provider, query.endpoint, query.words, query.language, query.wanted, position))
        if not (results := cache.answer(key, time.time() - DAY)):
            results = retried(partial(PROVIDERS[provider], query, position))
            if results[0]:
                cache.put_answer(key, results)
        hits, position = results
        yield hits
        if not position:
            return


def wikipedia(query: Query, position: Position) -> Results:
    """Titles of articles, from the search of any MediaWiki."""
    answer = query.ask(
        None,
        action="query",
        list="search",
        srsearch=query.words,
        srlimit=min(query.wanted, 500),
        srnamespace=0,
        srprop="",
        format="json",
        **position,
    )
    if error := answer.get("error"):
        is_busy = error.get("code") == "cirrussearch-too-busy-error"
        raise (PassingError if is_busy else FetchError)(f"it answers: {error['info']}")
    return [hit["title"] for hit in answer["query"]["search"]], answer.get("continue", {})


def searxng(query: Query, position: Position) -> Results:
    number = position.get("pageno", 1)
    answer = query.ask(q=query.words, format="json", language=query.language, pageno=number)
    if not answer["results"] and answer.get("unresponsive_engines") and number == 1:
        raise FetchError("none of its engines answers")
    return _addresses(answer["results"]), {"pageno": number + 1}


def brave(query: Query, position: Position) -> Results:
    """It serves ten pages of twenty at most."""
    headers = {"Accept": "application/json", "X-Subscription-Token": query.key}
    offset = position.get("offset", 0)
    answer = query.ask(headers, q=query.words, search_lang=query.language, count=20, offset=offset)
    has_more = offset < 9 and answer.get("query", {}).get("more_results_available", True)
    hits = _addresses(answer.get("web", {}).get("results", []))
    return hits, {"offset": offset + 1} if has_more else {}


def _addresses(hits: list[dict[str, Any]]) -> list[str]:
    """An instant answer is a result with no address."""
    return [url for hit in hits if isinstance(url := hit.get("url"), str) and url]


PROVIDERS: dict[str, Callable[[Query, Position], Results]] = {
    "wikipedia": wikipedia,
    "searxng": searxng,
    "brave": brave,
}
