"""Dumps for publishing, streamed from the tables in a fixed order."""

import bz2
import gzip
import lzma
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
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
    if extension(target) not in EXTENSIONS:
        raise GraphError(
            f"The name {target.name} gives no format; end it in .ttl, .nt, .rdf, .jsonld, .csv,"
            " .parquet or .graphml, and add .gz, .bz2 or .xz to compress."
        )
    with whole_file(target) as (output, scratch):
        documents = _documents(folder, manifest, base, part, private, scratch)
        _write(documents, output, EXTENSIONS[extension(target)], base)


def extension(path: Path) -> str:
    """
    >>> extension(Path("Graph.TTL.gz"))
    '.ttl'
    """
    name = Path(path.name.lower())
    return Path(name.stem).suffix if name.suffix in COMPRESSORS else name.suffix


@contextmanager
def whole_file(path: Path) -> Iterator[tuple[IO[bytes], Path]]:
    """A stream that compresses as the name says, and a folder for scratch files beside it."""
    compressor = COMPRESSORS.get(path.suffix.lower(), nullcontext)
    path = path.resolve()
    if not path.parent.is_dir() or path.is_dir():
        raise GraphError(f"{path} cannot be written; name a file in a folder that exists.")
    with TemporaryDirectory(prefix=".kgbuild-", dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        with draft.open("wb") as file, compressor(file) as output:
            yield output, Path(scratch)
        draft.replace(path)


def spilling(folder: Path, scratch: Path) -> Tables:
    """The graph's folder may be read-only, or have other readers."""
    tables = Tables(folder)
    tables.engine.execute(f"SET temp_directory = {quoted(scratch / 'spill')}")
    return tables


def _documents(
    folder: Path, manifest: Manifest, base: str, part: Part, private: bool, scratch: Path
) -> Iterable[bytes]:
    with spilling(folder, scratch) as tables:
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
