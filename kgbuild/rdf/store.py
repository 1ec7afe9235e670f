"""Loading the tables into an Oxigraph store."""

from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from pathlib import Path

from pyoxigraph import RdfFormat, Store

from kgbuild.manifest import Manifest
from kgbuild.rdf.iris import checked_base
from kgbuild.rdf.sections import PRIVATE, PUBLIC
from kgbuild.rdf.sparql import PUBLIC_STORE
from kgbuild.rdf.triples import Exporter
from kgbuild.tables import Tables

MAX_LOADERS = 4
"""Each loader holds its batch's indexes in memory."""

_BATCH = 2**26
"""Bytes of Turtle. Each batch gets sorted files of its own, and merging those is slow. In a small
store it also leaves them uncompressed, and half as large again."""


def load_store(tables: Tables, manifest: Manifest, path: Path) -> None:
    """Make a store at `path`, which holds none yet, with as many threads as the tables have.

    Memory is bounded by the batch size, whatever the size of the graph. Where there are private
    documents, a second store without their words and addresses lies inside the first and shares its
    files, so that no query to a public server can reach them.
    """
    exporter = Exporter(tables, manifest, checked_base(manifest.settings.base_iri))
    loaders = min(tables.value("SELECT current_setting('threads')"), MAX_LOADERS)
    part = manifest.settings.store
    path.mkdir(parents=True, exist_ok=True)
    store = Store(path)
    batches = exporter.turtle(PUBLIC[part], _BATCH, ordered=False)
    _bulk_load(store, chain([exporter.preamble() + next(batches, b"")], batches), loaders)
    store.flush()
    if tables.value("SELECT count(*) FROM documents WHERE private"):
        store.backup(path / PUBLIC_STORE)
        _bulk_load(store, exporter.turtle(PRIVATE[part], _BATCH, ordered=False), loaders)


def _bulk_load(store: Store, batches: Iterable[bytes], loaders: int) -> None:
    with ThreadPoolExecutor(loaders) as pool:
        loading: deque[Future[None]] = deque()
        for batch in batches:
            loading.append(pool.submit(store.bulk_load, batch, RdfFormat.TURTLE, lenient=True))
            if len(loading) == loaders:
                loading.popleft().result()
        for load in loading:
            load.result()
