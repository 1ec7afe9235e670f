"""What a command or a block of code costs. Run benchmarks as `python -m benchmarks.NAME`."""

import os
import platform
import resource
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

_SAMPLE_SECONDS = 0.1


@dataclass(slots=True)
class Cost:
    cpu: float = 0
    """Seconds of user and system time, with those of child processes that have ended."""
    wall: float = 0
    memory: float = 0
    """Peak resident megabytes of all the processes together, sampled ten times a second."""

    def __str__(self) -> str:
        return f"{self.cpu:.1f} CPU s, {self.wall:.1f} s, {self.memory:,.0f} MB"


def run(*command: object) -> Cost:
    """Run a command, whose messages are shown only if it fails."""
    with _measured(resource.RUSAGE_CHILDREN) as cost:
        done = subprocess.run(
            list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        )
    if done.returncode:
        raise SystemExit(f"{' '.join(done.args)} failed:\n{done.stderr}")
    return cost


def kgbuild(*arguments: object) -> Cost:
    return run(sys.executable, "-m", "kgbuild", *arguments)


@contextmanager
def measured() -> Iterator[Cost]:
    """The cost of a block in this process, filled in when the block ends."""
    with _measured(resource.RUSAGE_CHILDREN, resource.RUSAGE_SELF) as cost:
        yield cost


def machine() -> str:
    gigabytes = psutil.virtual_memory().total / 2**30
    return (
        f"{os.cpu_count()} cores, {gigabytes:.0f} GB, {platform.system()} {platform.machine()}, "
        f"Python {platform.python_version()}"
    )


@contextmanager
def _measured(*whose: int) -> Iterator[Cost]:
    cost, ended, me = Cost(), threading.Event(), psutil.Process()
    own = [me] if resource.RUSAGE_SELF in whose else []

    def sample() -> None:
        started = time.thread_time()
        while True:
            with suppress(psutil.Error):
                total = sum(p.memory_info().rss for p in own + me.children(recursive=True))
                cost.memory = max(cost.memory, total / 2**20)
            if ended.wait(_SAMPLE_SECONDS):
                break
        if own:
            cost.cpu -= time.thread_time() - started

    def cpu() -> float:
        return sum(usage.ru_utime + usage.ru_stime for usage in map(resource.getrusage, whose))

    sampler = threading.Thread(target=sample)
    cpu_before, wall_before = cpu(), time.monotonic()
    sampler.start()
    try:
        yield cost
    finally:
        ended.set()
        sampler.join()
        cost.cpu += cpu() - cpu_before
        cost.wall = time.monotonic() - wall_before
