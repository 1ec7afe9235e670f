"""A new build's store as the last one's with the differences, which costs far less than loading."""

import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from pyoxigraph import BlankNode, Quad, RdfFormat, Store, parse

from kgbuild.rdf.iris import TURTLE_PREFIXES
from kgbuild.rdf.triples import Exporter, union_of
from kgbuild.tables import quoted

MOST_CHANGES = 500_000
"""Descriptions, which are held in memory."""

LARGEST_SHARE = 0.15
"""Beyond this share of the descriptions, a bulk load is quicker."""


def update_store(
    old: Exporter, new: Exporter, sections: Sequence[str], source: Path, path: Path
) -> bool:
    """False, with nothing made, if the store had better be loaded afresh.

    No triple stands in two descriptions, so one that goes takes its triples with it.
    """
    with TemporaryDirectory(dir=path.parent) as scratch:
        before, after = (quoted(Path(scratch, name)) for name in ("old.parquet", "new.parquet"))
        for exporter, file in ((old, before), (new, after)):
            exporter.tables.engine.execute(
                f"COPY (SELECT md5_number_lower(#1) AS hash, #1 AS text FROM {union_of(sections)})"
                f" TO {file} (COMPRESSION lz4)"
            )
        size = new.tables.value(f"SELECT count(*) FROM {after}")
        most = int(min(MOST_CHANGES, LARGEST_SHARE * size))
        only_in = "SELECT text FROM {} ANTI JOIN {} USING (hash) LIMIT {}"
        gone = list(new.tables.rows(only_in.format(before, after, most + 1)))
        come = list(new.tables.rows(only_in.format(after, before, most + 1)))
    if len(gone) + len(come) > most:
        return False
    removed, added = _quads(gone), _quads(come)
    if old.preamble() != new.preamble() or any(map(_is_blank, removed)):
        return False
    try:
        Store.read_only(str(source)).backup(path)  # hard links, where the file system allows
    except (OSError, RuntimeError):
        shutil.rmtree(path, ignore_errors=True)
        return False
    store = Store(path)
    for quad in removed - added:
        store.remove(quad)
    store.extend(added - removed)
    store.flush()
    return True


def _quads(descriptions: Iterable[tuple[str]]) -> set[Quad]:
    turtle = TURTLE_PREFIXES + "".join(f"{text} .\n" for (text,) in descriptions).encode()
    return set(parse(turtle, RdfFormat.TURTLE, lenient=True))


def _is_blank(quad: Quad) -> bool:
    """A blank node has no name by which it could be found again."""
    return isinstance(quad.subject, BlankNode) or isinstance(quad.object, BlankNode)
