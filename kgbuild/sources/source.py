"""What every reader provides: cheap raw items here, to be parsed in a worker elsewhere."""

from collections.abc import Callable, Iterator
from typing import Protocol

from kgbuild.document import Record

Progress = Callable[[str, float | None], None]
"""Is told the stage, and the share of it that is done where that is known."""


class Item(Protocol):
    """One raw page, file, row or piece of a long text. It pickles, and is of bounded size."""

    @property
    def digest(self) -> str:
        """A hash of all that `read` depends on, under which its results are cached."""

    @property
    def size(self) -> int:
        """Roughly its length in characters, by which shards are cut."""

    def read(self) -> Iterator[Record]:
        """Parse it. What cannot be read comes out as `Skipped`."""


class Source(Protocol):
    """One thing that the user named: a dump, a file, a folder or a URL."""

    @property
    def location(self) -> str:
        """An absolute path or a URL, from which the source can be opened again."""

    @property
    def licence(self) -> str:
        """The URL of the text's licence, where it is known."""

    @property
    def attribution(self) -> str:
        """Whom to credit for the text, where that is known."""

    def items(self) -> Iterator[Item]:
        """Stream the items in a fixed order, in bounded memory."""

    def progress(self) -> float:
        """The share of the source that `items` has passed, from 0 to 1."""
