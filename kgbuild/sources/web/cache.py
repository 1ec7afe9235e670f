"""Fetched pages and the answers of services, on disk in the user's cache folder."""

import hashlib
import json
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO, Any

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


class Cache:
    """Descriptions in JSON, some with a body. Those 30 days old are removed."""

    def __init__(self) -> None:
        self._folder = user_cache_path("kgbuild") / "pages"
        self._folder.mkdir(0o700, parents=True, exist_ok=True)
        for path in self._folder.iterdir():
            with suppress(OSError):
                if path.stat().st_mtime < time.time() - KEPT_SECONDS:
                    path.unlink()

    def body(self, key: str) -> Path:
        return self._folder / hashlib.sha256(ascii(key).encode()).hexdigest()[:32]

    def page(self, key: str) -> Entry | None:
        try:
            os.utime(self.body(key))
            return Entry(**self.answer(key, 0))
        except (OSError, TypeError):
            return None

    def put_page(self, key: str, entry: Entry, write: Callable[[IO[bytes]], object] | None) -> None:
        """With nothing to `write`, the old body stays."""
        if write:
            self._replace(self.body(key), write)
        self.put_answer(key, asdict(entry))

    def answer(self, key: str, since: float) -> Any:
        """None unless it was stored after the time `since`."""
        path = self.body(key).with_suffix(".json")
        try:
            return json.loads(path.read_bytes()) if path.stat().st_mtime > since else None
        except (OSError, ValueError):
            return None

    def put_answer(self, key: str, answer: object) -> None:
        content = json.dumps(answer).encode()
        self._replace(self.body(key).with_suffix(".json"), lambda file: file.write(content))

    def _replace(self, path: Path, write: Callable[[IO[bytes]], object]) -> None:
        descriptor, draft = tempfile.mkstemp(dir=self._folder)
        try:
            with os.fdopen(descriptor, "wb") as file:
                write(file)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
