"""JSON Lines: a document on each line."""

import json
from collections.abc import Iterator
from functools import partial
from typing import IO

from kgbuild.document import Skipped
from kgbuild.errors import SourceError
from kgbuild.sources.formats.rows import MAX_ROW, BadRow, Row, field_name, row, text_fields
from kgbuild.sources.formats.text import decoded
from kgbuild.sources.items import Omission
from kgbuild.sources.origin import Origin
from kgbuild.sources.source import Item


def jsonl_items(stream: IO[bytes], origin: Origin, text_column: str | None) -> Iterator[Item]:
    names = text_fields(text_column)
    for number, line in enumerate(_lines(decoded(stream)), 1):
        line = line.lstrip("\ufeff \t\n")
        if number == 1 and (line.startswith("[") or line.strip() == "{"):
            raise SourceError(
                f"{origin.name} is JSON but not JSON Lines; write one object on each line, "
                "as jq -c '.[]' does."
            )
        try:
            if line:
                yield _row(line, names, origin)
        except BadRow as fault:
            yield Omission(Skipped("unreadable row", f"{origin.name} line {number}: {fault}"))


def _lines(text: IO[str]) -> Iterator[str]:
    """Of a line past the limit, only the start is held in memory."""
    read = partial(text.readline, MAX_ROW + 1)
    for line in iter(read, ""):
        yield line
        while len(line) > MAX_ROW and not line.endswith("\n"):
            line = read()


def _row(line: str, names: tuple[str, ...], origin: Origin) -> Row:
    if len(line) > MAX_ROW:
        raise BadRow(f"longer than {MAX_ROW:,} characters")
    try:
        value = json.loads(line, strict=False)
    except (ValueError, RecursionError) as error:
        raise BadRow("not valid JSON") from error
    if not isinstance(value, dict):
        raise BadRow("not a JSON object")
    fields = {field_name(key): field for key, field in value.items()}
    for name in names:
        if name in fields:
            return row(fields, name, origin)
    raise BadRow(f'no field "{names[0]}"; name another with --text-column')
