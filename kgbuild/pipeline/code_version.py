"""A hash of all the code, word lists and weights that decide what is read from a document."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from kgbuild.rdf.shipped import VOCABULARY

_PACKAGE = Path(__file__).resolve().parents[1]

_READING = ("sources", "language", "classes", "mentions", "extraction")
_RECORDS = ("document.py", "structure.py", "pipeline/shards.py")
_LIBRARIES = ("lxml", "markdown-it-py", "pypdfium2", "spacy", "trafilatura")


@cache
def reading_version(package: Path = _PACKAGE) -> str:
    digest = hashlib.sha256(repr([version(name) for name in _LIBRARIES]).encode())
    files = [path for folder in _READING for path in (package / folder).rglob("*.*")]
    files += VOCABULARY.parent.rglob("classes.ttl")
    for path in sorted([*files, *(package / name for name in _RECORDS)]):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.name.encode())
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]
