"""A graph of an earlier format. Its tables are read as they are, and its store is made anew."""

import hashlib
import logging
import os
import shutil
from pathlib import Path

from kgbuild.manifest import FORMAT_VERSION
from kgbuild.pipeline.folder import Build


def current_store(build: Build) -> Path:
    """The build's store in today's format.

    That of format 1 gives a bare year as 1 January, and shows private addresses. It stays where it
    is, for the release that made it.
    """
    if build.manifest().format_version == FORMAT_VERSION:
        return build.store
    path = _writable_folder(build) / f"store-{FORMAT_VERSION}"
    if not path.exists():
        _load(build, path)
    return path


def _writable_folder(build: Build) -> Path:
    from platformdirs import user_cache_path

    if os.access(build.path, os.W_OK):
        return build.path
    name = hashlib.sha256(os.fsencode(build.path.resolve())).hexdigest()[:16]
    return user_cache_path("kgbuild") / "stores" / name


def _load(build: Build, path: Path) -> None:
    from filelock import FileLock

    from kgbuild.rdf.store import load_store
    from kgbuild.tables import Tables

    draft = path.with_suffix(".draft")
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            logging.getLogger(__name__).warning("Bringing the graph's store up to date, once.")
            shutil.rmtree(draft, ignore_errors=True)
            with Tables(build.tables) as tables:
                load_store(tables, build.manifest(), draft)
            draft.rename(path)
