"""Entities as counts of top-level categories (Moro & Navigli, section 3.2)."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy import sparse

from kgbuild.tables import Tables

ROOTS = ("Main topic classifications", "Articles", "Contents")
"""Where wikis start their topics, best first."""
TOP_DEPTH = 2


class EntityCategories(NamedTuple):
    """Rows follow the scratch table `_rows_of(entity, row)`. Row 0 is for entities with no page."""

    names: list[str]
    counts: sparse.csr_array


def top_categories(edges: Iterable[tuple[str, str]]) -> dict[str, Counter[str]]:
    """For each category under the root, how often the ways up from it reach each top-level one.

    A way up takes only steps that bring the root nearer. That ends cycles, and without it nearly
    every category of Wikipedia would reach every other.

    >>> edges = [("Geography", "Articles"), ("Places", "Geography"), ("Towns", "Places")]
    >>> sorted(top_categories(edges)["Towns"])
    ['Geography', 'Places']
    """
    children = defaultdict(set)
    for category, parent in edges:
        children[parent].add(category)
    root = next((name for name in ROOTS if name in children), None)
    level = children[root] if root else children.keys() - set().union(*children.values())
    reached = {category: Counter([category]) for category in level - {root}}
    current, depth = dict(reached), 1
    while current:
        depth += 1
        below: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for parent, tops in current.items():
            for category in children.get(parent, ()):
                if category not in reached and category != root:
                    below[category].update(tops)
        if depth <= TOP_DEPTH:
            for category, tops in below.items():
                tops[category] = 1
        reached.update(below)
        current = below
    return reached


def read_entity_categories(tables: Tables) -> EntityCategories:
    """Where the hierarchy does not reach a category, or there is none, it stands for itself."""
    reached = top_categories(tables.rows("SELECT category, parent FROM category_parents"))
    tables.scratch(
        "_tops",
        "category VARCHAR, top VARCHAR, ways DOUBLE",
        ((category, *top) for category, tops in reached.items() for top in tops.items()),
    )
    tables.engine.execute(
        """CREATE OR REPLACE TABLE _filed AS
        SELECT coalesce(redirects.entity, subject) AS entity,
            coalesce(top, category) AS name, sum(coalesce(ways, 1)) AS ways
        FROM (SELECT subject, unnest(categories) AS category FROM documents WHERE subject <> '')
        LEFT JOIN _tops USING (category) LEFT JOIN redirects ON source = subject
        GROUP BY ALL;
        CREATE OR REPLACE TABLE _rows_of AS
        SELECT entity, row_number() OVER (ORDER BY entity) AS row FROM _filed GROUP BY entity"""
    )
    names = [name for (name,) in tables.rows("SELECT DISTINCT name FROM _filed ORDER BY name")]
    cells = tables.engine.execute(
        """SELECT row::INTEGER, (dense_rank() OVER (ORDER BY name) - 1)::INTEGER, ways::FLOAT
        FROM _filed JOIN _rows_of USING (entity)"""
    ).fetchnumpy()
    rows, columns, ways = (np.asarray(column) for column in cells.values())
    shape = tables.value("SELECT count(*) + 1 FROM _rows_of"), max(len(names), 1)
    tables.engine.execute("DROP TABLE _tops; DROP TABLE _filed")
    return EntityCategories(names, sparse.csr_array((ways, (rows, columns)), shape=shape))
