"""The documents on which the extractor's two models are trained, read with no gate."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.entities.gum import plain_document, read_texts
from benchmarks.facts import gold
from benchmarks.facts.news import unpack_pages
from benchmarks.graphs import UNTITLED
from benchmarks.halves import half
from kgbuild.document import Document
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.reader import parse_documents, read_candidates
from kgbuild.mentions.finder import Mentions, find_mentions
from kgbuild.sources.opening import open_source, read_records


def read_corpus(data: Path) -> Iterator[tuple[Mentions, list[Candidate]]]:
    """Each document's mentions and candidates."""
    documents = _documents(data)
    while batch := list(islice(documents, 100)):
        found = list(map(find_mentions, batch))
        for mentions, parsed in zip(found, parse_documents(found, gated=False), strict=True):
            yield mentions, read_candidates(mentions, parsed)


def _documents(data: Path) -> Iterator[Document]:
    sample = _read(data / "wikipedia/enwiki-sample1-multistream.xml.bz2")
    yield from (document for n, document in enumerate(sample) if n % 300 < 100)
    yield from islice(_read(data / "wikipedia/enwiki-sample2-multistream.xml.bz2"), 0, 1600, 2)
    yield from islice(_read(data / "wikipedia/enwiki-rock-multistream.xml.bz2"), 100, 200)
    yield from map(plain_document, read_texts(data))
    with TemporaryDirectory() as scratch:
        for read_set in (gold.wiki80, gold.redocred, gold.knowledgenet):
            examples = (example for example in read_set(data) if half(example.group) == "tuning")
            gold.write_documents(examples, Path(scratch, f"{read_set.__name__}.jsonl"))
        unpack_pages(data, Path(scratch), "tuning")
        yield from _read(Path(scratch))


def _read(path: Path) -> Iterator[Document]:
    for record in read_records(open_source(str(path))):
        if isinstance(record, Document) and not re.search(UNTITLED, record.title):
            yield record
