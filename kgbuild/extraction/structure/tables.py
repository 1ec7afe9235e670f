"""Tables: what each row's subject is to the page, and what the row's cells say of it."""

import re
from collections.abc import Iterator, Sequence

from kgbuild.document import BARRIER, Paragraph
from kgbuild.extraction.statement import Statement
from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.awards import read_awards
from kgbuild.extraction.structure.items import LINKED, PEOPLE, PLAIN, WORKS, leading, related
from kgbuild.extraction.structure.labels import Label, read_label
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.parts import cut, lines_of
from kgbuild.extraction.structure.rows import Row, rows
from kgbuild.extraction.structure.sections import Section, section
from kgbuild.extraction.structure.statements import Source, statement
from kgbuild.extraction.structure.times import times, whole_span
from kgbuild.extraction.structure.values import Value, values
from kgbuild.language.word_lists import word_list
from kgbuild.structure import Table

OWN_COLUMN, ANY_COLUMN = 0.94, 0.8
"""The trust in a column that is known to describe a row's subject, and in any other."""

_SUBJECTS = word_list("headings.subject_columns")
_OWN = word_list("headings.own_columns")
_OF_WORKS = word_list("headings.work_columns")
_OCCASIONS = word_list("headings.occasions")
_COUNTING = frozenset(
    {"", "number", "year", "years", "date", "image", "episode number", "rank", "volume", "code"}
)
_TITLES = frozenset("title album single song film movie book novel episode game".split())
_SPELLS = frozenset({"year", "years", "years active", "tenure", "term", "period", "from", "to"})
_ROLES = ("role", "roles", "character")
_UNIT = re.compile(r"\(([^()]*)\)")


def read_table(table: Table, page: Page) -> Iterator[Statement]:
    above = section(
        (*table.headings, table.caption) if table.caption else table.headings
    ) or section(table.headings)
    columns = [_label(name) for name in table.columns]
    if above and above.family == "awards":
        yield from read_awards(table, columns, above, page)
        return
    main = _subject_column(columns, above, page)
    if main is None or 2 * len({row[main].text for row in table.rows}) < len(table.rows):
        return
    noun = columns[main].words[-1]
    family = _family(noun, above)
    described = _described_columns(columns, main, above, page)
    is_listed = above is not None and _lists_items(columns[main], above)
    for row in rows(table, columns):
        subject = _row_subject(row.cells[main], family, page)
        if not subject:
            continue
        if above and is_listed:
            yield from _related(row, main, subject, above, page)
        for number, label, confidence in described:
            if row.cells[number] is not row.cells[number - 1] or not number:
                source = Source("table", subject[0], row.shown(main, number), confidence=confidence)
                yield from _cell_statements(row.cells[number], label, source, page)


def _label(name: str) -> Label:
    """A header keeps its unit, "Area (km²)", and loses other notes, "Population (2010)"."""
    label = read_label(name)
    if label.unit or "(" not in name:
        return label
    note = _UNIT.search(name.replace("(s)", "s"))
    is_scale = bool(note and re.search(r"000|illion|thousand|%", note[1]))
    return (
        Label(("unreadable",) * 5)
        if is_scale
        else read_label(_UNIT.sub("", name.replace("(s)", "s")))
    )


def _subject_column(columns: Sequence[Label], above: Section | None, page: Page) -> int | None:
    """The first column that does more than count or date the rows, if its header names a thing."""
    phrases = [label.phrase for label in columns]
    if above and above.family == "cast":
        return next(
            (n for n, p in enumerate(phrases) if p in ("actor", "actress", "voice actor")), None
        )
    for number, label in enumerate(columns):
        if (
            label.phrase in _COUNTING
            or label.words[-1] in ("number", "code")
            or labels.is_layout(label.words)
        ):
            continue
        noun = labels.singular(label.words[-1])
        is_named = noun in _SUBJECTS or (above and above.phrase.endswith(noun))
        is_plain = len(label.words) == 1 or (
            len(label.words) == 2
            and (noun in ("title", "name") or bool(above and above.phrase == label.phrase))
        )
        is_first = not number and not page.document.subject
        return number if (is_named and is_plain) or is_first else None
    return None


def _family(noun: str, above: Section | None) -> str:
    if above and above.family in (*WORKS, *PEOPLE):
        return above.family
    return "works" if noun in _TITLES else "things"


def _lists_items(column: Label, above: Section) -> bool:
    """Whether the column holds what the heading announces, and not "Country" under "Singles"."""
    noun = labels.singular(column.words[-1])
    if column.words[0] == "track":
        return above.family == "tracks"
    if above.family in WORKS:
        return noun in _TITLES or noun == "name"
    if above.family in PEOPLE:
        return noun in ("name", "member", "player", "actor", "actress", "person")
    return noun == "name" or above.phrase.endswith(noun)


def _described_columns(
    columns: Sequence[Label], main: int, above: Section | None, page: Page
) -> list[tuple[int, Label, float]]:
    phrases = [label.phrase for label in columns]
    if phrases.count(phrases[main]) > 1:
        return []  # two tables side by side
    is_occasion = any(not _OCCASIONS.isdisjoint(label.words) for label in columns)
    is_record = above is not None and above.family == "records"
    if (
        not above
        and columns[main].words[-1] in _TITLES
        and page.document.subject
        and "air date" not in " ".join(phrases)
    ):
        return []  # the director of a song's video is not the song's
    own = _OF_WORKS if _family(columns[main].words[-1], above) in WORKS else _OWN
    found = []
    for number, label in enumerate(columns):
        if number == main or not label.words or phrases.count(label.phrase) > 1:
            continue
        if is_record and label.phrase == "year":
            found.append((number, Label(("release", "date")), OWN_COLUMN))
        elif labels.for_one(label.words) in own or label.phrase in own:
            if is_record or not is_occasion:
                found.append((number, label, OWN_COLUMN))
        elif not is_occasion and not page.is_encyclopedia and _is_plain_english(label, page):
            found.append((number, label, ANY_COLUMN))
    return found


def _is_plain_english(label: Label, page: Page) -> bool:
    words = label.words
    is_known = page.understands(words)
    return (
        is_known
        and len(words) < 5
        and not (label.number or labels.is_layout(words) or labels.is_vague(words))
    )


def _row_subject(cell: Paragraph, family: str, page: Page) -> tuple[str, float, str] | None:
    lines = [line for line in lines_of(cell) if not line.text.startswith("(")]
    parts = [part for line in lines[:2] for part in cut(line, with_prefix=False) if part.text]
    if family in WORKS and parts and not cell.links and len(lines) == 1:
        title = lines[0].text.strip('"') if not cell.italic else ""
        if title and '"' not in title and BARRIER not in title:
            parts = [parts[0]._replace(title=title)]
    if not parts or (len(parts) > 1 and family not in WORKS and not parts[1].after_comma):
        return None
    found = leading(parts[0], family, page)
    if found or parts[0].links or len(parts) > 1 or family in WORKS:
        return found
    key = page.named(parts[0].text) if page.document.subject else page.labelled(parts[0].text)
    return (key, PLAIN, "") if key else None


def _related(
    row: Row, main: int, subject: tuple[str, float, str], above: Section, page: Page
) -> Iterator[Statement]:
    key, confidence, _ = subject
    spells = [number for number, label in enumerate(row.columns) if label.phrase in _SPELLS]
    roles = [number for number, label in enumerate(row.columns) if label.phrase in _ROLES]
    when = whole_span([when for number in spells for when in times(row.cells[number].text[:200])])
    role = row.cells[roles[0]].text if roles else ""
    is_acted = (
        role[:1].isalpha()
        and not page.concept(role.partition(",")[0])
        and not re.search(r"(?i)produc|direct|writer|compos", role)
    )
    note = f"as {role}" if is_acted else role
    notes = [
        n
        for n, label in enumerate(row.columns)
        if label.phrase == "notes" and len(row.cells[n].text) < 40
    ]
    item = Value(
        "",
        key,
        min(confidence, LINKED),
        note=note,
        when=None if above.family == "people" else when,
        words=" ".join([row.divider, *(row.cells[n].text for n in notes)]),
    )
    shown = f"{above.context}: {row.shown(*sorted({main, *spells, *roles[:1], *notes}))}"
    yield from related(item, above, Source("table", page.owner, shown, above.context), page)


def _cell_statements(
    cell: Paragraph, label: Label, source: Source, page: Page
) -> Iterator[Statement]:
    for line in lines_of(cell):
        for value in values(line, label, page):
            is_text = value.datatype == "string" and label.phrase not in ("isbn", "scientific name")
            if value.object != source.subject and not (is_text and page.is_encyclopedia):
                yield statement(source, value)
