"""The responses in a web archive."""

from collections.abc import Iterator
from typing import IO, Any, NamedTuple

from kgbuild.document import Skipped
from kgbuild.errors import SourceError
from kgbuild.sources.urls import published_url


class Capture(NamedTuple):
    url: str
    content_type: str
    content: bytes


def captures(stream: IO[bytes], name: str, limit: int) -> Iterator[Capture | Skipped]:
    """One at a time, none of more than `limit` bytes."""
    from warcio.archiveiterator import ArchiveIterator
    from warcio.exceptions import ArchiveLoadFailed

    try:
        for record in ArchiveIterator(stream):
            url = published_url(record.rec_headers.get_header("WARC-Target-URI", ""))
            if url and record.rec_type in ("response", "resource", "conversion"):
                yield _capture(record, url, limit)
    except (ArchiveLoadFailed, AttributeError) as error:  # the latter for a record with no address
        raise SourceError(f"{name} is a damaged web archive; copy or crawl it again.") from error


def _capture(record: Any, url: str, limit: int) -> Capture | Skipped:
    if record.http_headers and record.http_headers.get_statuscode() != "200":
        return Skipped("capture of a redirect or an error")
    content = record.content_stream().read(limit + 1)
    if len(content) > limit:
        return Skipped(f"capture larger than {limit // 2**20} MB", url)
    record.raw_stream.read(limit)
    if getattr(record.raw_stream, "limit", 0):
        return Skipped("capture that is cut short", url)
    headers = record.http_headers or record.rec_headers
    return Capture(url, headers.get_header("Content-Type", ""), content)
