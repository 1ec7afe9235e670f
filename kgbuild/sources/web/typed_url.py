"""A URL that the user typed."""

from collections.abc import Iterator
from functools import cached_property

from kgbuild.errors import SourceError
from kgbuild.sources.dump import english_dump, is_dump
from kgbuild.sources.files import Options
from kgbuild.sources.site import wikipedia_at
from kgbuild.sources.source import Item, Source
from kgbuild.sources.urls import published_url, without_password
from kgbuild.sources.web.client import Client, FetchError
from kgbuild.sources.web.fetch import Fetcher


class Address:
    """It is fetched when it is first read. A failure stops the build, so no update loses facts."""

    def __init__(self, url: str, contact: str | None, options: Options) -> None:
        self._url, self._contact, self._options = url, contact, options
        self.location = without_password(url)
        site = wikipedia_at(url)
        self.licence, self.attribution = site.credit if site else ("", "")

    def items(self) -> Iterator[Item]:
        for item in self._file.items():
            if self._file.licence:
                self.licence, self.attribution = self._file.licence, self._file.attribution
            yield item

    def progress(self) -> float:
        return self._file.progress()

    @cached_property
    def _file(self) -> Source:
        try:
            page = Fetcher(Client([self._url], self._contact)).fetch(self._url)
        except FetchError as error:
            raise SourceError(
                f"{published_url(self._url)} cannot be fetched: {error}. Check the address, or "
                "save the page and name the file."
            ) from error
        if is_dump(page.path):
            return english_dump(page.path, wiki=self._options.wiki)
        return page.file(self._options.text_column)
