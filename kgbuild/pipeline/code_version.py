"""Hashes of the code, word lists and weights that stored results depend on."""

import hashlib
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from kgbuild.rdf.shipped import VOCABULARY

_PACKAGE = Path(__file__).resolve().parents[1]

_READING = ("sources", "language", "classes", "mentions", "extraction")
_RECORDS = ("document.py", "structure.py", "pipeline/shards.py")
_LIBRARIES = ("lxml", "markdown-it-py", "onnxruntime", "pypdfium2", "spacy", "trafilatura")


@cache
def reading_version(package: Path = _PACKAGE) -> str:
    """Of all that decides what is read from a document."""
    return _digest(_reading_files(package), _LIBRARIES)


@cache
def code_version() -> str:
    """Of all that a build depends on."""
    files = {*_PACKAGE.rglob("*.*"), *VOCABULARY.parent.rglob("*.ttl")}
    rest = _digest(sorted(files - {*_reading_files(_PACKAGE)}), ("duckdb", "pyoxigraph"))
    return reading_version()[:8] + rest[:8]


def _reading_files(package: Path) -> list[Path]:
    code = [path for folder in _READING for path in sorted((package / folder).rglob("*.*"))]
    records = [package / name for name in _RECORDS]
    return [*code, *records, *VOCABULARY.parent.rglob("classes.ttl")]


def _digest(files: Iterable[Path], libraries: Iterable[str]) -> str:
    digest = hashlib.sha256(repr([version(name) for name in libraries]).encode())
    for path in files:
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]
