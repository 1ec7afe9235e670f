"""Worker processes behind a bounded queue."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import LifoQueue
from typing import Any, TypeVar

from kgbuild.errors import QueryError
from kgbuild.rdf.worker import Limits, TooSlow, Worker
from kgbuild.server.options import Options

T = TypeVar("T")

EXPRESS_SECONDS = 0.25


class Busy(QueryError):
    """The queue is full."""


class Pool:
    """For use from one event loop."""

    def __init__(self, size: int, limits: Limits, queue: int) -> None:
        self._workers = [Worker(limits) for _ in range(size)]
        self._idle: LifoQueue[Worker] = LifoQueue()  # the last one used has the warmest caches
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(size)
        self._queue = queue
        self._calls = 0

    @property
    def is_busy(self) -> bool:
        return self._calls >= len(self._workers)

    async def call(self, function: Callable[..., T], *arguments: Any) -> T:
        if self._calls >= len(self._workers) + self._queue:
            raise Busy(f"The queue is at its limit of {self._queue} requests; try again shortly.")
        self._calls += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(self._call, function, arguments))
        finally:
            self._calls -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.kill()

    def _call(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        worker = self._idle.get()
        try:
            return worker.call(function, *arguments)
        finally:
            self._idle.put(worker)


class QueryPool:
    """While slow queries hold every worker, quick ones still pass through an express lane."""

    def __init__(self, options: Options) -> None:
        self._main = Pool(options.workers, Limits(options.timeout, options.memory), options.queue)
        brief = Limits(min(EXPRESS_SECONDS, options.timeout), options.memory)
        self._express = Pool(1, brief, options.queue)

    async def call(self, function: Callable[..., T], *arguments: Any) -> T:
        if self._main.is_busy:
            with suppress(TooSlow, Busy):
                return await self._express.call(function, *arguments)
        return await self._main.call(function, *arguments)

    def close(self) -> None:
        self._main.close()
        self._express.close()
