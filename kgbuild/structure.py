"""What a page says outside its prose: boxes of fields, lists and tables."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kgbuild.document import Paragraph

INFOBOXES = "infobox"
"""The key space of the kinds of infobox, between which there may be redirects."""


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    """As its editor wrote it: "birth_place", "office2"."""
    lines: tuple[Paragraph, ...]
    """Its value. Each item of a list is a line."""


@dataclass(frozen=True, slots=True)
class Box:
    """An infobox, with the filled fields in their order."""

    kind: str
    """In lower case: "musical artist"."""
    fields: tuple[Field, ...]
    headings: tuple[str, ...] = ()
    """Those above it, outermost first; none in the lead."""
    parts: tuple[Box, ...] = ()
    """The boxes within it."""


@dataclass(frozen=True, slots=True)
class ItemList:
    headings: tuple[str, ...]
    """Those above it, outermost first. A label such as "Former members:" is the last."""
    items: tuple[Paragraph, ...]
    """Those of the outermost level."""


@dataclass(frozen=True, slots=True)
class Table:
    """A cell that spans rows or columns stands in each of them, as the same object.

    Every row has a cell for each column. Lines within a cell are parted by a barrier.
    """

    headings: tuple[str, ...]
    columns: tuple[str, ...]
    rows: tuple[tuple[Paragraph, ...], ...]
    caption: str = ""
    broken_rows: int = 0
    """How many were left out for having more cells than there are columns."""
