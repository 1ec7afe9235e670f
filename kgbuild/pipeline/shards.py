"""A shard is a unit of work: some raw items in, and what they say out."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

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


def _struct(fields: Iterable[str], **types: object) -> dict[str, object]:
    return {name: types.get(name, "TEXT") for name in fields}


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

SCHEMA = {
    "item": "TEXT",
    "record": "INT",
    "document": _struct(
        (*_DOCUMENT, "abstract"), categories=["TEXT"], infoboxes=["TEXT"], private="BOOL"
    ),
    "statements": [_struct(Statement._fields, confidence="DOUBLE", features=["TEXT"])],
    "descriptions": [_struct(Description._fields)],
    "names": [_struct(Name._fields, uses="INT", alias="BOOL")],
    "text": "TEXT",
    "redirect": _struct(("source", "target", "section"), section="BOOL"),
    "category": _struct(("name", "parents"), parents=["TEXT"]),
    "wikidata": _struct(("document", "item")),
    "skipped": [_struct(("reason", "name", "count"), count="INT")],
}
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


def read_shard(mode: str, items: Sequence[Item], terms: TermIndex | None = None) -> str:
    """Runs in a worker. It returns the rows as JSON, since a cluster may share no disk."""
    records: list[tuple[bytes, int, Record | None]] = []
    for item in items:
        # An item that holds nothing still gets a row, or it would be read again in every build.
        found: list[Record | None] = [*item.read()] or [None]
        records += [(item_key(item), number, record) for number, record in enumerate(found)]
    documents = [record for *_, record in records if isinstance(record, Document)]
    readings = iter(_read_documents(mode, list(map(terms.link, documents)) if terms else documents))
    rows = [
        {"item": key.hex(), "record": number, **_columns(record, readings)}
        for key, number, record in records
    ]
    return json.dumps(rows, ensure_ascii=False, check_circular=False, default=float)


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
                "document": _fields(record, *_DOCUMENT) | {"abstract": abstract(record)},
                "statements": [statement._asdict() for statement in reading.statements],
                "descriptions": [description._asdict() for description in reading.descriptions],
                "names": [name._asdict() for name in reading.names],
                "text": reading.text,
                "skipped": [{"reason": why, "count": n} for why, n in reading.skipped.items()],
            }
        case Redirect():
            return {"redirect": _fields(record, "source", "target", "section")}
        case Category():
            return {"category": _fields(record, "name", "parents")}
        case WikidataId():
            return {"wikidata": _fields(record, "document", "item")}
        case Skipped():
            return {"skipped": [_fields(record, "reason", "name") | {"count": 1}]}
    return {}


def _fields(record: Record, *names: str) -> dict[str, Any]:
    return {name: getattr(record, name) for name in names}
