"""A worker process must not outlive the one that started it.

A launcher may stand between the two, as in a virtual environment on Windows, so neither can
take the other for its direct parent or child.
"""

import os
import threading
import time
from contextlib import suppress

import psutil


def end_with_parent(parent: int) -> None:
    """Exit soon after the process `parent` does, even if that is killed outright."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def kill_descendants(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        for descendant in psutil.Process(pid).children(recursive=True):
            descendant.kill()
