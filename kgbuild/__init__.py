"""Turn Wikipedia dumps and ordinary documents into a knowledge graph.

`build` makes or updates a graph's folder, and `Graph` reads it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from kgbuild.errors import KgbuildError

if TYPE_CHECKING:
    from kgbuild.coverage.comparison import compare
    from kgbuild.extraction.triples import extract
    from kgbuild.graph import Graph
    from kgbuild.maps.build import map_entity
    from kgbuild.pipeline.build import build
    from kgbuild.roles.text import label_text
    from kgbuild.server.options import Options
    from kgbuild.server.run import serve
    from kgbuild.sources.opening import open_source, read_records
    from kgbuild.sources.web.search import search as search_web

__all__ = [
    "Graph",
    "KgbuildError",
    "Options",
    "build",
    "compare",
    "extract",
    "label_text",
    "map_entity",
    "open_source",
    "read_records",
    "search_web",
    "serve",
]

# Each is imported on first use, so that a query never waits for spaCy.
_HOMES = {
    "Graph": "graph.Graph",
    "Options": "server.options.Options",
    "build": "pipeline.build.build",
    "compare": "coverage.comparison.compare",
    "extract": "extraction.triples.extract",
    "label_text": "roles.text.label_text",
    "map_entity": "maps.build.map_entity",
    "open_source": "sources.opening.open_source",
    "read_records": "sources.opening.read_records",
    "search_web": "sources.web.search.search",  # `search` is a subpackage
    "serve": "server.run.serve",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module, _, attribute = _HOMES[name].rpartition(".")
    return getattr(import_module(f"{__name__}.{module}"), attribute)
