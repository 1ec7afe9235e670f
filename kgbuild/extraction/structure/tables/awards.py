"""Tables of awards: "Year, Award, Category, Work, Result"."""

from collections.abc import Iterator, Sequence

from kgbuild.document import Paragraph, key_title
from kgbuild.extraction.statement import Statement
from kgbuild.extraction.structure.labels import Label
from kgbuild.extraction.structure.lists.items import LINKED, is_award
from kgbuild.extraction.structure.lists.sections import Section
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.statements import Source, Value, statement
from kgbuild.extraction.structure.tables.rows import Row, rows
from kgbuild.extraction.structure.values.parts import is_period
from kgbuild.extraction.structure.values.times import times
from kgbuild.mentions import names
from kgbuild.structure import Table

_RELATIONS = {"won": "received", "winner": "received", "nominated": "nominatedFor"}


def read_awards(
    table: Table, columns: Sequence[Label], above: Section, page: Page
) -> Iterator[Statement]:
    def having(*words: str) -> list[int]:
        return [n for word in words for n, label in enumerate(columns) if word in label.words]

    results, awards = having("result", "results", "outcome"), having("category", "award")
    recipients, years = having("recipient", "recipients", "nominee", "nominees"), having("year")
    if not results or not page.owner:
        return
    for row in rows(table, columns):
        relation = _RELATIONS.get(row.text(results[0]).lower())
        award = _award(row, awards)
        if not relation or not award:
            continue
        when = next((when for n in years for when in times(row.text(n))), None)
        shown = f"{above.context}: {row.shown(*sorted({*years, *awards, *recipients, results[0]}))}"
        for winner in _winners(row.cells[recipients[0]] if recipients else None, page):
            yield statement(
                Source("table", winner, shown), Value("", award, LINKED, when=when), relation
            )


def _award(row: Row, numbers: Sequence[int]) -> str | None:
    """The category's own page, or else the award's, but not that of one year's ceremony."""
    for number in numbers:
        links = [link for link in row.cells[number].links if not is_period(link.target)]
        if len(links) == 1 and not links[0].section and is_award(links[0].target):
            title = key_title(links[0].target)
            if not title[0].isdigit() and not title[-1].isdigit():
                return links[0].target
    return None


def _winners(cell: Paragraph | None, page: Page) -> list[str]:
    """A film's table names the people who won; a singer's names the songs that won for them."""
    if not cell or page.is_own_name(cell.text.strip('"')):
        return [page.owner]
    titled = cell.italic or '"' in cell.text
    people = [
        link.target for link in cell.links if names.name_gender(key_title(link.target)) is not None
    ]
    if people and not titled:
        return people
    is_own = titled or cell.text.lower() in ("himself", "herself", "themselves")
    return [page.owner] if is_own and page.is_maker else []
