"""Dumps for publishing, streamed from the tables in a fixed order."""

import bz2
import gzip
import lzma
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, Literal

from pyoxigraph import RdfFormat, parse, serialize

from kgbuild.errors import GraphError
from kgbuild.manifest import Manifest
from kgbuild.rdf import sections, triples, void
from kgbuild.rdf.iris import Iris
from kgbuild.tables import Tables, quoted

Part = Literal["all", "facts", "ontology", "void"]

EXTENSIONS = {
    ".ttl": RdfFormat.TURTLE,
    ".nt": RdfFormat.N_TRIPLES,
    ".rdf": RdfFormat.RDF_XML,
    ".owl": RdfFormat.RDF_XML,
    ".xml": RdfFormat.RDF_XML,
    ".jsonld": RdfFormat.JSON_LD,
    ".json": RdfFormat.JSON_LD,
}
COMPRESSORS: dict[str, Callable[[IO[bytes]], Any]] = {
    # With no name and no time in its header, the same graph gives the same bytes.
    ".gz": lambda file: gzip.GzipFile("", "wb", 6, file, mtime=0),
    ".bz2": partial(bz2.BZ2File, mode="wb"),
    ".xz": partial(lzma.LZMAFile, mode="wb", preset=3),
}

_BATCH = 2**22


def dump(
    folder: Path, manifest: Manifest, target: Path | IO[bytes], base: str, part: Part, private: bool
) -> None:
    """Write the tables in `folder` to a file that appears once whole, or to a stream as Turtle."""
    if not isinstance(target, Path):
        with TemporaryDirectory(prefix="kgbuild-") as scratch:
            documents = _documents(folder, manifest, base, part, private, Path(scratch))
            _write(documents, target, RdfFormat.TURTLE, base)
        return
    syntax, compressor = _formats(target)
    target = target.resolve()
    if not target.parent.is_dir() or target.is_dir():
        raise GraphError(f"{target} cannot be written; name a file in a folder that exists.")
    with TemporaryDirectory(prefix=".kgbuild-", dir=target.parent) as scratch:
        draft = Path(scratch, target.name)
        with draft.open("wb") as file, compressor(file) as output:
            documents = _documents(folder, manifest, base, part, private, Path(scratch))
            _write(documents, output, syntax, base)
        draft.replace(target)


def _formats(path: Path) -> tuple[RdfFormat, Callable[[IO[bytes]], Any]]:
    name = Path(path.name.lower())
    compressor = COMPRESSORS.get(name.suffix)
    extension = Path(name.stem).suffix if compressor else name.suffix
    if extension not in EXTENSIONS:
        raise GraphError(
            f"The name {path.name} gives no RDF syntax; end it in .ttl, .nt, .rdf or .jsonld,"
            " and add .gz, .bz2 or .xz to compress."
        )
    return EXTENSIONS[extension], compressor or nullcontext


def _documents(
    folder: Path, manifest: Manifest, base: str, part: Part, private: bool, scratch: Path
) -> Iterable[bytes]:
    with Tables(folder) as tables:
        # The graph's folder may be read-only, or have other readers.
        tables.engine.execute(f"SET temp_directory = {quoted(scratch / 'spill')}")
        if part == "void":
            yield void.description(tables, manifest, base, base)
            return
        exporter = triples.Exporter(tables, manifest, base)
        hidden = sections.PRIVATE[part] if private else ()
        yield exporter.preamble()
        yield from exporter.turtle([*sections.PUBLIC[part], *hidden], _BATCH, ordered=True)


def _write(documents: Iterable[bytes], output: IO[bytes], syntax: RdfFormat, base: str) -> None:
    quads = chain.from_iterable(parse(text, RdfFormat.TURTLE, lenient=True) for text in documents)
    serialize(quads, output, syntax, prefixes=Iris(base).dump_prefixes)
