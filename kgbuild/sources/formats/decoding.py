"""Bytes as text, in the encodings in which editors and spreadsheets save English."""

import io
from typing import IO

import ftfy
from charset_normalizer import from_bytes

_HEAD_BYTES = 2**20
_WINDOWS = "sloppy-windows-1252"
"""As browsers read it. ftfy registers it, and mends whatever UTF-8 is read in it."""


def decoded(stream: IO[bytes], declared: str | None = None, head_bytes: int = 0) -> IO[str]:
    """The bytes outrank what a page has `declared`, since that is often wrong."""
    buffered = io.BufferedReader(stream, head_bytes or _HEAD_BYTES)  # type: ignore[type-var]
    head = buffered.peek()
    while not head_bytes and len(head) > _HEAD_BYTES // 2 and not head[-2:].isascii():
        head = head[:-2]  # it may end within a character
    allowed = ["utf_8", "utf_16", *([declared] if declared not in (None, "cp1252") else [])]
    match = from_bytes(head, cp_isolation=allowed, threshold=10, preemptive_behaviour=False).best()
    return io.TextIOWrapper(buffered, match.encoding) if match else _Mended(buffered, _WINDOWS)


class _Mended(io.TextIOWrapper):
    def read(self, size: int | None = -1) -> str:
        return ftfy.fix_encoding(super().read(size))

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return ftfy.fix_encoding(super().readline(size))
