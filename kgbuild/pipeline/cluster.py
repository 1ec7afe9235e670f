"""A Dask cluster as a place to run tasks. Its workers need kgbuild, but none of the files."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from kgbuild.errors import GraphError
from kgbuild.pipeline.code_version import reading_version

if TYPE_CHECKING:
    from distributed import Client

Submit = Callable[[Callable[[Any], Any], Any], "Future[Any]"]

CONNECT_SECONDS = 10
WORKER_SECONDS = 60

_ONE_AT_A_TIME = threading.Lock()


@contextmanager
def dask_cluster(address: str) -> Iterator[tuple[Submit, Callable[[], int]]]:
    """How to submit a task, and how many workers there are at the moment."""
    with _connect(address) as client:
        from distributed import KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm.core import CommClosedError

        def submit(function: Callable[[Any], Any], task: Any) -> Any:
            # Within a partial, Dask does not search the task for keys and futures of its own.
            return client.submit(partial(_run, function, task), pure=False)

        _check_workers(client, address)
        try:
            yield submit, lambda: max(1, len(client.nthreads()))
        except KilledWorker as error:
            raise GraphError(
                "One task killed several Dask workers, most likely for lack of memory; "
                "give them more and run the build again."
            ) from error
        except (CancelledError, CommClosedError, ClosedClientError) as error:
            raise GraphError(
                f"The scheduler at {address} has gone; start it again, "
                "and the same command goes on from here."
            ) from error


def _run(function: Callable[[Any], Any], task: Any) -> Any:
    """A worker's threads would share one parser, which is not made for that."""
    with _ONE_AT_A_TIME:
        return function(task)


def _connect(address: str) -> "Client":
    try:
        from distributed import Client
    except ImportError:
        raise GraphError(
            'A scheduler needs Dask; install it from the checkout with: pip install ".[cluster]"'
        ) from None
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise GraphError(
            f"No Dask scheduler answers at {address}; start one with: dask scheduler"
        ) from error


def _check_workers(client: "Client", address: str) -> None:
    """What a worker of another version read would be cached as this version's."""
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise GraphError(
            f"The scheduler at {address} has no worker; start one with: dask worker {address}"
        ) from None
    for worker, theirs in client.run(_version_there, on_error="return").items():
        if theirs != reading_version():
            raise GraphError(f"The Dask worker {worker} lacks this kgbuild; install it there.")


def _version_there() -> str:
    return reading_version()
