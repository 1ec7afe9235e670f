"""The first pages that a search finds, as a source."""

import os
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from kgbuild.document import Skipped
from kgbuild.errors import SourceError
from kgbuild.sources.dump import Dump, is_dump, require_english
from kgbuild.sources.items import Omission
from kgbuild.sources.site import wikipedia
from kgbuild.sources.source import Item, Source
from kgbuild.sources.urls import is_web, published_url, without_password
from kgbuild.sources.web.client import Client, FetchError
from kgbuild.sources.web.fetch import DAY, Fetcher, Page
from kgbuild.sources.web.pacing import BRAVE_FREE_PLAN, wikimedia_rate
from kgbuild.sources.web.providers import BRAVE, PROVIDERS, Query, result_pages

_THREADS = 8
_TITLES_A_CALL = 50
_MOST_RESULT_PAGES = 100
_ADVICE = {
    ("searxng", 403): "add json to search.formats in the instance's settings.yml",
    ("searxng", 429): "its limiter allows four requests an hour, so wait, or turn that off",
    ("brave", 401): "check BRAVE_API_KEY",
    ("brave", 422): "check BRAVE_API_KEY and the language",
    ("wikipedia", 403): "give your address with --contact",
    ("wikipedia", 429): "wait a minute, and give your address with --contact",
}


def search(
    words: str,
    provider: str = "wikipedia",
    *,
    pages: int = 200,
    language: str = "en",
    sites: Sequence[str] = (),
    endpoint: str | None = None,
    key: str | None = None,
    contact: str | None = None,
    allow_private: bool = False,
) -> Source:
    """Search now; the pages are fetched as the source is read, and those that fail are named.

    A result is fetched from a private network only if `sites` names its host or `allow_private`
    is set. Brave's key defaults to the variable BRAVE_API_KEY.
    """
    key = (key or os.environ.get("BRAVE_API_KEY", "")).strip()
    sites = [re.sub(r"^\w+://|/$", "", site.strip().lower()) for site in sites]
    endpoint = _endpoint(provider, endpoint, language, key)
    if sites and provider == "wikipedia":
        raise SourceError("Wikipedia's search finds no other sites; search with searxng or brave.")
    filters = " OR ".join(f"site:{site}" for site in sites)
    try:
        rates = {"wikipedia": wikimedia_rate(contact), "brave": BRAVE_FREE_PLAN}
        client = Client([endpoint], contact, rate=rates.get(provider))
        query = Query(f"{words} {filters}".strip(), language, pages, endpoint, key, client)
        found, notes = _first_results(provider, query, sites)
        if provider == "wikipedia":
            return _Articles(query, found, notes, Fetcher(client, lifetime=DAY))
        crawler = Client([f"http://{site}" for site in sites], contact, allow_private=allow_private)
    except FetchError as error:
        advice = _ADVICE.get((provider, error.status), "check the address, or try again later")
        where = published_url(endpoint)
        raise SourceError(f"The search at {where} failed: {error}; {advice}.") from error
    return _Results(query, found, notes, Fetcher(crawler, f"search {sites} {allow_private}", DAY))


def _endpoint(provider: str, given: str | None, language: str, key: str) -> str:
    if provider not in PROVIDERS:
        raise SourceError(f"There is no search {provider!r}; choose {', '.join(PROVIDERS)}.")
    if given and not is_web(given):
        raise SourceError(f"The search's address {given} must start with http:// or https://.")
    if provider == "wikipedia":
        site = wikipedia(language.lower().partition("-")[0])
        require_english(site, f"The Wikipedia {site.wiki}")
        return given or site.pages_url.replace("/wiki/", "/w/api.php")
    if provider == "brave":
        if not key:
            raise SourceError("Brave's search needs a key; set the variable BRAVE_API_KEY.")
        return given or BRAVE
    if not given:
        raise SourceError("SearXNG has no default instance; give the address of yours.")
    return given.rstrip("/").removesuffix("/search") + "/search"


def _first_results(
    provider: str, query: Query, sites: Sequence[str]
) -> tuple[list[str], list[Skipped]]:
    """A search that fails midway keeps what it found, and says so."""
    seen: set[str] = set()
    found: list[str] = []
    try:
        for _, page in zip(range(_MOST_RESULT_PAGES), result_pages(provider, query), strict=False):
            hits = dict.fromkeys(hit.partition("#")[0] for hit in page)
            new = [hit for hit in hits if hit not in seen]
            seen.update(new)
            found += [hit for hit in new if not sites or any(_is_on(s, hit) for s in sites)]
            if not new or len(found) >= query.wanted:
                break
    except FetchError as error:
        if not found:
            raise
        return found, [Skipped("rest of the search results", f"after {len(found)}: {error}")]
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise FetchError(f"its answer is not that of {provider}") from error
    return found[: query.wanted], []


def _is_on(site: str, url: str) -> bool:
    """Engines take a site filter as a hint, so their results are checked.

    >>> [_is_on("nasa.gov", f"https://{host}/a") for host in ("www.nasa.gov", "notnasa.gov")]
    [True, False]
    """
    (name, _, folder), parts = site.partition("/"), urlsplit(url.lower())
    hosts = (f".{parts.hostname}", f".{parts.netloc}")
    return any(h.endswith(f".{name}") for h in hosts) and parts.path[1:].startswith(folder)


class _Results:
    """Pages of the web, fetched several at a time and read in the order found."""

    licence = attribution = ""

    def __init__(self, query: Query, found: list[str], notes: list[Skipped], fetcher: Fetcher):
        self.location = without_password(query.url(q=query.words))
        self._query, self._found, self._notes, self._fetcher = query, found, notes, fetcher
        self._done = 0

    def progress(self) -> float:
        return self._done / len(self._found) if self._found else 1.0

    def items(self) -> Iterator[Item]:
        self._done = 0
        yield from self._pages()
        yield from map(Omission, self._notes)

    def _pages(self) -> Iterator[Item]:
        threads = ThreadPoolExecutor(_THREADS)
        try:
            fetches = [threads.submit(self._fetcher.fetch, url) for url in self._found]
            for url, fetch in zip(self._found, fetches, strict=True):
                self._done += 1
                try:
                    yield from fetch.result().file(is_indexed=True).items()
                except FetchError as error:
                    yield Omission(Skipped("page that cannot be fetched", f"{url}: {error}"))
                except SourceError:
                    yield Omission(Skipped("page that cannot be read", url))
        finally:
            threads.shutdown(wait=False, cancel_futures=True)


class _Articles(_Results):
    """The API exports articles as a dump, so they come with their links and categories."""

    def _pages(self) -> Iterator[Item]:
        for start in range(0, len(self._found), _TITLES_A_CALL):
            titles = self._found[start : start + _TITLES_A_CALL]
            self._done += len(titles)
            try:
                dump = Dump(self._export(titles).path, accept_partial=True)
            except FetchError as error:
                for title in titles:
                    yield Omission(Skipped("page that cannot be fetched", f"{title}: {error}"))
            else:
                self.licence, self.attribution = dump.licence, dump.attribution
                yield from dump.items()

    def _export(self, titles: list[str]) -> Page:
        url = self._query.url(action="query", export=1, exportnowrap=1, titles="|".join(titles))
        page = self._fetcher.fetch(url, is_api=True)
        if not is_dump(page.path):
            page.path.unlink()
            raise FetchError("the wiki exports no pages")
        return page
