"""A file's bytes as a stream, whichever way it is compressed."""

import bz2
import gzip
import io
import lzma
import os
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, cast

import indexed_bzip2

from kgbuild.errors import SourceError

SUFFIXES = (".bz2", ".gz", ".xz", ".7z")

DAMAGE = (EOFError, OSError, ValueError, RuntimeError, lzma.LZMAError, zlib.error)
"""What the decompressors raise for a file that is cut short or corrupt."""

_SMALL = 2**20
"""indexed_bzip2 is five times as fast, but reads so far ahead that a cut costs a small file all."""


@dataclass(frozen=True, slots=True)
class Stream:
    bytes: io.BufferedReader
    progress: Callable[[], float]
    """The share of the file that has been read."""


@contextmanager
def decompressed(path: Path, threads: int = 1, *, joined: bool = False) -> Iterator[Stream]:
    """Open a file by its first bytes, not its name. Memory does not grow with its size.

    A 7z archive of several files is refused, unless they may be `joined` end to end.
    """
    with ExitStack() as stack:
        file = stack.enter_context(path.open("rb"))
        size = max(path.stat().st_size, 1)
        magic = file.peek(6)
        stream: Any = file
        is_bzip2 = magic.startswith(b"BZh") and magic[4:6] in (b"1A", b"\x17r")
        if is_bzip2 and size > _SMALL:
            bzip2 = stack.enter_context(indexed_bzip2.open(str(path), parallelization=threads))
            yield Stream(bzip2, lambda: 1 if bzip2.closed else bzip2.tell_compressed() / 8 / size)
            return
        if is_bzip2:
            stream = stack.enter_context(bz2.open(file))
        elif magic.startswith(b"\x1f\x8b"):
            stream = stack.enter_context(gzip.open(file))
        elif magic.startswith(b"\xfd7zXZ"):
            stream = stack.enter_context(lzma.open(file))
        elif magic.startswith(b"7z\xbc\xaf"):
            stream = stack.enter_context(_seven_zip(file, joined))
        yield Stream(stream, lambda: 1 if file.closed else file.tell() / size)


@contextmanager
def _seven_zip(file: IO[bytes], joined: bool) -> Iterator[io.BufferedReader]:
    """py7zr can only push its output, so a thread pushes it through a pipe."""
    import py7zr  # slow to import, and seldom needed

    read_end, write_end = os.pipe()

    def extract() -> None:
        with os.fdopen(write_end, "wb") as pipe, py7zr.SevenZipFile(cast(Any, file)) as archive:
            if not joined and sum(not member.is_directory for member in archive.list()) > 1:
                raise SourceError(f"{file.name} holds several files; unpack it first.")
            archive.extractall(factory=cast(Any, _PipeWriter(pipe)))

    with ThreadPoolExecutor(1) as thread, os.fdopen(read_end, "rb") as pipe:
        extraction = thread.submit(extract)
        yield io.BufferedReader(_CheckedReader(pipe, extraction.exception))


@dataclass(frozen=True, slots=True)
class _PipeWriter:
    """Both py7zr's factory of writers and the one writer that it makes."""

    pipe: IO[bytes]

    def create(self, filename: str) -> "_PipeWriter":
        return self

    def write(self, data: bytes) -> int:
        return self.pipe.write(data)

    def seek(self, offset: int, whence: int = 0) -> int:
        return 0

    def seekable(self) -> bool:
        return False

    def close(self) -> None:
        self.pipe.flush()


class _CheckedReader(io.RawIOBase):
    """Reads a pipe, and at its end raises what stopped the writer."""

    def __init__(self, pipe: io.BufferedReader, failure: Callable[[], object]) -> None:
        self._pipe, self._failure = pipe, failure

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        length = self._pipe.readinto1(buffer)
        if not length and (failure := self._failure()):
            if isinstance(failure, SourceError):
                raise failure
            raise EOFError("the 7z archive is damaged")
        return length
