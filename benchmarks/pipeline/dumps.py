"""Smaller and edited copies of a dump, compressed as Wikimedia's are."""

import bz2
import re
from collections.abc import Iterable
from pathlib import Path


def read_pages(path: Path) -> tuple[bytes, list[bytes]]:
    """What stands before the first page, and the pages."""
    xml = bz2.decompress(path.read_bytes())
    return xml[: xml.index(b"<page>")], re.findall(rb"<page>.*?</page>", xml, re.DOTALL)


def write_pages(path: Path, head: bytes, pages: Iterable[bytes]) -> Path:
    path.write_bytes(bz2.compress(head + b"\n".join([*pages, b"</mediawiki>\n"])))
    return path


def edited(pages: list[bytes], every: int) -> list[bytes]:
    """One page in `every` gains a fact."""
    sentence = b"\n\n[[Leeds]] is located in [[Yorkshire]].</text>"
    return [
        page if number % every else page.replace(b"</text>", sentence)
        for number, page in enumerate(pages)
    ]
