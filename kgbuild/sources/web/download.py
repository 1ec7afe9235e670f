"""One large file, downloaded in as many attempts as it takes and checked before it is used."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from kgbuild.sources.web.client import Client, FetchError, PassingError, chunks, retried
from kgbuild.sources.web.releases import Part


def bytes_held(target: Path) -> int:
    """How much of a file, finished or not, is on the disk."""
    return next((path.stat().st_size for path in (target, _draft(target)) if path.exists()), 0)


def download(client: Client, part: Part, target: Path, progress: Callable[[], None]) -> None:
    """A file has its own name only once its checksum is right."""
    if target.exists():
        return
    draft = _draft(target)
    draft.touch()
    # What an earlier run left may be the damaged piece, so then it is worth starting afresh once.
    for _ in range(2 if draft.stat().st_size else 1):
        while draft.stat().st_size < part.size:
            retried(lambda: _extend(client, part, draft, progress))
        with draft.open("rb") as file:
            checksum = hashlib.file_digest(file, part.algorithm).hexdigest()
        if checksum == part.checksum:
            draft.replace(target)
            return
        draft.write_bytes(b"")
    raise FetchError(f"{part.name} does not match its checksum")


def _draft(target: Path) -> Path:
    return target.with_name(target.name + ".part")


def _extend(client: Client, part: Part, draft: Path, progress: Callable[[], None]) -> None:
    """Only an attempt that gains nothing counts as a failure."""
    held = draft.stat().st_size
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={held}-"} if held else {})
    try:
        with client.request(part.url, headers) as response:
            # A server that knows no ranges sends the whole file.
            unwanted = 0 if response.status_code == 206 else held
            with draft.open("ab") as file:
                for chunk in chunks(response):
                    file.write(chunk[unwanted:][: part.size - file.tell()])
                    unwanted = max(unwanted - len(chunk), 0)
                    file.flush()
                    progress()
                    if file.tell() == part.size:
                        return
        raise PassingError(f"{part.name} is shorter than announced")
    except PassingError:
        if draft.stat().st_size == held:
            raise
