"""The reader of page structure: infoboxes, lists and tables."""

from collections.abc import Sequence

from kgbuild.extraction.statement import Name, Reading
from kgbuild.extraction.structure.infoboxes import read_boxes
from kgbuild.extraction.structure.page import Page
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
    return reading
