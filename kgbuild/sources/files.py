"""Files and folders of ordinary documents."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

from kgbuild.document import Skipped
from kgbuild.errors import SourceError
from kgbuild.manifest import GRAPH_MARKER
from kgbuild.sources.compression import DAMAGE, decompressed
from kgbuild.sources.dump import english_dump, is_dump
from kgbuild.sources.formats.enterprise import EnterprisePage
from kgbuild.sources.formats.recognition import (
    HEAD_BYTES,
    format_items,
    format_of,
    is_rtf,
    split_name,
)
from kgbuild.sources.items import Omission
from kgbuild.sources.origin import Origin
from kgbuild.sources.source import Item, Source

_DUMP_INDEX = re.compile(r"multistream-index\d*\.txt")


class UnknownFormat(SourceError):
    """In a folder such a file is only counted, since most folders hold some."""


@dataclass(frozen=True, slots=True)
class Options:
    accept_partial: bool = False
    threads: int = 1
    text_column: str | None = None
    wiki: str = ""


def open_file(path: Path, name: str, options: Options) -> Source:
    """`name` is what messages call it."""
    if not path.is_file():
        raise SourceError(f"{name} is not a regular file; save its content to a file first.")
    if is_dump(path):
        return english_dump(
            path, accept_partial=options.accept_partial, threads=options.threads, wiki=options.wiki
        )
    title, _ = split_name(_printable(path.name))
    return File(path, Origin(_printable(name), title), options.text_column)


def refuse_rtf(head: bytes, name: str) -> None:
    if is_rtf(head):
        raise UnknownFormat(f"{name} is RTF, which kgbuild does not read; save it as plain text.")


class File:
    """A file in one of the formats of ordinary documents, perhaps compressed."""

    licence = attribution = ""

    def __init__(
        self,
        path: Path,
        origin: Origin,
        text_column: str | None = None,
        content_type: str = "",
        file_name: str | None = None,
    ) -> None:
        self.location = str(path.resolve())
        self._path, self._origin = path, origin
        self._text_column, self._content_type = text_column, content_type
        self._progress = 0.0
        try:
            with decompressed(path) as stream:
                head = stream.bytes.read(HEAD_BYTES)
        except DAMAGE as error:
            raise self._explained(error) from error
        refuse_rtf(head, origin.name)
        format = format_of(head, path.name if file_name is None else file_name, content_type)
        if format is None or _DUMP_INDEX.search(path.name):
            raise UnknownFormat(
                f"{origin.name} is in no format that kgbuild reads; give a MediaWiki dump, text, "
                "Markdown, HTML, PDF, JSON, CSV or WARC, and unpack archives first."
            )
        self._format = format

    def progress(self) -> float:
        return self._progress

    def items(self) -> Iterator[Item]:
        try:
            with decompressed(self._path) as stream:
                for item in format_items(
                    self._format, stream.bytes, self._origin, self._text_column, self._content_type
                ):
                    if isinstance(item, EnterprisePage) and not self.licence:
                        self.licence, self.attribution = item.site.credit
                    yield item
                    self._progress = min(stream.progress(), 1.0)
        except DAMAGE as error:
            raise self._explained(error) from error
        self._progress = 1.0

    def _explained(self, error: Exception) -> SourceError:
        name = self._origin.name
        if isinstance(error, UnicodeError):
            return SourceError(f"{name} is in an unknown or mixed encoding; save it as UTF-8.")
        if isinstance(error, PermissionError):
            return SourceError(f"{name} may not be read; change its permissions.")
        return SourceError(f"{name} ends early or is damaged; copy it again.")


class Folder:
    """Every file beneath a folder. One that cannot be read is named, and the rest go on."""

    licence = attribution = ""

    def __init__(self, path: Path, options: Options) -> None:
        if (path / GRAPH_MARKER).exists():
            raise SourceError(f"{path} is a graph; name the documents that it was built from.")
        self.location = str(path.resolve())
        self._path, self._options = path, options
        self._progress = 0.0

    def progress(self) -> float:
        return self._progress

    def items(self) -> Iterator[Item]:
        paths = list(_walk(self._path, set()))
        ends = list(accumulate(map(_size, paths)))
        for path, (start, end) in zip(paths, pairwise([0, *ends]), strict=True):
            name = _printable(path.relative_to(self._path).as_posix())
            try:
                file = open_file(path, name, self._options)
                for item in file.items():
                    # Whoever publishes the graph owes a wiki its credit, however it was named.
                    self.licence = self.licence or file.licence
                    self.attribution = self.attribution or file.attribution
                    self._progress = (start + (end - start) * file.progress()) / ends[-1]
                    yield item
            except UnknownFormat:
                yield Omission(Skipped("file in a format that is not read", name))
            except (SourceError, OSError) as error:
                yield Omission(Skipped("unreadable file", _printable(str(error)).rstrip(".")))
        self._progress = 1.0


def _walk(folder: Path, visited: set[Path]) -> Iterator[Path]:
    """Passes over hidden files, graphs, and what a browser saves beside a page."""
    visited.add(folder.resolve())
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        yield folder
        return
    pages = {f"{path.stem}_files" for path in paths if path.suffix.lower() in (".html", ".htm")}
    for path in paths:
        if path.name.startswith((".", "~$", "__MACOSX")) or path.name in pages:
            continue
        if not os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, it never raises
            yield path
        elif path.resolve() not in visited and not os.path.lexists(path / GRAPH_MARKER):
            yield from _walk(path, visited)


def _size(path: Path) -> int:
    try:
        return max(path.stat().st_size, 1)
    except OSError:  # which reading it reports
        return 1


def _printable(name: str) -> str:
    """A file's name need not be valid Unicode."""
    return os.fsencode(name).decode(errors="replace")
