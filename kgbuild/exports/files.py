"""Which export a name or a format asks for, and the files that it makes."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Literal, get_args

from kgbuild.errors import GraphError
from kgbuild.exports import writers
from kgbuild.exports.views import make_views
from kgbuild.rdf.dump import extension, spilling, whole_file
from kgbuild.tables import Tables

Format = Literal["csv", "parquet", "graphml", "neo4j"]

_WRITERS = {
    "csv": writers.write_csv,
    "parquet": writers.write_parquet,
    "graphml": writers.write_graphml,
}
_NEO4J = {
    "nodes.csv": writers.write_neo4j_nodes,
    "relationships.csv": writers.write_neo4j_relationships,
}


def chosen_format(target: Path | IO[bytes], given: str | None) -> str | None:
    """None for RDF."""
    if given and given not in get_args(Format):
        raise GraphError(f"There is no format {given!r}; choose {', '.join(get_args(Format))}.")
    named = extension(target)[1:] if isinstance(target, Path) else None
    if given and named in _WRITERS and named != given:
        raise GraphError(f"The name {target} is not that of {given}; change it, or drop --format.")
    return given or (named if named in _WRITERS else None)


@contextmanager
def open_views(
    folder: Path, base: str, private: bool, claims: bool, room: Path | None = None
) -> Iterator[Tables]:
    """The tables in `folder`, with the views that exports read. They spill into `room`."""
    with (
        TemporaryDirectory(prefix=".kgbuild-", dir=room) as scratch,
        spilling(folder, Path(scratch)) as tables,
    ):
        make_views(tables, base, private, claims)
        yield tables


def export(
    folder: Path, target: Path | IO[bytes], format: str, base: str, private: bool, claims: bool
) -> None:
    """A file appears once it is whole. For Neo4j, `target` is a folder."""
    if format == "neo4j":
        if not isinstance(target, Path) or target.is_file() or not target.parent.is_dir():
            raise GraphError("Neo4j imports two files; name a folder for them with -o.")
        target.mkdir(exist_ok=True)
        with open_views(folder, base, private, claims, target) as tables:
            for name, write in _NEO4J.items():
                with whole_file(target / name) as (output, _):
                    write(tables, output)
    elif isinstance(target, Path):
        with (
            whole_file(target) as (output, scratch),
            open_views(folder, base, private, claims, scratch) as tables,
        ):
            _WRITERS[format](tables, output)
    else:
        with open_views(folder, base, private, claims) as tables:
            _WRITERS[format](tables, target)
