"""Gathers a page's boxes, lists and tables as the walk down the page meets them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from kgbuild.document import Paragraph, Skipped
from kgbuild.sources.wikitext import boxes, grid
from kgbuild.sources.wikitext.held import Held, RawTable, Template, without_marks
from kgbuild.sources.wikitext.inline import InlineReader
from kgbuild.sources.wikitext.tables import RawCell, split_cells
from kgbuild.sources.wikitext.templates import arguments_of
from kgbuild.structure import Box, ItemList, Table

_MAX_DEPTH = 4
_LONGEST_LABEL = 60
_LONGEST_CELL = 2_000
_TITLED = re.compile(r"\|\s*(?:\w+[ _])?(?:name|title)\d*\s*=", re.IGNORECASE)
_NUMBERED = re.compile(r"(\D+)(\d{1,3})")
_BOX_CLASS = re.compile(r"[^\n]*\binfobox\b")


class Collector:
    def __init__(self, held: Held, inline: InlineReader, title: str) -> None:
        self.boxes: list[Box] = []
        self.lists: list[ItemList] = []
        self.tables: list[Table] = []
        self.skipped: list[Skipped] = []
        self._held, self._inline, self._title = held, inline, title
        self._headings: tuple[str, ...] = ()
        self._label: tuple[str, ...] = ()
        self._after_prose = self._is_childless = False
        self._items: list[Paragraph] = []
        self._rows: list[Mapping[str, str]] = []

    def enter(self, headings: tuple[str, ...]) -> None:
        """Go on under other headings. It is also called at the end of the page."""
        self._close()
        self._headings, self._label = headings, ()

    def add_line(self, bullets: str, line: Paragraph) -> None:
        if bullets in ("*", "#"):
            self._items.append(line)
            self._is_childless = True
        elif bullets[:2] in ("**", "##", "*#") and self._is_childless and self._items:
            self._items.pop()  # It only heads the items below it: a club, above its cups.
            self._is_childless = False
        elif bullets == ";" or (not bullets and _is_label(line)):
            self._close()
            self._label = (line.text.rstrip(": "),)
        elif not bullets:
            self._close()
            self._after_prose = True

    def add_held(self, marks: str, in_apparatus: bool = False, depth: int = 0) -> None:
        for thing in self._held.take(marks) if depth < _MAX_DEPTH else ():
            if isinstance(thing, Template):
                self._add_template(thing, in_apparatus, depth)
            elif not in_apparatus:
                self._add_table(thing, depth)

    @property
    def _opens_page(self) -> bool:
        return not self._headings and not self._after_prose

    @property
    def _above(self) -> tuple[str, ...]:
        return self._headings + self._label

    def _close(self) -> None:
        if self._items:
            self.lists.append(ItemList(self._above, tuple(self._items)))
        if self._rows:
            self._add_rows(self._rows)
        self._items, self._rows = [], []

    def _add_template(self, template: Template, in_apparatus: bool, depth: int) -> None:
        may_hold_facts = self._opens_page or _TITLED.search(template.inside)
        if (kind := boxes.infobox_kind(template.name)) is not None:
            self.boxes.append(self._box(kind, template, self._headings))
        elif may_hold_facts and not boxes.is_display(template.name):
            self._add_by_shape(template, in_apparatus)
        self.add_held(template.inside, in_apparatus, depth + 1)

    def _add_by_shape(self, template: Template, in_apparatus: bool) -> None:
        arguments = arguments_of(template.inside)
        is_own = boxes.names_page(arguments, self._title)
        is_shaped = boxes.has_box_shape(template.name, arguments)
        if (self._opens_page and is_shaped) or (is_own and not self._headings):
            self.boxes.append(self._box(template.name, template, ()))
        elif in_apparatus:
            if is_own and is_shaped and "title" not in arguments:  # data kept for machines
                self.boxes.append(self._box("", template, ()))
        elif "title1" in arguments:
            self._add_rows(_numbered_rows(arguments))
        else:
            self._rows.append(arguments)

    def _box(self, kind: str, template: Template, headings: tuple[str, ...], depth: int = 0) -> Box:
        arguments = arguments_of(template.inside)
        parts = tuple(
            self._box(boxes.infobox_kind(part.name) or part.name, part, headings, depth + 1)
            for field, value in arguments.items()
            if depth < _MAX_DEPTH
            for part in self._held.take(value)
            if isinstance(part, Template) and boxes.is_part(part.name, field)
        )
        filled = ((field, without_marks(value)) for field, value in arguments.items())
        return Box(kind, tuple(boxes.fields(filled, self._inline)), headings, parts)

    def _add_rows(self, rows: Sequence[Mapping[str, str]]) -> None:
        """Templates that follow one another, such as those of episodes, are the rows of a table."""
        columns = tuple(dict.fromkeys(key for row in rows for key in row if not key.isdigit()))
        if len(rows) > 1 and len(columns) <= grid.MAX_COLUMNS:
            cells = (tuple(self._read(row.get(key, "")) for key in columns) for row in rows)
            self.tables.append(Table(self._above, columns, tuple(cells)))

    def _add_table(self, raw: RawTable, depth: int) -> None:
        self._close()
        caption, rows = split_cells(raw.inside)
        if any(len(row) > grid.MAX_COLUMNS for row in rows):
            self.skipped.append(Skipped(f"table of over {grid.MAX_COLUMNS} columns", self._title))
        elif _BOX_CLASS.match(raw.inside) and self._opens_page:
            self.boxes.append(self._table_box(rows))
        elif any("\n*" in f"\n{cell.wikitext}" for row in rows[:1] for cell in row):
            self._add_columns_of_lists(rows)
        elif any(c.is_header or c.wikitext.startswith("'''") for row in rows[:2] for c in row):
            cells = [
                [grid.Cell(self._read(cell.wikitext), *cell[1:]) for cell in row] for row in rows
            ]
            if table := grid.table(cells, self._above, self._read(caption).text):
                self.tables.append(table)
                self.skipped += [Skipped("table row with too many cells")] * table.broken_rows
        self.add_held(raw.inside, depth=depth + 1)

    def _table_box(self, rows: Sequence[Sequence[RawCell]]) -> Box:
        """An infobox that is written out as a table of labels and values."""
        pairs = (row for row in rows if len(row) == 2)
        named = ((self._read(a.wikitext).text.rstrip(": "), b.wikitext) for a, b in pairs)
        return Box("", tuple(boxes.fields(named, self._inline)))

    def _add_columns_of_lists(self, rows: Sequence[Sequence[RawCell]]) -> None:
        for line in (line for row in rows for cell in row for line in cell.wikitext.split("\n")):
            content = line.lstrip("*#:; ")
            if (paragraph := self._inline.read(without_marks(content))).text:
                self.add_line(line[: len(line) - len(content)].strip(), paragraph)

    def _read(self, wikitext: str) -> Paragraph:
        if len(wikitext) > _LONGEST_CELL or not wikitext:
            return Paragraph("")
        return self._inline.read("<br>".join(boxes.split_lines(without_marks(wikitext))))


def _is_label(line: Paragraph) -> bool:
    """A short line in bold, or one that ends in a colon, heads what follows."""
    is_bold = any(end - start >= len(line.text) - 1 for start, end in line.bold)
    return (is_bold or line.text.endswith(":")) and len(line.text) <= _LONGEST_LABEL


def _numbered_rows(arguments: Mapping[str, str]) -> list[Mapping[str, str]]:
    """The rows of a template with title1, length1, title2, length2 and so on."""
    rows: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for key, value in arguments.items():
        if numbered := _NUMBERED.fullmatch(key):
            rows[int(numbered[2])][numbered[1]] = value
    return [rows[number] for number in sorted(rows)]
