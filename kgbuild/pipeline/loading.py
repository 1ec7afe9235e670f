"""The last step of a build: its store, loaded afresh or made from the previous build's."""

import shutil
from dataclasses import replace

from kgbuild.errors import GraphError
from kgbuild.manifest import Manifest
from kgbuild.pipeline.folder import Build
from kgbuild.pipeline.stages import count_rows
from kgbuild.rdf.sections import PUBLIC
from kgbuild.rdf.store import load_store
from kgbuild.rdf.store_update import update_store
from kgbuild.rdf.triples import Exporter
from kgbuild.tables import Tables

FEWEST_FACTS = 5000
"""Below this, loading takes no longer than finding the differences."""


def make_store(
    draft: Build, previous: Build | None, manifest: Manifest, tables: Tables
) -> Manifest:
    """Also writes the manifest, with its counts, and returns it."""
    counted = replace(manifest, counts=count_rows(tables))
    shutil.rmtree(draft.store, ignore_errors=True)  # of an attempt that ran out of memory
    if not (previous and _updated(previous, draft, counted, tables)):
        load_store(tables, counted, draft.store)
    counted.save(draft.manifest_path)
    return counted


def _updated(previous: Build, draft: Build, manifest: Manifest, tables: Tables) -> bool:
    """The old store must hold just what this code makes of the old tables, and nothing private."""
    old, settings = previous.manifest(), manifest.settings
    if (old.code, old.settings) != (manifest.code, settings) or old.counts["facts"] < FEWEST_FACTS:
        return False
    try:
        previous.check()
        old_tables = Tables(previous.tables, tables.value("SELECT current_setting('threads')"))
    except GraphError:  # building again is how a damaged graph is mended
        return False
    with old_tables:
        private = "SELECT count(*) FROM documents WHERE private"
        if old_tables.value(private) or tables.value(private):
            return False
        before = Exporter(old_tables, old, settings.base_iri)
        after = Exporter(tables, manifest, settings.base_iri)
        return update_store(before, after, PUBLIC[settings.store], previous.store, draft.store)
