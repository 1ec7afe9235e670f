"""A worker process must not outlive the one that started it."""

import os
import threading
import time


def end_with_parent(parent: int) -> None:
    """Exit soon after the process `parent` does, even if that is killed outright."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
