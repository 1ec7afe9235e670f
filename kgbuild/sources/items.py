"""What the items of all readers share."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from kgbuild.document import Record, Skipped

VERSION = "3"
"""Raise it when a reader makes something else of the same bytes, so that caches are renewed."""


def digest_of(*parts: object) -> str:
    """A hash of bytes, and of other values by their `repr`."""
    digest = hashlib.sha256(VERSION.encode())
    for part in parts:
        data = part if isinstance(part, bytes) else ascii(part).encode()
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()[:32]


@dataclass(frozen=True, slots=True)
class Omission:
    """An item that is known to be left out before any worker sees it."""

    skipped: Skipped
    identity: str = ""
    """Tells it from others that are left out for the same reason."""

    @property
    def digest(self) -> str:
        return digest_of(self.skipped, self.identity)

    @property
    def size(self) -> int:
        return 1

    def read(self) -> Iterator[Record]:
        yield self.skipped
