"""The layout of a graph folder, and how a reader finds its current build."""

from dataclasses import dataclass
from pathlib import Path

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
        return Manifest.load(self.manifest_path)


def current_build(folder: Path) -> Build:
    try:
        name = (folder / CURRENT).read_text(encoding="utf-8").strip()
    except (FileNotFoundError, NotADirectoryError):
        raise GraphError(
            f"{folder} holds no graph; make one with: kgbuild build SOURCE -o {folder}"
        ) from None
    return Build(folder / "builds" / name)
