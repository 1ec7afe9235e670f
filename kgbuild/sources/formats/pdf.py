"""The text layer of a PDF, without running heads and page numbers."""

import re
from collections import Counter, defaultdict
from contextlib import closing

from kgbuild.document import Record, Skipped
from kgbuild.sources.formats.text import paragraphs
from kgbuild.sources.origin import Origin

MAX_PDF_BYTES = 200 * 2**20

_MARGIN_LINES = 2
_BROKEN_WORD = re.compile(r"\b(\w++)[\x02\ufffe]\s*+(\w++)")
"""PDFium's mark for a hyphen at the end of a line."""


def read_pdf(content: bytes, origin: Origin) -> Record:
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(content)) as pdf:
            pages = []
            for page in pdf:
                with closing(page):
                    pages.append(page.get_textpage().get_text_range())
    except pypdfium2.PdfiumError as error:
        fault = "needs a password" if "password" in str(error).lower() else "is damaged"
        return Skipped(f"PDF that {fault}", origin.name)
    text = "\n".join(_body_lines(pages))
    # A scanner may stamp a few words on each page.
    if sum(map(str.isalpha, text)) < 10 * len(pages):
        return Skipped("scanned PDF with no text layer (run OCR on it first)", origin.name)
    return origin.record(paragraphs(_mended(text)))


def _body_lines(pages: list[str]) -> list[str]:
    """Drop the lines that, but for their digits, stand at the edge of many pages."""
    lines = [[line for line in page.splitlines() if line.strip()] for page in pages]
    edges = [
        {
            number: _shape(line)
            for number, line in enumerate(page)
            if not _MARGIN_LINES <= number < len(page) - _MARGIN_LINES
        }
        for page in lines
    ]
    counts = Counter(shape for edge in edges for shape in set(edge.values()))
    running = {
        shape
        for shape, count in counts.items()
        if count >= max(2, len(pages) / 3) and not re.search(r"[a-z]{2} (?:\w+ )+\w+\.$", shape)
    }
    running |= {"0"} | _numbered_heads(lines)
    return [
        line
        for page, edge in zip(lines, edges, strict=True)
        for number, line in enumerate(page)
        if edge.get(number) not in running
    ]


def _shape(line: str) -> str:
    return re.sub(r"\d+", "0", line.strip())


def _numbered_heads(pages: list[list[str]]) -> set[str]:
    """Heads that change with the chapter are known by a number that keeps step with the page."""
    by_offset = defaultdict(list)
    for index, page in enumerate(pages):
        for line in {*page[:1], *page[-1:]}:
            if number := re.search(r"^\d{1,4}\b|\b\d{1,4}$", line.strip()):
                by_offset[int(number[0]) - index].append(_shape(line))
    enough = max(3, len(pages) / 3)
    return {shape for shapes in by_offset.values() if len(shapes) >= enough for shape in shapes}


def _mended(text: str) -> str:
    """Join words broken across lines. The hyphen stays in a name, or if it is used elsewhere."""
    compounds = set(re.findall(r"\b\w++-\w++", text))

    def joined(parts: re.Match[str]) -> str:
        compound = f"{parts[1]}-{parts[2]}"
        return compound if compound in compounds or not parts[2].islower() else parts[1] + parts[2]

    return _BROKEN_WORD.sub(joined, text).replace("\ufffe", "-")
