"""From what the user typed to the source that reads it."""

from collections.abc import Callable, Iterator
from pathlib import Path

from kgbuild.document import Record
from kgbuild.errors import SourceError
from kgbuild.sources.files import Folder, open_file
from kgbuild.sources.source import Source


def open_source(
    location: str,
    *,
    accept_partial: bool = False,
    threads: int = 1,
    mirror: str | None = None,
    text_column: str | None = None,
    contact: str | None = None,
    progress: Callable[[str, float | None], None] = lambda stage, share: None,
) -> Source:
    """Open a dump, a file, a folder, a URL, or the newest dump of a wiki such as simplewiki."""
    path = Path(location).expanduser()
    if path.is_dir():
        return Folder(path, accept_partial=accept_partial, text_column=text_column)
    if path.exists():
        return open_file(path, location, accept_partial=accept_partial, text_column=text_column)
    raise SourceError(f"{location} does not exist.")


def read_records(source: Source) -> Iterator[Record]:
    """Everything in a source, read in this process."""
    return (record for item in source.items() for record in item.read())
