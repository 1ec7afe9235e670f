"""From what the user typed to the source that reads it."""

from pathlib import Path

from kgbuild.errors import SourceError
from kgbuild.sources.dump import Dump
from kgbuild.sources.source import Source


def open_source(
    location: str, *, accept_partial: bool = False, threads: int = 1, mirror: str | None = None
) -> Source:
    """Open a dump."""
    path = Path(location)
    if not path.exists():
        raise SourceError(f"{location} does not exist.")
    dump = Dump(path, accept_partial=accept_partial)
    if dump.site.language != "en":
        raise SourceError(f"{location} is in {dump.site.language}; only English has rules.")
    return dump
