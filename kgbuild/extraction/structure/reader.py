"""The reader of page structure: infoboxes, lists and tables."""

from collections.abc import Sequence

from kgbuild.extraction.statement import Name, Reading
from kgbuild.extraction.structure.infoboxes.fields import read_boxes
from kgbuild.extraction.structure.lists.bullets import read_list
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.tables.cells import read_table
from kgbuild.mentions.finder import Mentions


def read(documents: Sequence[Mentions]) -> list[Reading]:
    return [_reading(Page(mentions)) for mentions in documents]


def _reading(page: Page) -> Reading:
    reading = Reading()
    for _, found in read_boxes(page):
        if isinstance(found, Name):
            reading.names.append(found)
        else:
            reading.statements.append(found)
    for listed in page.document.lists:
        reading.statements += read_list(listed, page)
    for table in page.document.tables:
        reading.statements += read_table(table, page)
    return reading
