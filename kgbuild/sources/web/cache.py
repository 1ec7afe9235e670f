"""Fetched pages on disk, in the user's cache folder."""

import hashlib
import json
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO

from platformdirs import user_cache_path

KEPT_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Entry:
    url: str
    """Where the redirects ended."""
    content_type: str
    private: bool
    """From a private network, or from behind a password."""
    validators: dict[str, str]
    """The headers with which to ask whether it has changed."""
    fetched: float
    lifetime: float
    """Seconds for which the server lets it be used without asking."""


class PageCache:
    """An entry is a body and a description of it. Those unused for 30 days are removed."""

    def __init__(self) -> None:
        self._folder = user_cache_path("kgbuild") / "pages"
        self._folder.mkdir(0o700, parents=True, exist_ok=True)
        for path in self._folder.iterdir():
            with suppress(OSError):
                if path.stat().st_mtime < time.time() - KEPT_SECONDS:
                    path.unlink()

    def body(self, key: str) -> Path:
        return self._folder / hashlib.sha256(ascii(key).encode()).hexdigest()[:32]

    def get(self, key: str) -> Entry | None:
        try:
            os.utime(self.body(key))
            return Entry(**json.loads(self.body(key).with_suffix(".json").read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def put(self, key: str, entry: Entry, write_body: Callable[[IO[bytes]], object] | None) -> None:
        """With no `write_body`, the old body stays."""
        if write_body:
            self._replace(self.body(key), write_body)
        description = json.dumps(asdict(entry)).encode()
        self._replace(self.body(key).with_suffix(".json"), lambda file: file.write(description))

    def _replace(self, path: Path, write: Callable[[IO[bytes]], object]) -> None:
        descriptor, draft = tempfile.mkstemp(dir=self._folder)
        try:
            with os.fdopen(descriptor, "wb") as file:
                write(file)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
