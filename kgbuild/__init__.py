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

__all__ = ["Graph", "KgbuildError", "build", "compare", "extract", "label_text", "map_entity"]

# Each is imported on first use, so that a query never waits for spaCy.
_HOMES = {
    "Graph": "graph",
    "build": "pipeline.build",
    "compare": "coverage.comparison",
    "extract": "extraction.triples",
    "label_text": "roles.text",
    "map_entity": "maps.build",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
