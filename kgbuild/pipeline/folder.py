"""The layout of a graph folder, and how a reader finds its current build."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from kgbuild.errors import GraphError
from kgbuild.manifest import Manifest

CURRENT = "CURRENT"
"""The file that names the current build. Replacing it is the one atomic step of a rebuild."""


@dataclass(frozen=True, slots=True)
class Build:
    """One build's files, which never change once it is current."""

    path: Path

    @property
    def tables(self) -> Path:
        return self.path / "tables"

    @property
    def store(self) -> Path:
        return self.path / "store"

    @property
    def manifest_path(self) -> Path:
        return self.path / "manifest.json"

    def manifest(self) -> Manifest:
        try:
            return Manifest.load(self.manifest_path)
        except (FileNotFoundError, ValueError) as error:
            raise GraphError(
                f"{self.manifest_path} is missing or damaged; restore it, or delete "
                f"{self.path.parent.with_name(CURRENT)} and build again."
            ) from error

    def hold(self) -> BinaryIO:
        """Keep rebuilds from removing this build, until the returned file is closed."""
        file = self.manifest_path.open("rb")
        _lock(file, shared=True)
        return file

    def is_held(self) -> bool:
        if not self.manifest_path.exists():
            return False
        with self.manifest_path.open("rb") as file:
            return not _lock(file, shared=False)


def current_build(folder: Path) -> Build:
    try:
        name = (folder / CURRENT).read_text(encoding="utf-8").strip()
    except (FileNotFoundError, NotADirectoryError):
        raise GraphError(
            f"{folder} holds no graph; make one with: kgbuild build SOURCE -o {folder}"
        ) from None
    return Build(folder / "builds" / name)


def _lock(file: BinaryIO, *, shared: bool) -> bool:
    """False if a reader is in the way. Without such locks, the last two builds are still kept."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_SH if shared else fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
    return True
