"""JSON: a document on each line, or in each object of an array."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import IO

from kgbuild.document import Skipped
from kgbuild.errors import SourceError
from kgbuild.sources.formats.decoding import decoded
from kgbuild.sources.formats.enterprise import enterprise_item
from kgbuild.sources.formats.rows import MAX_ROW, BadRow, field_name, row, text_fields
from kgbuild.sources.items import Omission
from kgbuild.sources.origin import Origin
from kgbuild.sources.source import Item

MAX_JSON = 100_000_000
"""The most characters of a file that is not JSON Lines, since that is parsed whole."""

_DECODER = json.JSONDecoder(strict=False)
_OPENS_JSON = re.compile(r"\[|\{\s*$|.*[\[,]\s*$")
_SPACE = re.compile(r"[\s\ufeff]*")


def json_items(stream: IO[bytes], origin: Origin, text_column: str | None) -> Iterator[Item]:
    for place, value in _values(decoded(stream), origin.name):
        entries = _entries(value, text_fields(text_column))
        for number, entry in enumerate(entries, 1):
            try:
                yield _item(entry, origin, text_column)
            except BadRow as fault:
                where = place if entry is value else f"{place}, object {number}"
                yield Omission(Skipped("unreadable row", f"{origin.name} {where}: {fault}"))


def _values(text: IO[str], name: str) -> Iterator[tuple[str, object]]:
    """Each value with its place. A line that is unreadable comes as a `BadRow`."""
    read, is_first = partial(text.readline, MAX_ROW + 1), True
    for number, line in enumerate(iter(read, ""), 1):
        if not (content := line.lstrip("\ufeff \t\n")):
            continue
        if is_first and _OPENS_JSON.match(content):
            yield from _whole("\n" * (number - 1) + content + text.read(MAX_JSON), name)
            return
        is_first = False
        yield f"line {number}", _parsed(content)
        while len(line) > MAX_ROW and not line.endswith("\n"):
            line = read()


def _parsed(line: str) -> object:
    if len(line) > MAX_ROW:
        return BadRow(f"longer than {MAX_ROW:,} characters")
    try:
        return _DECODER.decode(line)
    except (ValueError, RecursionError):
        return BadRow("not valid JSON")


def _whole(text: str, name: str) -> Iterator[tuple[str, object]]:
    """Several values may follow one another, as jq prints them."""
    if len(text) > MAX_JSON:
        raise SourceError(
            f"{name} is JSON of over {MAX_JSON:,} characters; write one object on each line, "
            "as jq -c '.[]' does."
        )
    line, counted, end = 1, 0, 0
    while (space := _SPACE.match(text, end)) and (start := space.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            where = getattr(error, "lineno", line)
            raise SourceError(f"{name} is not valid JSON at line {where}; mend it.") from error
        yield f"line {line}", value


def _entries(value: object, names: tuple[str, ...]) -> list[object]:
    """An array may stand alone, or in an envelope such as {"count": 2, "articles": [...]}."""
    if isinstance(value, dict) and not set(map(field_name, value)) & set(names):
        for inner in value.values():
            match inner:
                case [dict(first), *_] if set(map(field_name, first)) & set(names):
                    return list(inner)
    return value if isinstance(value, list) else [value]


def _item(value: object, origin: Origin, text_column: str | None) -> Item:
    if not isinstance(value, dict):
        raise value if isinstance(value, BadRow) else BadRow("not a JSON object")
    if not text_column and (article := enterprise_item(value)):
        return article
    fields = {field_name(key): field for key, field in value.items()}
    names = text_fields(text_column)
    for name in names:
        if name in fields:
            return row(fields, name, origin)
    raise BadRow(f'no field "{names[0]}"; name another with --text-column')
