"""What each row's subject is to the page, and what the row's cells say of it."""

import re
from collections.abc import Iterator

from kgbuild.document import BARRIER, Paragraph
from kgbuild.extraction.statement import Statement
from kgbuild.extraction.structure.lists.items import PLAIN, WORKS, is_a_version, leading, related
from kgbuild.extraction.structure.lists.sections import Section, section
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.statements import Source, Value, statement
from kgbuild.extraction.structure.tables import columns
from kgbuild.extraction.structure.tables.awards import read_awards
from kgbuild.extraction.structure.tables.columns import Column
from kgbuild.extraction.structure.tables.rows import Row, rows
from kgbuild.extraction.structure.values.line import values
from kgbuild.extraction.structure.values.parts import cut, lines_of
from kgbuild.extraction.structure.values.times import spell
from kgbuild.language.word_lists import word_list
from kgbuild.structure import Table

_SPELLS = word_list("headings.spell_columns")
_ROLES = ("role", "roles", "character")
_OFF_SCREEN = re.compile(r"(?i)produc|direct|writer|compos")
_LONGEST_NOTE = 40


def read_table(table: Table, page: Page) -> Iterator[Statement]:
    captioned = section((*table.headings, table.caption)) if table.caption else None
    above = captioned if captioned and not captioned.is_grouped else section(table.headings)
    headers = [columns.header(name) for name in table.columns]
    if above and above.family == "awards":
        yield from read_awards(table, headers, above, page)
        return
    main = columns.subject_column(headers, above, page)
    if main is None or 2 * len({row[main].text for row in table.rows}) < len(table.rows):
        return  # A column that repeats itself only groups the rows.
    family = columns.family_of(headers[main], above)
    describing = list(columns.describing(headers, main, above, page))
    announcing = above if above and columns.is_announced(headers[main], above) else None
    for row in rows(table, headers) if describing or announcing else ():
        if subject := _subject(row.cells[main], family, page):
            if announcing:
                yield from _related(row, main, subject, announcing, page)
            is_version = any(is_a_version(row.text(n)) for n in (main, *row.having(("note",))))
            for column in () if is_version else describing:
                yield from _described(row, main, subject, column, page)


def _subject(cell: Paragraph, family: str, page: Page) -> Value | None:
    lines = [line for line in lines_of(cell) if not line.text.startswith("(")]
    parts = [part for line in lines[:2] for part in cut(line, with_prefix=False) if part.text]
    if not parts:
        return None
    if family in WORKS:
        title = lines[0].text.strip('"')
        is_bare = not (cell.links or cell.italic or lines[1:] or '"' in title or BARRIER in title)
        return leading(parts[0]._replace(title=title) if is_bare else parts[0], family, page)
    if parts[1:] or parts[0].links:
        is_one = not parts[1:] or parts[1].after_comma
        return leading(parts[0], family, page) if is_one else None
    if parts[0].title[:1].isupper():  # The ship Cape Verde is not the country.
        return Value("", page.work(parts[0].title), PLAIN)
    key = page.named(parts[0].text) if page.is_encyclopedia else page.labelled(parts[0].text)
    return Value("", key, PLAIN) if key else None


def _related(row: Row, main: int, item: Value, above: Section, page: Page) -> Iterator[Statement]:
    spells, roles = row.having(_SPELLS), row.having(_ROLES)[:1]
    notes = _short_notes(row)
    when = spell(", ".join(map(row.text, spells)))
    item = item._replace(
        note="".join(_role(row.text(number), page) for number in roles),
        when=None if above.family == "people" else when,
        words=" ".join([row.divider, *map(row.text, notes)]),
    )
    shown = f"{above.context}: {row.shown(*sorted({main, *spells, *roles, *notes}))}"
    return related(item, above, Source("table", page.owner, shown, above.context), page)


def _short_notes(row: Row) -> list[int]:
    """They may say that the row is only planned."""
    return [number for number in row.having(("notes",)) if len(row.text(number)) < _LONGEST_NOTE]


def _role(text: str, page: Page) -> str:
    """One acts "as Emma", but not as "Producer"."""
    is_job = _OFF_SCREEN.search(text) or page.concept(text.partition(",")[0])
    return f"as {text}" if text[:1].isalpha() and not is_job else text


def _described(
    row: Row, main: int, subject: Value, column: Column, page: Page
) -> Iterator[Statement]:
    cell = row.cells[column.number]
    if column.number and cell is row.cells[column.number - 1]:
        return
    shown = row.shown(main, column.number)
    notes = " ".join(map(row.text, _short_notes(row)))
    source = Source("table", subject.object, shown, notes, confidence=column.confidence)
    takes_texts = not page.is_encyclopedia or column.label.phrase in ("isbn", "scientific name")
    for line in lines_of(cell):
        for value in values(line, column.label, page):
            if value.object != subject.object and (takes_texts or value.datatype != "string"):
                yield statement(source, value)
