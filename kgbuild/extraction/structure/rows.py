"""A table's rows, and how each is shown as evidence."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgbuild.document import BARRIER, Paragraph
from kgbuild.extraction.structure.labels import Label
from kgbuild.structure import Table

_LONGEST_CELL = 150


class Row(NamedTuple):
    cells: tuple[Paragraph, ...]
    columns: Sequence[Label]
    divider: str
    """The text of the last row above that spans the table: "Former members"."""

    def shown(self, *numbers: int) -> str:
        """Some of its cells, each after its header: "Title: Emma; Author: Jane Austen"."""
        texts = ((self.columns[n].phrase, self.cells[n].text[:_LONGEST_CELL]) for n in numbers)
        pairs = (
            f"{name.capitalize()}: {text.replace(f'{BARRIER} ', ', ')}"
            for name, text in texts
            if text
        )
        return "; ".join(filter(None, (self.divider, *pairs)))


def rows(table: Table, columns: Sequence[Label]) -> Iterator[Row]:
    divider = ""
    for cells in table.rows:
        if len(cells) > 1 and cells[0] is cells[1] is cells[-1]:
            divider = cells[0].text[:_LONGEST_CELL]
        else:
            yield Row(cells, columns, divider)
