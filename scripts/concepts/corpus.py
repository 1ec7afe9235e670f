"""The documents on which the concept reader's confidence is trained."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.documents.wanted import TEXTS
from benchmarks.entities.gum import plain_document, read_texts
from benchmarks.facts.news import unpack_pages
from kgbuild.document import Document, Paragraph
from kgbuild.extraction.concepts.pages import concept_of_page
from kgbuild.mentions.finder import find_mentions
from kgbuild.sources.opening import open_source, read_records

_GENRE = "news"
_ARTICLES = 1500


def training_documents(data: Path) -> Iterator[Document]:
    for text in Path(__file__).with_name("texts.txt").read_text("utf-8").split("\n\n"):
        title, *lines = text.removeprefix("# ").splitlines()
        yield Document(title, title, tuple(map(Paragraph, lines)))
    yield from _read(TEXTS / "tuning")
    with TemporaryDirectory() as scratch:
        unpack_pages(data, Path(scratch), "tuning")
        yield from _read(Path(scratch))
    for gum in read_texts(data):
        if gum.name.split("_")[1] == _GENRE:
            yield plain_document(gum)
    for page in islice(_read(data / "wikipedia/enwiki-sample1-multistream.xml.bz2"), _ARTICLES):
        if concept_of_page(find_mentions(replace(page, paragraphs=page.paragraphs[:12]))):
            yield page
            yield as_plain_text(page)


def as_plain_text(page: Document) -> Document:
    """Its opening, with no links: exposition as people write it."""
    paragraphs = tuple(Paragraph(paragraph.text) for paragraph in page.paragraphs[:3])
    return Document(page.id, page.title, paragraphs)


def _read(path: Path) -> Iterator[Document]:
    return (item for item in read_records(open_source(str(path))) if isinstance(item, Document))
