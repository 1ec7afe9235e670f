"""Where a server listens, and its limits."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Options:
    host: str = "127.0.0.1"
    port: int = 7878
    timeout: float = 30
    """Seconds that a query may run."""
    memory: int = 1024
    """Megabytes that a query may use."""
    max_result: int = 64
    """Megabytes in a result."""
    max_request: int = 1024
    """Kilobytes in a request's URL, and in its body."""
    workers: int = 4
    """Queries that run at once."""
    queue: int = 64
    """Queries that may wait for a worker."""
    private: bool = False
    """Show the sentences from the user's own files to every client."""
