"""A table's rows, and how each is shown as evidence."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from kgbuild.document import BARRIER, Paragraph
from kgbuild.extraction.structure.labels import Label
from kgbuild.structure import Table

_LONGEST_CELL = 150
_LONGEST_DIVIDER = 60


class Row(NamedTuple):
    cells: tuple[Paragraph, ...]
    columns: Sequence[Label]
    divider: str
    """The text of the last row above that spans the table: "Former members"."""

    def having(self, phrases: Collection[str]) -> list[int]:
        return [number for number, label in enumerate(self.columns) if label.phrase in phrases]

    def text(self, number: int) -> str:
        return self.cells[number].text[:_LONGEST_CELL].replace(f"{BARRIER} ", ", ")

    def shown(self, *numbers: int) -> str:
        """Some of its cells, each after its header: "Title: Emma; Author: Jane Austen"."""
        filled = ((self.columns[number], self.text(number)) for number in numbers)
        pairs = (f"{label.shown}: {text}" for label, text in filled if text)
        return "; ".join(filter(None, (self.divider, *pairs)))


def rows(table: Table, columns: Sequence[Label]) -> Iterator[Row]:
    divider = ""
    for cells in table.rows:
        if len(cells) < 2 or not cells[0] is cells[1] is cells[-1]:
            yield Row(cells, columns, divider)
        elif len(cells[0].text) <= _LONGEST_DIVIDER:  # A longer one is a note on the row above.
            divider = cells[0].text
