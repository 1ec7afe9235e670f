"""The graph as the objects of pandas and NetworkX, neither of which kgbuild needs otherwise."""

from importlib import import_module
from typing import Any

from kgbuild.errors import GraphError
from kgbuild.exports.views import EDGE_COLUMNS, EDGES, FACTS, NODE_COLUMNS, NODES, attributes
from kgbuild.tables import Tables


def data_frame(tables: Tables) -> Any:
    _library("pandas")
    return tables.engine.sql(FACTS).df()


def multigraph(tables: Tables) -> Any:
    graph = _library("networkx").MultiDiGraph()
    known = attributes(tables)
    for title, *own, pairs in tables.rows(NODES):
        values = {
            known[relation].name: float(value) if known[relation].is_number else value
            for relation, value in pairs
        }
        graph.add_nodes_from([(title, _given(NODE_COLUMNS[1:], own) | values)])
    graph.add_edges_from(
        (subject, object_, own[0], _given(("id", *EDGE_COLUMNS), [id, *own]))
        for subject, object_, id, *own in tables.rows(EDGES)
    )
    return graph


def _given(names: tuple[str, ...], values: list[object]) -> dict[str, object]:
    return {name: value for name, value in zip(names, values, strict=True) if value is not None}


def _library(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError:
        raise GraphError(f"This needs {name}; install it with: pip install {name}") from None
