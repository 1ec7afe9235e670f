"""SELECT queries to a SPARQL endpoint, with paging, retries and a cache."""

import hashlib
import json
import time
from collections.abc import Callable
from typing import Any

import requests
from platformdirs import user_cache_path
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from kgbuild.errors import SourceError
from kgbuild.pipeline.disk import replace_file
from kgbuild.sources.origin import published_url
from kgbuild.sources.web.client import user_agent

Row = dict[str, dict[str, str]]
"""One solution, as the W3C's JSON results format has it."""

PAGE_SIZE = 10_000
CACHE_DAYS = 7

_TIMEOUT = 10, 180
_RETRY = Retry(
    total=5,
    connect=1,
    backoff_factor=0.5,
    status_forcelist=(429, 500, 502, 503, 504),
    allowed_methods=None,
    raise_on_status=False,
)


class Client:
    def __init__(self, url: str, *, refresh: bool, notify: Callable[[str], None]) -> None:
        self._address = url
        self.url = published_url(url) or url
        """For messages: it holds no password."""
        self._notify = notify
        self._fresh_since = time.time() - (0 if refresh else CACHE_DAYS * 86_400)
        self._cache = user_cache_path("kgbuild") / "endpoints"
        self._asked: set[str] = set()
        self._told = False
        self._longest_page = 0
        self._session = requests.Session()
        for scheme in ("http://", "https://"):
            self._session.mount(scheme, HTTPAdapter(max_retries=_RETRY))
        self._session.headers["User-Agent"] = user_agent()
        self._session.headers["Accept"] = "application/sparql-results+json"

    def select(self, variables: str, pattern: str) -> list[Row]:
        """Every solution, however few the endpoint gives at a time."""
        # Virtuoso refuses a large offset unless the ordering is in a subquery.
        ordered = f"SELECT DISTINCT {variables} WHERE {{ {pattern} }} ORDER BY {variables}"
        return self._cached(f"SELECT {variables} WHERE {{ {{ {ordered} }} }}", self._all_pages)

    def sample(self, variables: str, pattern: str, size: int) -> list[Row]:
        return self._cached(f"SELECT {variables} WHERE {{ {pattern} }} LIMIT {size}", self._page)

    def _cached(self, query: str, fetch: Callable[[str], list[Row]]) -> list[Row]:
        """Only whole answers are kept, so pages of different ages never mix."""
        name = hashlib.sha256(f"{self._address}\n{query}".encode()).hexdigest()
        path = self._cache / f"{name}.json"
        if name in self._asked or (path.exists() and path.stat().st_mtime > self._fresh_since):
            if name not in self._asked and not self._told:
                self._told = True
                self._notify(f"Using cached answers from {self.url}; --refresh asks again.")
            rows: list[Row] = json.loads(path.read_bytes())
            return rows
        rows = fetch(query)
        self._cache.mkdir(0o700, parents=True, exist_ok=True)
        replace_file(path, json.dumps(rows).encode())
        self._asked.add(name)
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

    def _page(self, query: str) -> list[Row]:
        try:
            response = self._session.post(
                self._address, data={"query": query}, timeout=_TIMEOUT, allow_redirects=False
            )
        except requests.RequestException as error:
            raise self._failure(f"cannot be reached ({type(error).__name__})") from error
        if response.is_redirect:
            raise SourceError(f"{self.url} has moved; give {response.headers['Location']} instead.")
        if not response.ok:
            raise self._failure(f"answered with status {response.status_code}")
        if "X-SQL-State" in response.headers:  # Virtuoso ran out of time, and still says 200
            raise self._failure("gave only part of an answer")
        try:
            answer: Any = json.loads(response.content)
            return list(answer["results"]["bindings"])
        except (ValueError, KeyError, TypeError):
            raise SourceError(
                f"{self.url} did not answer as a SPARQL endpoint; if it is a file, download it."
            ) from None

    def _failure(self, cause: str) -> SourceError:
        return SourceError(
            f"{self.url} {cause}; check the address or run again, as the answers so far are cached."
        )
