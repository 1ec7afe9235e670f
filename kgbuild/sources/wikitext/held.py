"""Templates and tables that are set aside, each leaving a mark that shows where it stood."""

import re
from typing import NamedTuple

MARK = "\x06"
_MARKED = re.compile(rf"{MARK}(\d+){MARK}")


class Template(NamedTuple):
    name: str
    inside: str
    """What stands between its braces, with the templates within it rendered."""


class RawTable(NamedTuple):
    inside: str
    """Its attributes, and then its lines."""


class Held:
    def __init__(self) -> None:
        self._things: dict[str, Template | RawTable] = {}
        self._count = 0

    def hold(self, thing: Template | RawTable) -> str:
        self._count += 1
        self._things[str(self._count)] = thing
        return f"{MARK}{self._count}{MARK}"

    def take(self, text: str) -> list[Template | RawTable]:
        """What the text has marks of. Each thing is given out once."""
        numbers = _MARKED.findall(text) if MARK in text else ()
        return [self._things.pop(number) for number in numbers if number in self._things]


def marks_in(text: str) -> str:
    return "".join(mark[0] for mark in _MARKED.finditer(text))


def without_marks(text: str) -> str:
    return _MARKED.sub("", text).replace(MARK, "") if MARK in text else text
