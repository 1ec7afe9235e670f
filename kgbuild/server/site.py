"""What a running server holds, and how it follows rebuilds."""

import asyncio
import shutil
import weakref
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any
from uuid import uuid4

from kgbuild.pipeline.folder import Build, current_build
from kgbuild.pipeline.upgrade import current_store
from kgbuild.rdf.iris import Iris, checked_base
from kgbuild.rdf.worker import Limits
from kgbuild.server.index import Index
from kgbuild.server.options import Options
from kgbuild.server.pool import Pool, QueryPool

_FILES_KEPT = 200
_MAP_LIMITS, _MAP_QUEUE = Limits(seconds=120), 8


class Edition:
    """One build as it is served. Its files stay until its last request has ended."""

    def __init__(self, build: Build, scratch: Path) -> None:
        self.build = build
        self.manifest = build.manifest()
        self.store = current_store(build)
        self.iris = Iris(checked_base(self.manifest.settings.base_iri))
        self._scratch = Path(mkdtemp(dir=scratch))
        self._files: dict[Hashable, asyncio.Task[Path]] = {}
        weakref.finalize(self, build.hold().close)
        weakref.finalize(self, shutil.rmtree, self._scratch, ignore_errors=True)
        indexer = ThreadPoolExecutor(1)  # queries are answered while the explorer's tables load
        self.index: Future[Index] = indexer.submit(
            Index, build.tables, self.manifest, self.iris.base, self._scratch
        )
        indexer.shutdown(wait=False)

    async def file(self, pool: Pool, write: Callable[..., None], *arguments: Any) -> Path:
        """The file that `write(build, path, *arguments)` makes, once however many ask for it."""

        async def made() -> Path:
            path = self._scratch / uuid4().hex
            try:
                await pool.call(write, self.build, path, *arguments)
            except Exception:
                self._files.pop(key, None)
                raise
            return path

        key = (write, *arguments)
        self._files[key] = task = self._files.pop(key, None) or asyncio.create_task(made())
        oldest = next(iter(self._files))
        if len(self._files) > _FILES_KEPT and self._files[oldest].done():
            self._files.pop(oldest).result().unlink()
        return await asyncio.shield(task)


class Site:
    """For use from one event loop."""

    def __init__(self, folder: Path, options: Options) -> None:
        self.options = options
        self._folder = folder.absolute()
        build = current_build(folder)
        self._scratch = TemporaryDirectory(prefix="kgbuild-", ignore_cleanup_errors=True)
        self._edition = Edition(Build(build.path.absolute()), Path(self._scratch.name))
        self.queries = QueryPool(options)
        self.dumps = Pool(1, Limits(), options.queue)
        self.maps = Pool(1, _MAP_LIMITS, _MAP_QUEUE)
        self.searches: Counter[str] = Counter()
        """How often each entity's map has been asked for since the server started."""

    @property
    def base(self) -> str:
        return self._edition.iris.base

    def edition(self) -> Edition:
        build = current_build(self._folder)
        if build != self._edition.build:
            self._edition = Edition(build, Path(self._scratch.name))
        return self._edition

    def close(self) -> None:
        for pool in (self.queries, self.dumps, self.maps):
            pool.close()
        self._scratch.cleanup()
