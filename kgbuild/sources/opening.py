"""From what the user typed to the source that reads it."""

from collections.abc import Iterator
from pathlib import Path

from kgbuild.document import CONCEPTS, NAMES, USER_IDS, Record
from kgbuild.errors import SourceError
from kgbuild.manifest import GRAPH_MARKER
from kgbuild.sources.files import Folder, Options, open_file
from kgbuild.sources.site import WIKIMEDIA_NAME, named_site
from kgbuild.sources.source import Progress, Source
from kgbuild.sources.urls import is_web


def open_source(
    location: str,
    *,
    accept_partial: bool = False,
    threads: int = 1,
    mirror: str | None = None,
    text_column: str | None = None,
    contact: str | None = None,
    wiki: str | None = None,
    progress: Progress = lambda stage, share: None,
) -> Source:
    """Open a dump, a file, a folder, a URL, or the newest dump of a wiki such as simplewiki.

    `wiki` is the name, or a page's address, of the wiki behind an export that has no siteinfo.
    The network's libraries are imported only for the last two, since they are slow to load.
    """
    options = Options(accept_partial, threads, text_column, _checked_wiki(wiki or ""))
    if is_web(location.strip()):
        from kgbuild.sources.web.typed_url import Address

        return Address(location.strip(), contact, options)
    if not location.strip():
        raise SourceError("A source's name is empty; name a file, a folder, a URL or a wiki.")
    path = Path(location)
    # "build simplewiki -o simplewiki" means the wiki the second time too.
    if WIKIMEDIA_NAME.fullmatch(location) and (not path.exists() or (path / GRAPH_MARKER).exists()):
        from kgbuild.sources.web.wiki import Wiki, newest_dump

        return Wiki(location, newest_dump(location, mirror, contact, progress), threads)
    if path.is_dir():
        return Folder(path, options)
    if path.exists():
        return open_file(path, location, options)
    raise SourceError(
        f"{location} does not exist; name a file, a folder, a URL that starts with http:// or "
        "https://, or a wiki such as simplewiki."
    )


def _checked_wiki(wiki: str) -> str:
    try:
        is_free = named_site(wiki.strip(), "en").wiki not in (USER_IDS, NAMES, CONCEPTS)
    except ValueError:
        is_free = False
    if not is_free:
        raise SourceError(f"--wiki cannot be {wiki}; give a name such as enwiki, or a page's URL.")
    return wiki.strip()


def read_records(source: Source) -> Iterator[Record]:
    """Everything in a source, read in this process."""
    return (record for item in source.items() for record in item.read())
