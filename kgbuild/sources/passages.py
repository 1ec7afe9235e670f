"""A source's running text, for the commands that need no documents. "-" is standard input."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from kgbuild.document import Document, Paragraph, Skipped
from kgbuild.errors import SourceError
from kgbuild.sources.files import refuse_rtf
from kgbuild.sources.formats.decoding import decoded
from kgbuild.sources.formats.footnotes import without_footnote_marks
from kgbuild.sources.formats.text import paragraphs
from kgbuild.sources.opening import open_source, read_records
from kgbuild.sources.prose import plain, unmarked

_LOCATION = re.compile(r"\S*(?:/\S*|\.[a-z0-9]{2,7})")


def paragraphs_of(typed: str) -> Iterator[Paragraph]:
    """The paragraphs of a source, of standard input for "-", or else of the typed text itself."""
    exists = os.path.exists(typed)  # noqa: PTH110 - Path fails on a long text
    is_source = typed == "-" or exists or _LOCATION.fullmatch(typed)
    return read_paragraphs(typed) if is_source else paragraphs(typed)


def read_paragraphs(location: str) -> Iterator[Paragraph]:
    if location == "-":
        yield from paragraphs(decoded(sys.stdin.buffer).read())
        return
    skipped = "it is empty"
    for record in read_records(open_source(location)):
        if isinstance(record, Document):
            skipped = ""
            yield from record.paragraphs
        elif skipped and isinstance(record, Skipped):
            skipped = record.reason
    if skipped:
        raise SourceError(f"{location} has nothing to read ({skipped}); give English text.")


def read_lines(location: str) -> Iterator[Paragraph]:
    """A paragraph for each line of a text file, blank ones included, and each one sentence."""
    with nullcontext(sys.stdin.buffer) if location == "-" else Path(location).open("rb") as stream:
        try:
            for number, line in enumerate(decoded(stream)):
                if number == 0:
                    refuse_rtf(line.encode(), location)
                text = without_footnote_marks(plain(unmarked(line)))
                yield Paragraph(" ".join(text.split()), one_sentence=True)
        except UnicodeDecodeError:
            raise SourceError(f"{location} is not plain text; read it without --lines.") from None
