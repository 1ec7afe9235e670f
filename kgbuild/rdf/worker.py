"""A process that runs what might kill ours.

Oxigraph has no time or memory limit, and deep nesting overflows its stack. So queries run in a
worker, whose death becomes an error. Calls and results travel as pickles through its pipes.
"""

import copy
import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from kgbuild.errors import KgbuildError, QueryError
from kgbuild.lifetime import end_with_parent, kill_descendants

T = TypeVar("T")


class TooSlow(QueryError):
    """A call ran past its deadline."""


class TooLarge(QueryError):
    """A call needed too much memory, or its result is too large."""


@dataclass(frozen=True, slots=True)
class Limits:
    seconds: float | None = None
    megabytes: int = 4096


class Worker:
    """Starts on the first call and again after it dies. Calls from several threads take turns."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = threading.Lock()

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Run a module-level function in the worker."""
        with self._turn:
            process = self._running()
            assert process.stdin and process.stdout
            started = time.monotonic()
            try:
                pickle.dump((self.limits.seconds, function, arguments), process.stdin)
                process.stdin.flush()
                result, error = pickle.load(process.stdout)
            except (EOFError, BrokenPipeError, pickle.UnpicklingError):
                status = process.wait()
                raise self._cause(status, time.monotonic() - started) from None
            except BaseException:
                self.close()  # or the next call would get this one's result
                raise
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def kill(self) -> None:
        """End a call that another thread is waiting for."""
        if process := self._process:
            _kill(process)

    def close(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(BrokenPipeError), process:
                _kill(process)

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            self.close()
            program = f"from {__name__} import work; work({os.getpid()}, {self.limits.megabytes})"
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", program],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is for the parent to handle
                # Each idle thread of a numeric library would count against the memory limit.
                env=os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
            )
        return self._process

    def _cause(self, status: int, elapsed: float) -> QueryError:
        if self.limits.seconds and elapsed >= self.limits.seconds:
            return TooSlow(f"Stopped at the time limit of {self.limits.seconds:g} s; ask for less.")
        fatal_signal = status - 128 if status > 128 else -status  # a shell script adds 128
        if fatal_signal == signal.SIGABRT:  # what Rust does when it cannot allocate
            return _out_of_memory(self.limits.megabytes)
        if fatal_signal == signal.SIGSEGV:
            return QueryError("The query is nested too deeply for the store; flatten it.")
        return TooLarge(f"The store's process died with status {status}; ask for less.")


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if process.poll() is None:  # or its number may be another's by now
        kill_descendants(process.pid)
        process.kill()


def work(parent: int, megabytes: int) -> None:
    """The worker's side: answer calls until the parent goes."""
    _cap_memory(megabytes)
    end_with_parent(parent)
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library that prints must not corrupt the results
    while True:
        seconds, function, arguments = pickle.load(sys.stdin.buffer)
        if seconds:
            faulthandler.dump_traceback_later(seconds, exit=True)  # fires even inside native code
        outcome: tuple[Any, Exception | None]
        try:
            outcome = function(*arguments), None
        except MemoryError:
            outcome = None, _out_of_memory(megabytes)
        except (KgbuildError, OSError) as error:
            # Its traceback would hold stores open while the parent removes their folders.
            outcome = None, copy.copy(error)
        except Exception:
            outcome = None, RuntimeError(traceback.format_exc())
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(outcome, results)
        results.flush()
        del outcome


def _cap_memory(megabytes: int) -> None:
    if sys.platform == "linux":  # other systems accept no such limit, or do not enforce it
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # a tighter limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)


def _out_of_memory(megabytes: int) -> TooLarge:
    return TooLarge(f"Stopped at the memory limit of {megabytes} MB; ask for less.")
