"""The documents from which labels are drawn. enwiki-sample3 is never among them."""

import gzip
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.entities import gum
from benchmarks.facts import gold
from benchmarks.facts.news import unpack_pages
from benchmarks.graphs import UNTITLED
from benchmarks.halves import half
from kgbuild.document import Document
from kgbuild.mentions.finder import Mentions, find_mentions
from kgbuild.sources.opening import open_source, read_records
from scripts.pairs.labels import is_labelled
from scripts.pairs.public import mentions_of, tuning

DUMPS = ("sample1", "sample2", "rock")


def pages(data: Path, dump: str, wanted: Callable[[str], bool] = bool) -> Iterator[Mentions]:
    """Those whose titles are `wanted`."""
    return _read(data / f"wikipedia/enwiki-{dump}-multistream.xml.bz2", wanted)


def labelled_documents(data: Path) -> Iterator[Mentions]:
    for dump in DUMPS:
        yield from pages(data, dump, is_labelled)
    yield from plain_documents(data)
    yield from training_sentences(data, is_labelled)


def plain_documents(data: Path) -> Iterator[Mentions]:
    for source in (gold.knowledgenet, gold.wiki80, gold.redocred):
        yield from (mentions_of(example.document) for example in tuning(source(data)))
    with TemporaryDirectory() as scratch:
        unpack_pages(data, Path(scratch), "tuning")
        yield from _read(Path(scratch))
    texts = (text for text in gum.read_texts(data) if half(text.name) == "tuning")
    yield from map(find_mentions, map(gum.plain_document, texts))


def training_sentences(data: Path, wanted: Callable[[str], bool]) -> Iterator[Mentions]:
    """FewRel, and those of Text2KGBench's training sentences that are not also its tests."""
    tests, training = (
        [json.loads(line)["sentence"] for line in gzip.decompress(path.read_bytes()).splitlines()]
        for path in (data / "text2kg/test.jsonl.gz", data / "text2kg/train.jsonl.gz")
    )
    held_out = set(tests)
    rows = [example.document for example in gold.fewrel(data)] + [
        {"id": f"text2kg-{number}", "title": f"text2kg-{number}", "text": text, "links": []}
        for number, text in enumerate(training)
        if text not in held_out
    ]
    return (mentions_of(row) for row in rows if wanted(row["title"]))


def _read(path: Path, wanted: Callable[[str], bool] = bool) -> Iterator[Mentions]:
    for record in read_records(open_source(str(path))):
        is_titled = isinstance(record, Document) and not re.search(UNTITLED, record.title)
        if is_titled and wanted(record.title):
            yield find_mentions(record)
