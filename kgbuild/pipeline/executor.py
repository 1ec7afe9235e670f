"""Where work runs: in this process, in local worker processes or on a Dask cluster."""

import gc
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from kgbuild.errors import GraphError
from kgbuild.lifetime import end_with_parent
from kgbuild.pipeline.cluster import Submit, dask_cluster

if TYPE_CHECKING:  # every worker imports this module, and few need SciPy
    from kgbuild.relations.medoids import Mapper

_TASKS_A_WORKER = 3
"""Enough that no worker waits behind a slow neighbour, few enough to bound memory."""

_ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "BLIS")}

_YOUNG_OBJECTS = 100_000
"""Between two garbage collections. At Python's 700, walking the lexicons takes 6% of a build."""


def available_cores() -> int:
    """The cores that this process may use, which in a container are not all that it sees."""
    import loky

    return int(loky.cpu_count())


@contextmanager
def open_mapper(workers: int, scheduler: str | None = None) -> Iterator["Mapper"]:
    """Something like the builtin `map`, for functions, tasks and results that pickle."""
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1), _collecting_seldom():
        if scheduler:
            with dask_cluster(scheduler) as (submit, slots):
                yield partial(ordered_map, submit, lambda: slots() * _TASKS_A_WORKER)
        elif workers > 1:
            with _processes(workers) as mapper:
                yield mapper
        else:
            yield map


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    before = gc.get_threshold()
    gc.set_threshold(_YOUNG_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def ordered_map(
    submit: Submit, window: Callable[[], int], function: Callable[[Any], Any], tasks: Iterable[Any]
) -> Iterator[Any]:
    """Results in the order of the tasks, of which at most `window()` are held at a time."""
    pending: deque[Future[Any]] = deque()
    for task in tasks:
        pending.append(submit(function, task))
        while pending and (len(pending) >= window() or pending[0].done()):
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


@contextmanager
def _processes(workers: int) -> Iterator["Mapper"]:
    # Unlike multiprocessing, loky does not run the user's script again in each worker.
    import loky

    pool = loky.ProcessPoolExecutor(
        workers, initializer=_follow_parent, initargs=(os.getpid(),), env=_ONE_THREAD
    )

    def mapper(function: Callable[[Any], Any], tasks: Iterable[Any]) -> Iterator[Any]:
        rest = iter(tasks)
        first = list(islice(rest, 2))
        if len(first) < 2:  # not worth starting a process for
            return map(function, first)
        return ordered_map(
            pool.submit, lambda: workers * _TASKS_A_WORKER, function, chain(first, rest)
        )

    try:
        yield mapper
    except BrokenExecutor as error:
        raise GraphError(
            "A worker process died, most likely for lack of memory; "
            "run the build again with fewer --workers and it goes on from here."
        ) from error
    finally:
        pool.shutdown(kill_workers=True)


def _follow_parent(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed outright."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent(parent)
    gc.set_threshold(_YOUNG_OBJECTS)
