"""A shard is a unit of work: some raw items in, one Parquet file of what they say out."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from kgbuild.document import Category, Document, Record, Redirect, Skipped, WikidataId
from kgbuild.errors import KgbuildError
from kgbuild.extraction import default
from kgbuild.extraction.abstract import abstract
from kgbuild.extraction.paper import reader as paper
from kgbuild.extraction.statement import Description, Name, Reading, Statement
from kgbuild.mentions.terms import TermIndex
from kgbuild.settings import Settings
from kgbuild.sources.source import Item

KEY_BYTES = 16

SMALLEST_SHARD, LARGEST_SHARD = 400_000, 4_000_000
"""Characters in a shard."""

_ITEM_OVERHEAD = 100

_MODES: dict[str, Callable[[list[Document]], list[Reading]]] = {
    "default": lambda documents: default.read_documents(documents),
    "fast": lambda documents: default.read_documents(documents, default.FAST_READERS),
    "paper": paper.read_documents,
}

_TEXT, _TEXTS = pa.string(), pa.list_(pa.string())


def _struct(fields: Iterable[str], **types: pa.DataType) -> pa.DataType:
    return pa.struct([(name, types.get(name, _TEXT)) for name in fields])


_DOCUMENT = (
    "id",
    "title",
    "url",
    "revision",
    "subject",
    "categories",
    "infoboxes",
    "private",
    "short_description",
    "date",
    "page_id",
)

SCHEMA = pa.schema(
    {
        "item": pa.binary(KEY_BYTES),
        "record": pa.int32(),
        "document": _struct(
            (*_DOCUMENT, "abstract"), categories=_TEXTS, infoboxes=_TEXTS, private=pa.bool_()
        ),
        "statements": pa.list_(
            _struct(Statement._fields, confidence=pa.float64(), features=_TEXTS)
        ),
        "descriptions": pa.list_(_struct(Description._fields)),
        "names": pa.list_(_struct(Name._fields, uses=pa.int32(), alias=pa.bool_())),
        "text": _TEXT,
        "redirect": _struct(("source", "target", "section"), section=pa.bool_()),
        "category": _struct(("name", "parents"), parents=_TEXTS),
        "wikidata": _struct(("document", "item")),
        "skipped": pa.list_(_struct(("reason", "name", "count"), count=pa.int32())),
    }
)
"""A row for each record of each item. Columns for other kinds of record are null."""


def reading_mode(settings: Settings) -> str:
    """With the user's terms, all of the settings that what is read depends on."""
    return "fast" if settings.fast and settings.method == "default" else settings.method


def item_key(item: Item) -> bytes:
    return hashlib.blake2b(item.digest.encode(), digest_size=KEY_BYTES).digest()


def cut_shards(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Small shards keep all workers busy on a small input; later ones grow, to keep files few."""
    shard: list[Item] = []
    size = total = 0
    for item in items:
        shard.append(item)
        size += item.size + _ITEM_OVERHEAD
        if size >= min(max(SMALLEST_SHARD, total // 60), LARGEST_SHARD):
            yield shard
            shard, size, total = [], 0, total + size
    if shard:
        yield shard


def read_shard(mode: str, items: Sequence[Item], terms: TermIndex | None = None) -> bytes:
    """Runs in a worker. It returns the file, since a cluster may share no disk with the build."""
    records: list[tuple[bytes, int, Record | None]] = []
    for item in items:
        # An item that holds nothing still gets a row, or it would be read again in every build.
        found: list[Record | None] = [*item.read()] or [None]
        records += [(item_key(item), number, record) for number, record in enumerate(found)]
    documents = [record for *_, record in records if isinstance(record, Document)]
    readings = iter(_read_documents(mode, list(map(terms.link, documents)) if terms else documents))
    rows = [
        {"item": key, "record": number, **_columns(record, readings)}
        for key, number, record in records
    ]
    return parquet_bytes(pa.Table.from_pylist(rows, SCHEMA))


def parquet_bytes(table: pa.Table) -> bytes:
    sink = pa.BufferOutputStream()
    pq.write_table(table, sink, compression="zstd", write_statistics=False, store_schema=False)
    return bytes(sink.getvalue())


def _read_documents(mode: str, documents: list[Document]) -> list[Reading | Skipped]:
    """One page in millions that trips the extractor must not stop every build that holds it."""
    if not documents:
        return []
    try:
        return list(_MODES[mode](documents))
    except (KgbuildError, ImportError, MemoryError, OSError):
        raise
    except Exception as error:
        if len(documents) == 1:
            return [Skipped("the extractor failed", f"{documents[0].title}: {error!r}")]
        return [reading for one in documents for reading in _read_documents(mode, [one])]


def _columns(record: Record | None, readings: Iterator[Reading | Skipped]) -> dict[str, Any]:
    match record:
        case Document():
            reading = next(readings)
            if isinstance(reading, Skipped):
                return _columns(reading, readings)
            return {
                "document": {name: getattr(record, name) for name in _DOCUMENT}
                | {"abstract": abstract(record)},
                "statements": reading.statements,
                "descriptions": reading.descriptions,
                "names": reading.names,
                "text": reading.text,
                "skipped": [(reason, "", count) for reason, count in reading.skipped.items()],
            }
        case Redirect():
            return {"redirect": (record.source, record.target, record.section)}
        case Category():
            return {"category": (record.name, record.parents)}
        case WikidataId():
            return {"wikidata": (record.document, record.item)}
        case Skipped():
            return {"skipped": [(record.reason, record.name, 1)]}
    return {}
