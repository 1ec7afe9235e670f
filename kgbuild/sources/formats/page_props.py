"""The Wikidata ids in the SQL dump of a wiki's table page_props."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import IO

from kgbuild.document import Record, WikidataId, entity_key
from kgbuild.errors import SourceError
from kgbuild.sources.items import digest_of
from kgbuild.sources.origin import Origin

SIGNATURE = re.compile(rb"(?s)(?:/\*|--).*(?:table|TABLE|INTO) `page_props`")

_BLOCK = 2**20
_DATABASE = re.compile(rb"^-- Host: .*Database: (\w+)", re.MULTILINE)
_FILE_NAME = re.compile(r"([a-z]\w*)-(?:\d{8}|latest)-")
# A quote within a value is escaped, so no value can pass for a row.
_ROW = re.compile(rb"\((\d{1,18}), ?'wikibase_item', ?'(Q\d{1,18})'")


@dataclass(frozen=True, slots=True)
class PageProperties:
    wiki: str
    sql: bytes

    @property
    def digest(self) -> str:
        return digest_of(self.wiki, self.sql)

    @property
    def size(self) -> int:
        return len(self.sql)

    def read(self) -> Iterator[Record]:
        for page, item in _ROW.findall(self.sql):
            yield WikidataId(entity_key(self.wiki, f"#{page.decode()}"), item.decode())


def page_props_items(stream: IO[bytes], origin: Origin) -> Iterator[PageProperties]:
    pending = stream.read(_BLOCK)
    if database := _DATABASE.search(pending):
        wiki = database[1].decode()
    elif named := _FILE_NAME.match(origin.title):
        wiki = named[1]
    else:
        raise SourceError(
            f"{origin.name} does not say whose pages it describes; name it as Wikimedia does, "
            "such as enwiki-latest-page_props.sql.gz."
        )
    for block in iter(partial(stream.read, _BLOCK), b""):
        end = pending.rfind(b"(") if b"(" in pending[-100:] else len(pending)
        yield PageProperties(wiki, pending[:end])
        pending = pending[end:] + block
    yield PageProperties(wiki, pending)
