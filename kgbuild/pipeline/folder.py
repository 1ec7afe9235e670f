"""The layout of a graph folder, and how a reader finds its current build."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from kgbuild.errors import GraphError, check_encodable, damaged
from kgbuild.manifest import Manifest

CURRENT = "CURRENT"
"""The file that names the current build. Replacing it is the one atomic step of a rebuild."""

_ESSENTIAL_TABLES = ("documents", "entities", "relations", "facts", "evidence")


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
            raise damaged(self.manifest_path) from error

    def check(self) -> None:
        """A missing table would read as an empty one, as those of a later format must."""
        self.manifest()
        for name in _ESSENTIAL_TABLES:
            if not (path := self.tables / f"{name}.parquet").is_file():
                raise damaged(path)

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
    check_encodable(folder.absolute())
    try:
        name = (folder / CURRENT).read_text(encoding="utf-8", errors="replace").strip()
    except (FileNotFoundError, NotADirectoryError):
        raise GraphError(
            f"{folder} holds no graph; make one with: kgbuild build SOURCE -o {folder}"
        ) from None
    if not re.fullmatch(r"\d+-\w+", name):
        finished = sorted(path.parent.name for path in folder.glob("builds/*/manifest.json"))
        mend = f"write the name of a build into it ({', '.join(finished)}), or " if finished else ""
        raise GraphError(f"{folder / CURRENT} names no build; {mend}delete it and build again.")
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
