"""Keeping to the number of requests that a service allows."""

import threading
import time
from collections import defaultdict, deque
from typing import NamedTuple


class Rate(NamedTuple):
    requests: int
    seconds: float


BRAVE_FREE_PLAN = Rate(1, 1.1)

_TURNS: defaultdict[tuple[object, Rate], deque[float]] = defaultdict(deque)
"""When the latest requests to each service may start, whichever client or thread makes them."""
_BOOKING = threading.Lock()


def wikimedia_rate(contact: str | None) -> Rate:
    return Rate(200 if contact else 10, 61)


def book_turn(service: object, rate: Rate) -> float:
    """The seconds to wait before the next request."""
    with _BOOKING:
        turns, now = _TURNS[service, rate], time.monotonic()
        turn = max(now, turns.popleft() + rate.seconds) if len(turns) >= rate.requests else now
        turns.append(turn)
    return turn - now
