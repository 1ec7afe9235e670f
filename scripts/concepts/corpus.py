"""The documents on which the concept reader's confidence is trained."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.documents.wanted import TEXTS
from benchmarks.entities.gum import plain_document, read_texts
from benchmarks.facts import gold
from benchmarks.facts.news import unpack_pages
from benchmarks.halves import half
from kgbuild.document import Document, Paragraph
from kgbuild.extraction.concepts.pages import concept_of_page
from kgbuild.mentions.finder import find_mentions
from kgbuild.sources.opening import open_source, read_records

_SETS = {gold.redocred: 50, gold.wiki80: 300, gold.knowledgenet: 500}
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
        genre = gum.name.split("_")[1]
        if genre == "news" or (genre != "bio" and half(gum.name) == "tuning"):
            yield plain_document(gum)
    yield from _relation_sets(data)
    for page in islice(_read(data / "wikipedia/enwiki-sample1-multistream.xml.bz2"), _ARTICLES):
        if concept_of_page(find_mentions(replace(page, paragraphs=page.paragraphs[:12]))):
            yield page
            yield as_plain_text(page)


def _relation_sets(data: Path) -> Iterator[Document]:
    """Encyclopedic prose that comes as ordinary documents."""
    with TemporaryDirectory() as scratch:
        for examples, size in _SETS.items():
            path = Path(scratch, f"{examples.__name__}.jsonl")
            tuning = (one for one in examples(data) if half(one.group) == "tuning")
            gold.write_documents(islice(tuning, 0, 2 * size, 2), path)
            yield from _read(path)


def as_plain_text(page: Document) -> Document:
    """Its opening, with no links: exposition as people write it."""
    paragraphs = tuple(Paragraph(paragraph.text) for paragraph in page.paragraphs[:3])
    return Document(page.id, page.title, paragraphs)


def _read(path: Path) -> Iterator[Document]:
    return (item for item in read_records(open_source(str(path))) if isinstance(item, Document))
