"""Search engines, each as a function from a query to its pages of results."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any
from urllib.parse import urlencode

from kgbuild.sources.web.client import Client, FetchError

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
        body = self.client.read(self.url(**parameters), headers)
        try:
            return dict(json.loads(body))
        except (ValueError, TypeError) as error:
            raise FetchError("its answer is not a JSON object") from error


def wikipedia(query: Query) -> Iterator[list[str]]:
    """Titles of articles, from the search of any MediaWiki."""
    position: dict[str, object] = {}
    while True:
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
        if "error" in answer:
            raise FetchError(f"it answers: {answer['error']['info']}")
        yield [hit["title"] for hit in answer["query"]["search"]]
        if not (position := answer.get("continue", {})):
            return


def searxng(query: Query) -> Iterator[list[str]]:
    for number in count(1):
        answer = query.ask(q=query.words, format="json", language=query.language, pageno=number)
        if not answer["results"] and answer.get("unresponsive_engines") and number == 1:
            raise FetchError("none of its engines answers")
        yield [hit["url"] for hit in answer["results"]]


def brave(query: Query) -> Iterator[list[str]]:
    """It serves ten pages of twenty at most."""
    headers = {"Accept": "application/json", "X-Subscription-Token": query.key}
    for offset in range(10):
        answer = query.ask(
            headers, q=query.words, search_lang=query.language, count=20, offset=offset
        )
        yield [hit["url"] for hit in answer.get("web", {}).get("results", [])]
        if not answer.get("query", {}).get("more_results_available", True):
            return


PROVIDERS: dict[str, Callable[[Query], Iterator[list[str]]]] = {
    "wikipedia": wikipedia,
    "searxng": searxng,
    "brave": brave,
}
