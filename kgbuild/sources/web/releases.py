"""The complete dumps of a wiki, in either of Wikimedia's layouts."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from urllib.parse import quote

from kgbuild.sources.web.client import Client, FetchError, retried

_JOBS = (
    "articlesdumprecombine",
    "articlesdump",
    "articlesmultistreamdumprecombine",
    "articlesmultistreamdump",
)
_DATE = re.compile(r"""href=["'](?:[^"']*/)?(\d{8}|\d{4}-\d\d-\d\d)/?["']""")
_SUM = re.compile(r"^([0-9a-f]{64}) +\*?(\S+\.bz2)\s*$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    url: str
    size: int
    algorithm: str
    checksum: str

    @property
    def is_table(self) -> bool:
        return ".sql" in self.name


@dataclass(frozen=True, slots=True)
class Release:
    date: str
    """As YYYYMMDD."""
    parts: tuple[Part, ...]
    """The pages, and after them the table of Wikidata ids if the layout has it."""


def releases(client: Client, server: str, wiki: str) -> Iterator[Release | FetchError]:
    """Newest first, among the failures met on the way: one layout may fail and the other serve.

    Of two on one day the older layout's comes first, which holds only articles and is smaller.
    """
    candidates = []
    for folder, parts_in in (
        (f"{server}/{wiki}/", _listed_parts),
        (f"{server}/other/mediawiki_content_current/{wiki}/", _sharded_parts),
    ):
        try:
            dates = set(_DATE.findall(_text(client, folder)))
        except FetchError as error:
            yield error
        else:
            candidates += [(date.replace("-", ""), f"{folder}{date}/", parts_in) for date in dates]
    for date, folder, parts_in in sorted(candidates, key=lambda found: found[0], reverse=True):
        try:
            parts = sorted(parts_in(client, folder), key=lambda p: (p.is_table, page_order(p.name)))
        except FetchError as error:
            yield error
        else:
            if parts:
                yield Release(date, tuple(parts))


def page_order(name: str) -> list[int]:
    """
    >>> sorted(["w-p10p19.bz2", "w-p2p9.bz2"], key=page_order)
    ['w-p2p9.bz2', 'w-p10p19.bz2']
    """
    return [int(number) for number in re.findall(r"\d+", name)]


def _listed_parts(client: Client, folder: str) -> list[Part]:
    try:
        jobs = json.loads(_text(client, folder + "dumpstatus.json"))["jobs"]
        done = {name: job for name, job in jobs.items() if job.get("status") == "done"}
        pages = next(done[name] for name in _JOBS if name in done)
        files = pages["files"] | done.get("pagepropstable", {}).get("files", {})
        return [
            Part(PurePosixPath(name).name, folder + quote(name), int(f["size"]), "sha1", f["sha1"])
            for name, f in files.items()
            if ".xml" in name or ".sql" in name
        ]
    except (ValueError, KeyError, TypeError, AttributeError, StopIteration):
        return []  # it is still being written


def _sharded_parts(client: Client, folder: str) -> Iterator[Part]:
    """The list of checksums appears only when all shards are there."""
    folder += "xml/bzip2/"
    for checksum, path in _SUM.findall(_text(client, folder + "SHA256SUMS")):
        name = PurePosixPath(path).name
        url = folder + quote(name)
        yield Part(name, url, retried(partial(_size, client, url)), "sha256", checksum)


def _size(client: Client, url: str) -> int:
    with client.request(url, {"Accept-Encoding": "identity"}, "HEAD") as response:
        if not (size := response.headers.get("Content-Length", "")).isdecimal():
            raise FetchError("the server does not say how large the dump is")
        return int(size)


def _text(client: Client, url: str) -> str:
    """Empty where the server has no such thing."""
    try:
        return client.read(url).decode(errors="replace")
    except FetchError as error:
        if error.status in (404, 410):
            return ""
        raise
