"""Fetching pages politely: robots.txt, pauses between requests to a site, and a cache."""

import re
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from urllib.parse import urldefrag, urljoin

import requests
from protego import Protego

from kgbuild.sources.files import File
from kgbuild.sources.formats.recognition import name_at, title_at
from kgbuild.sources.origin import Origin
from kgbuild.sources.urls import may_hold_key, published_url, without_password
from kgbuild.sources.web import guard
from kgbuild.sources.web.cache import Cache, Entry
from kgbuild.sources.web.client import (
    AGENT,
    LONGEST_PAUSE,
    Client,
    FetchError,
    PassingError,
    copy_body,
    retried,
)
from kgbuild.sources.web.pacing import Rate, book_turn

DAY = 24 * 3600.0
LEAST_DELAY = 0.25
"""Seconds between requests to a site whose robots.txt asks for none."""

_VALIDATORS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
_MAX_AGE = re.compile(r"(?!.*no-(?:cache|store)).*\bmax-age=(\d{1,9})")


@dataclass(frozen=True, slots=True)
class Page:
    entry: Entry
    path: Path
    asked: str

    def file(self, text_column: str | None = None, *, is_indexed: bool = False) -> File:
        """An address that a search engine has indexed is no secret, whatever its parameters."""
        url, private = self.entry.url, self.entry.private
        if private or not is_indexed:
            private = private or may_hold_key(self.asked) or may_hold_key(url)
            url = published_url(url)
        origin = Origin(url, title_at(url), url, private)
        return File(self.path, origin, text_column, self.entry.content_type, name_at(url))


@dataclass(slots=True)
class _Site:
    turn: threading.Lock = field(default_factory=threading.Lock)
    robots: Protego | FetchError | None = None


class Fetcher:
    """Threads may share one."""

    def __init__(self, client: Client, scope: str = "", lifetime: float = 0) -> None:
        """A cached page is reused for `lifetime` seconds at least.

        Fetchers that may reach different hosts need different `scope`s, or one would be served
        from the cache what its guard refuses.
        """
        self._client, self._scope, self._lifetime = client, scope, lifetime
        self._cache = Cache()
        self._sites: defaultdict[str, _Site] = defaultdict(_Site)

    def fetch(self, url: str, *, is_api: bool = False) -> Page:
        """robots.txt speaks to crawlers, so it is not asked about a call to an API."""
        url = url.partition("#")[0]
        key = f"{self._scope} {url}"
        entry = self._cache.page(key)
        if entry is None or time.time() - entry.fetched >= max(entry.lifetime, self._lifetime):
            entry = retried(partial(self._refresh, url, key, entry, is_api))
        return Page(entry, self._cache.body(key), url)

    def _refresh(self, url: str, key: str, old: Entry | None, is_api: bool) -> Entry:
        before = (lambda url: None) if is_api else self._await_turn
        with self._client.request(url, old.validators if old else None, before=before) as response:
            if old and response.status_code == 304:
                entry, write_body = replace(old, fetched=time.time()), None
            else:
                entry, write_body = _entry(response), partial(copy_body, response)
            self._cache.put_page(key, entry, write_body)
            return entry

    def _await_turn(self, url: str) -> None:
        robots_url = urljoin(url, "/robots.txt")
        site = self._sites[robots_url]
        with site.turn:
            if site.robots is None:
                site.robots = self._robots(robots_url)
            if isinstance(site.robots, FetchError):
                raise FetchError(str(site.robots))
            if not site.robots.can_fetch(url, AGENT):
                raise FetchError("the site's robots.txt forbids it")
            delay = site.robots.crawl_delay(AGENT) or LEAST_DELAY
            wait = book_turn(robots_url, Rate(1, delay))
            if wait > LONGEST_PAUSE:
                raise FetchError(f"the site's robots.txt asks for {delay:g} s between pages")
            time.sleep(wait)

    def _robots(self, url: str) -> Protego | FetchError:
        """As in RFC 9309: with no file all is allowed, and with a failing server nothing."""
        try:
            return Protego.parse(self._client.read(url).decode("utf-8-sig", errors="replace"))
        except FetchError as error:
            is_absent = error.status and not isinstance(error, PassingError) and error.status < 500
            return Protego.parse("") if is_absent else error


def _entry(response: requests.Response) -> Entry:
    headers = response.headers
    max_age = _MAX_AGE.match(headers.get("Cache-Control", ""))
    try:
        private = guard.resolves_privately(guard.host_of(response.url)[0])
    except OSError:
        private = True  # only a proxy knows the name
    return Entry(
        url=without_password(urldefrag(response.url).url),
        content_type=headers.get("Content-Type", ""),
        private=private or "Authorization" in response.request.headers,
        validators={ask: headers[told] for told, ask in _VALIDATORS.items() if told in headers},
        fetched=time.time(),
        lifetime=min(int(max_age[1]), DAY) if max_age else 0,
    )
