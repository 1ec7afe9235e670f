"""Split a data set by hash, so that errors are read on one half and figures come from the other."""

import hashlib

HALVES = ("tuning", "reporting")


def half(name: str) -> str:
    return HALVES[hashlib.sha256(name.encode()).digest()[0] % 2]
