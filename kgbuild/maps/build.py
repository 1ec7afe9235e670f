"""A map from any sources: graphs, files, folders, URLs and searches."""

import os
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from kgbuild.document import Record
from kgbuild.errors import SourceError
from kgbuild.graph import Graph
from kgbuild.manifest import GRAPH_MARKER
from kgbuild.maps.entity_map import EntityMap
from kgbuild.maps.selection import select_passages
from kgbuild.maps.steps import build_map
from kgbuild.maps.stored import stored_passages
from kgbuild.pipeline.folder import current_build
from kgbuild.roles.propbank import Rolesets
from kgbuild.search.catalogue import Catalogue
from kgbuild.sources.opening import open_source, read_records
from kgbuild.sources.source import Source


def map_entity(
    name: str,
    sources: Iterable[str | Path | Source],
    *,
    limit: int | None = None,
    rolesets: Rolesets | None = None,
    contact: str | None = None,
) -> EntityMap:
    """Map an entity from graph folders, files, folders, URLs and open sources such as searches.

    `limit` bounds the sentences that are labelled, and `rolesets` gives roles their own names.
    """
    if not (name := " ".join(name.split())):
        raise SourceError("The entity's name is empty; give one, as in: kgbuild map NASA news/")
    selections, texts = [], []
    for source in sources:
        if not isinstance(source, str | Path):
            texts.append(source)
        elif is_graph(source):
            with Graph(source) as graph:
                selections.append(stored_passages(graph.catalogue, name, private=True, limit=limit))
        else:
            texts.append(open_source(str(source), contact=contact))
    if texts or not selections:
        records: Iterable[Record] = chain.from_iterable(map(read_records, texts))
        selections.append(select_passages(name, records))
    passages = [passage for selection in selections for passage in selection.passages]
    left_out = sum((selection.left_out for selection in selections), Counter[str]())
    return build_map(selections[0]._replace(passages=passages, left_out=left_out), rolesets, limit)


def map_from_graph(
    catalogue: Catalogue, name: str, private: bool = False, limit: int | None = 300
) -> EntityMap:
    """Unless `private` is set, no sentence from the user's own files is read."""
    return build_map(stored_passages(catalogue, name, private=private, limit=limit))


def graph_base(sources: Iterable[str | Path]) -> str | None:
    """The base IRI of the first graph among the sources."""
    builds = (current_build(Path(source)) for source in sources if is_graph(source))
    return next((build.manifest().settings.base_iri for build in builds), None)


def is_graph(source: str | Path) -> bool:
    return os.path.isfile(Path(source, GRAPH_MARKER))  # noqa: PTH113 - Path fails on a long URL
