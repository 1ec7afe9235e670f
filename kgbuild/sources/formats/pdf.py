"""The text layer of a PDF, without running heads and page numbers."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

from kgbuild.document import Record, Skipped
from kgbuild.sources.formats.dating import iso_date
from kgbuild.sources.formats.footnotes import raised
from kgbuild.sources.formats.hyphens import mended
from kgbuild.sources.formats.line_breaks import runs_on
from kgbuild.sources.formats.text import paragraphs
from kgbuild.sources.origin import Origin

MAX_PDF_BYTES = 200 * 2**20

_MARGIN_LINES = 2
_LINE = re.compile(r"[^\s\x02\ufffe][^\r\n\x02\ufffe]*([\x02\ufffe]?)")
"""PDFium writes a mark in place of a hyphen and the line break after it."""
_STAMP = re.compile(r"0|(?i:page 0(?: of 0)?)|0[/.]0[/.]0, 0:0\b.*|[a-z]+:\S+ 0/0|0 of 0 0/0/0.*")
"""The shapes of a page number, and of the date and address that a browser prints."""
_ATTACHED_DIGITS = re.compile(r"(?<=[^\d\s])(\d{1,3})\b")
_SENTENCE = re.compile(r"[a-z]{2} \w+ \w+\.$")


class _Line(NamedTuple):
    text: str
    bottom: float
    height: float


def read_pdf(content: bytes, origin: Origin) -> Record:
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(content)) as pdf:
            pages, created = [], pdf.get_metadata_value("CreationDate")
            for page in pdf:
                with closing(page):
                    pages.append(list(_lines(page.get_textpage())))
    except pypdfium2.PdfiumError as error:
        fault = "needs a password" if "password" in str(error).lower() else "is damaged"
        return Skipped(f"PDF that {fault}", origin.name)
    text = "".join(_spaced(_body_lines(pages)))
    # A scanner may stamp a few words on each page.
    if sum(map(str.isalpha, text)) < 10 * len(pages):
        return Skipped("scanned PDF with no text layer (run OCR on it first)", origin.name)
    date = iso_date(created.removeprefix("D:")[:8])
    return replace(origin, date=date).record(paragraphs(mended(text)))


def _lines(page: Any) -> Iterator[_Line]:
    """Each is measured at several letters, since some are raised or in another font."""
    from pypdfium2.raw import FPDFText_GetCharAngle, FPDFText_GetCharIndexFromTextIndex

    # PDFium counts in UTF-16, where an emoji takes two places.
    text = page.get_text_range(errors="replace")
    counted = re.sub("[\U00010000-\U0010ffff]", "..", text)
    for line, places in zip(_LINE.finditer(text), _LINE.finditer(counted), strict=True):
        letters = [i for i in range(*places.span()) if not counted[i].isspace()]
        sample = [
            max(FPDFText_GetCharIndexFromTextIndex(page, letter), 0)
            for letter in letters[:: len(letters) // 5 + 1]
        ]
        boxes = [page.get_charbox(letter, loose=True) for letter in sample]
        # On a page that lies on its side, left is down or up.
        if turn := round(math.sin(FPDFText_GetCharAngle(page, sample[0]))):
            boxes = [(0, turn * left, 0, turn * left + right - left) for left, _, right, _ in boxes]
        height = median(top - bottom for _, bottom, _, top in boxes)
        written = line[0][:-1] + "-" if line[1] else line[0].rstrip()
        if not turn and line.end() - line.start() == places.end() - places.start():
            written = _with_superscripts(written, page, places.start(), height)
        yield _Line(written, median(bottom for _, bottom, _, _ in boxes), height)


def _with_superscripts(line: str, page: Any, start: int, height: float) -> str:
    """Digits in small type after a word, as in "Rome1", are a footnote's mark or a power."""
    from pypdfium2.raw import FPDFText_GetCharIndexFromTextIndex

    def spelled(digits: re.Match[str]) -> str:
        index = max(FPDFText_GetCharIndexFromTextIndex(page, start + digits.start(1)), 0)
        _, bottom, _, top = page.get_charbox(index, loose=True)
        _, below, _, _ = page.get_charbox(max(index - 1, 0), loose=True)
        return (
            raised(digits[1])
            if top - bottom < 0.8 * height and bottom > below + height / 8
            else digits[0]
        )

    return _ATTACHED_DIGITS.sub(spelled, line)


def _spaced(lines: list[_Line]) -> Iterator[str]:
    """Leave a blank line where the type changes size, or the step down is longer than nearby."""
    steps = [line.bottom - following.bottom for line, following in pairwise(lines)]
    for number, (line, following) in enumerate(pairwise(lines)):
        nearby = [step for step in steps[max(number - 8, 0) : number + 9] if step > line.height / 2]
        is_spaced = bool(nearby) and steps[number] > 1.25 * sorted(nearby)[len(nearby) // 4]
        smaller, larger = sorted((line.height, following.height))
        is_apart = (is_spaced or larger > 1.2 * smaller) and not runs_on(line.text, following.text)
        yield line.text + ("\n\n" if is_apart else "\n")
    yield from (line.text for line in lines[-1:])


def _body_lines(pages: list[list[_Line]]) -> list[_Line]:
    """Drop the lines that, but for their digits, stand at the edge of many pages."""
    edges = [
        {
            number: _shape(line)
            for number, line in enumerate(page)
            if not _MARGIN_LINES <= number < len(page) - _MARGIN_LINES
        }
        for page in pages
    ]
    counts = Counter(shape for edge in edges for shape in set(edge.values()))
    running = _numbered_heads(pages) | {
        shape
        for shape, count in counts.items()
        if _STAMP.fullmatch(shape)
        or (count >= max(2, len(pages) / 3) and not _SENTENCE.search(shape))
    }
    return [
        line
        for page, edge in zip(pages, edges, strict=True)
        for number, line in enumerate(page)
        if edge.get(number) not in running
    ]


def _shape(line: _Line) -> str:
    return re.sub(r"\d+", "0", line.text)


def _numbered_heads(pages: list[list[_Line]]) -> set[str]:
    """Heads that change with the chapter are known by a number that keeps step with the page."""
    by_offset = defaultdict(list)
    for index, page in enumerate(pages):
        for line in {*page[:1], *page[-1:]}:
            if number := re.search(r"^\d{1,4}\b|\b\d{1,4}$", line.text):
                by_offset[int(number[0]) - index].append(_shape(line))
    enough = max(3, len(pages) / 3)
    return {shape for shapes in by_offset.values() if len(shapes) >= enough for shape in shapes}
