"""An Oxigraph store as an rdflib Graph."""

from collections.abc import Mapping

import rdflib
from oxrdflib import OxigraphStore
from pyoxigraph import Store


class _CountingStore(OxigraphStore):
    def __init__(self, store: Store) -> None:
        super().__init__(store=store)
        self._counted = store

    def __len__(self, context: rdflib.Graph | None = None) -> int:
        """All triples are in the default graph, so Oxigraph can count without decoding them."""
        if context is None or context.identifier == rdflib.graph.DATASET_DEFAULT_GRAPH_ID:
            return len(self._counted)
        return 0


def rdflib_view(store: Store, prefixes: Mapping[str, str]) -> rdflib.Graph:
    graph = rdflib.Graph(_CountingStore(store), rdflib.graph.DATASET_DEFAULT_GRAPH_ID)
    for prefix, namespace in prefixes.items():
        graph.bind(prefix, namespace)
    return graph
