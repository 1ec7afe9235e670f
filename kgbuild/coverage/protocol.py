"""SELECT queries to a SPARQL endpoint, with paging, retries and a cache."""

import json
import time
from collections.abc import Callable
from functools import cached_property
from typing import Any

from kgbuild.errors import SourceError
from kgbuild.sources.urls import published_url
from kgbuild.sources.web import client
from kgbuild.sources.web.cache import Cache

Row = dict[str, dict[str, str]]
"""One solution, as the W3C's JSON results format has it."""

PAGE_SIZE = 10_000
CACHE_DAYS = 7

_PATIENCE_SECONDS = 160
_ACCEPT = {"Accept": "application/sparql-results+json"}
_PARTIAL = "it gave only part of an answer"


class Client:
    def __init__(self, url: str, *, refresh: bool, notify: Callable[[str], None]) -> None:
        self._address = url
        self.url = published_url(url) or url
        """For messages and reports: it holds no password or token."""
        self._notify = notify
        self._fresh_since = time.time() - (0 if refresh else CACHE_DAYS * 86_400)
        self._cache = Cache()
        self._asked: set[str] = set()
        self._told = False
        self._longest_page = 0

    def select(self, variables: str, pattern: str) -> list[Row]:
        """Every solution, however few the endpoint gives at a time."""
        # Virtuoso refuses a large offset unless the ordering is in a subquery.
        ordered = f"SELECT DISTINCT {variables} WHERE {{ {pattern} }} ORDER BY {variables}"
        return self._cached(f"SELECT {variables} WHERE {{ {{ {ordered} }} }}", self._all_pages)

    def sample(self, variables: str, pattern: str, size: int) -> list[Row]:
        return self._cached(f"SELECT {variables} WHERE {{ {pattern} }} LIMIT {size}", self._page)

    def _cached(self, query: str, fetch: Callable[[str], list[Row]]) -> list[Row]:
        """Only whole answers are kept, so pages of different ages never mix."""
        key = f"sparql {self._address} {query}"
        rows: list[Row] | None = self._cache.answer(
            key, 0 if key in self._asked else self._fresh_since
        )
        if rows is None:
            rows = fetch(query)
            self._cache.put_answer(key, rows)
            self._asked.add(key)
        elif key not in self._asked and not self._told:
            self._told = True
            self._notify(f"Using cached answers from {self.url}; --refresh asks again.")
        return rows

    def _all_pages(self, query: str) -> list[Row]:
        """An endpoint caps results silently, so only a page shorter than another is surely last."""
        rows: list[Row] = []
        while page := self._page(f"{query} LIMIT {PAGE_SIZE} OFFSET {len(rows)}"):
            if rows and page[0] == rows[0]:
                raise SourceError(f"{self.url} ignores OFFSET; use the reference's files instead.")
            rows += page
            if len(page) < self._longest_page:
                break
            self._longest_page = len(page)
        return rows

    @cached_property
    def _http(self) -> client.Client:
        return client.Client([self._address], patience=_PATIENCE_SECONDS)

    def _page(self, query: str) -> list[Row]:
        try:
            return client.retried(lambda: self._attempt(query))
        except client.FetchError as error:
            raise SourceError(
                f"{self.url} failed: {error}; check the address or run again, as the answers so "
                "far are cached."
            ) from error

    def _attempt(self, query: str) -> list[Row]:
        response, body = self._http.read_once(self._address, _ACCEPT, {"query": query})
        if response.status_code == 206 or "X-SQL-State" in response.headers:  # Virtuoso's timeout
            said = response.headers.get("X-SQL-Message", "")
            raise client.FetchError(_PARTIAL + client.quoted(said))
        try:
            answer: Any = json.loads(body)
            return list(answer["results"]["bindings"])
        except (ValueError, KeyError, TypeError):
            if body.lstrip().startswith(b"{") and b'"bindings"' in body:  # QLever's timeout
                said = body.partition(b"!!!!>>#")[2].decode(errors="replace")
                raise client.FetchError(_PARTIAL + client.quoted(said)) from None
            raise SourceError(
                f"{self.url} did not answer as a SPARQL endpoint; if it is a file, download it."
            ) from None
