"""What several commands print: rows aligned for people, JSON Lines for programs, and hints."""

import json
import re
import shlex
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from kgbuild.settings import Settings

_WIDEST_PADDING = 48
"""One long cell sticks out of its column rather than widening every row."""

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    r"""Text from a document, on one line and unable to command the terminal.

    >>> printable("a\nb\x1b[2J")
    'a b [2J'
    """
    return _CONTROLS.sub(" ", text).replace("\ufffc", "…")


def print_table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """
    >>> print_table(["city", "river"], [["Paris", "Seine"], ["Rome", "Tiber"]])
    city   river
    -----  -----
    Paris  Seine
    Rome   Tiber
    """
    cells = [[printable(cell) for cell in row] for row in (columns, *rows)]
    widths = [min(max(map(len, column)), _WIDEST_PADDING) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    print_lines("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def print_json_lines(records: Iterable[Mapping[str, Any]]) -> None:
    """In UTF-8 whatever the locale, as JSON must be."""
    for record in records:
        sys.stdout.buffer.write(json.dumps(record, ensure_ascii=False).encode() + b"\n")
    sys.stdout.buffer.flush()


def warn_of_default_base(folder: Path, base: str) -> None:
    """For files that are made to be published."""
    if base == Settings().base_iri:
        rebase = shlex.join(["kgbuild", "build", "-o", str(folder), "--base-iri", "IRI"])
        print(f"IRIs start with {base}; to publish under your own: {rebase}", file=sys.stderr)


def print_lines(lines: Iterable[str]) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    sys.stdout.writelines(
        f"{line}\n".encode(encoding, "replace").decode(encoding) for line in lines
    )
    sys.stdout.flush()
