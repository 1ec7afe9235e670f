"""A URL that the user typed."""

from collections.abc import Iterator
from functools import cached_property

from kgbuild.errors import SourceError
from kgbuild.sources.dump import english_dump, is_dump
from kgbuild.sources.origin import published_url
from kgbuild.sources.site import wikipedia_at
from kgbuild.sources.source import Item, Source
from kgbuild.sources.web.client import Client, FetchError
from kgbuild.sources.web.fetch import Fetcher


class Address:
    """It is fetched when it is first read. A failure stops the build, so no update loses facts."""

    def __init__(self, url: str, contact: str | None, text_column: str | None) -> None:
        self._url, self._contact, self._text_column = url, contact, text_column
        self.location = published_url(url)
        site = wikipedia_at(url)
        self.licence, self.attribution = site.credit if site else ("", "")

    def items(self) -> Iterator[Item]:
        if self._file.licence:
            self.licence, self.attribution = self._file.licence, self._file.attribution
        return self._file.items()

    def progress(self) -> float:
        return self._file.progress()

    @cached_property
    def _file(self) -> Source:
        try:
            page = Fetcher(Client([self._url], self._contact)).fetch(self._url)
        except FetchError as error:
            raise SourceError(
                f"{self.location} cannot be fetched: {error}. Check the address, or save the page "
                "and name the file."
            ) from error
        return english_dump(page.path) if is_dump(page.path) else page.file(self._text_column)
