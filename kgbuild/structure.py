"""What a page says outside its prose: fields, lists and tables."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kgbuild.document import Paragraph


@dataclass(frozen=True, slots=True)
class Field:
    """One row of an infobox."""

    name: str
    values: tuple[Paragraph, ...]
    infobox: str = ""
    """The kind of its infobox, such as "musical artist"."""


@dataclass(frozen=True, slots=True)
class ItemList:
    headings: tuple[str, ...]
    """Those above it, outermost first."""
    items: tuple[Paragraph, ...]


@dataclass(frozen=True, slots=True)
class Table:
    """A cell that spans rows or columns stands in each of them."""

    headings: tuple[str, ...]
    columns: tuple[str, ...]
    rows: tuple[tuple[Paragraph, ...], ...]
    caption: str = ""
