"""The writer's side of a graph folder: claiming it, and making a finished build current."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from kgbuild.errors import GraphError, check_encodable
from kgbuild.manifest import GRAPH_MARKER
from kgbuild.pipeline.disk import flush, replace_file
from kgbuild.pipeline.folder import CURRENT, Build, current_build

OVERRIDES = "overrides.toml"

_HARMLESS = frozenset({OVERRIDES, ".DS_Store", ".gitkeep", "lost+found"})
"""What a folder may hold and still count as empty."""


@dataclass(frozen=True, slots=True)
class Workspace:
    folder: Path
    previous: Build | None
    """The build that was current when the folder was claimed."""

    @property
    def cache(self) -> Path:
        return self.folder / "cache"

    @property
    def overrides(self) -> Path:
        return self.folder / OVERRIDES

    def draft(self, fingerprint: str) -> Build:
        """Where the next build goes. An interrupted one with this fingerprint is still there."""
        number = _number(self.previous.path) + 1 if self.previous else 1
        draft = Build(self.folder / "builds" / f"{number}-{fingerprint}")
        for path in self._builds():
            if _number(path) >= number and path != draft.path:
                shutil.rmtree(path)
        draft.tables.mkdir(parents=True, exist_ok=True)
        return draft

    def publish(self, build: Build) -> None:
        for path in (*build.path.rglob("*"), build.path, build.path.parent):
            flush(path)
        replace_file(self.folder / CURRENT, f"{build.path.name}\n".encode(), durable=True)

    def remove_old_builds(self) -> None:
        """The previous one stays, for a reader that has found it and does not hold it yet."""
        recent = (current_build(self.folder), self.previous)
        for build in map(Build, self._builds()):
            if build not in recent and not build.is_held():
                shutil.rmtree(build.path, ignore_errors=True)

    def _builds(self) -> list[Path]:
        return sorted(self.folder.glob("builds/[0-9]*-*"))


@contextmanager
def claim(folder: Path) -> Iterator[Workspace]:
    """Be the folder's only writer. The system frees the lock if the process is killed."""
    check_output(folder)
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / GRAPH_MARKER).exists():
        (folder / GRAPH_MARKER).write_text("This folder is a graph that kgbuild maintains.\n")
    lock = FileLock(folder / "build.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise GraphError(
            f"Another build is writing to {folder}; wait for it to end, or choose another folder."
        ) from None
    try:
        yield Workspace(folder, current_build(folder) if (folder / CURRENT).exists() else None)
    finally:
        lock.release()


def check_output(folder: Path) -> None:
    check_encodable(folder)
    if not folder.exists() or (folder / GRAPH_MARKER).is_file():
        return
    if not folder.is_dir():
        raise GraphError(f"{folder} is a file; a graph needs a new or empty folder.")
    if any(path.name not in _HARMLESS for path in folder.iterdir()):
        raise GraphError(f"{folder} holds other files and no graph; choose a new or empty folder.")


def _number(build: Path) -> int:
    return int(build.name.partition("-")[0])
