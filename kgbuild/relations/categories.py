"""Entities and relations as counts of top-level categories (Moro & Navigli, section 3.2)."""

from itertools import count
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from kgbuild.tables import Tables

if TYPE_CHECKING:
    from scipy import sparse

ROOTS = ("Main topic classifications", "Articles", "Contents")
"""Where wikis start their topics, best first."""
TOP_DEPTH = 2
PUBLISHED_CATEGORIES = 3

_MOST_WAYS = 10**9
"""Ways multiply with depth, and their sums must stay exact."""

# Without a root, the first level is of the categories that have no parent.
_FIRST_LEVEL = """
    CREATE OR REPLACE TABLE _level AS
    SELECT category, category AS top, 1::BIGINT AS ways FROM (
        SELECT category FROM category_parents WHERE parent = $1 AND category <> $1
        UNION SELECT parent FROM category_parents
        WHERE $1 IS NULL AND parent NOT IN (SELECT category FROM category_parents)
    )
"""

_NEXT_LEVEL = f"""
    CREATE OR REPLACE TABLE _level AS
    SELECT _unreached.category, top, least(sum(ways), {_MOST_WAYS})::BIGINT AS ways
    FROM _unreached JOIN _level ON _level.category = parent GROUP BY ALL
"""

# Where the hierarchy does not reach a category, or there is none, it stands for itself.
_FILED = """
    SELECT coalesce(redirects.entity, subject) AS entity,
        coalesce(top, category) AS name, sum(coalesce(ways, 1))::BIGINT AS ways
    FROM (SELECT subject, unnest(categories) AS category FROM documents WHERE subject <> '')
    LEFT JOIN _tops USING (category) LEFT JOIN redirects ON source = subject
    GROUP BY ALL
"""

_ARGUMENTS = """
    SELECT relation, if(reversed, {}) AS entity, count(*) AS uses
    FROM statements JOIN assignments ON statement = id GROUP BY ALL
"""

# The highest weights belong to categories seen once, so a category must be shared by two
# arguments, and is ranked by their number times the logarithm of its weight.
_LEADING = f"""
    WITH weighed AS (
        SELECT relation, name, support, round(
            ways / own.total / (prior.total / (SELECT sum(ways) FROM _counts)), 3
        ) AS weight
        FROM _counts
        JOIN (SELECT relation, sum(ways) AS total FROM _counts GROUP BY ALL) own USING (relation)
        JOIN (SELECT name, sum(ways) AS total FROM _counts GROUP BY ALL) prior USING (name)
        WHERE support > 1
    )
    SELECT relation, ?, name, weight FROM weighed QUALIFY row_number() OVER (
        PARTITION BY relation ORDER BY support * ln(1 + weight) DESC, name
    ) <= {PUBLISHED_CATEGORIES}
"""


class EntityCategories(NamedTuple):
    """Rows follow the scratch table `_rows_of(entity, row)`. Row 0 is for entities with no page."""

    names: list[str]
    counts: "sparse.csr_array"


def reach_top_categories(tables: Tables) -> None:
    """Make `_tops(category, top, ways)`: how often the ways up from one reach each top-level one.

    A way up takes only steps that bring the root nearer. That ends cycles, and without it nearly
    every category of Wikipedia would reach every other.
    """
    run = tables.engine.execute
    found = {*tables.rows(f"SELECT DISTINCT parent FROM category_parents WHERE parent IN {ROOTS}")}
    root = next((name for name in ROOTS if (name,) in found), None)
    run(_FIRST_LEVEL, [root])
    run(
        "CREATE OR REPLACE TABLE _unreached AS "
        "SELECT DISTINCT * FROM category_parents WHERE category IS DISTINCT FROM ?",
        [root],
    )
    run("CREATE OR REPLACE TABLE _tops AS FROM _level LIMIT 0")
    for depth in count(2):
        if run("INSERT INTO _tops FROM _level").fetchall() == [(0,)]:
            break
        run("DELETE FROM _unreached WHERE category IN (SELECT category FROM _level)")
        run(_NEXT_LEVEL)
        if depth <= TOP_DEPTH:
            run("INSERT INTO _level SELECT DISTINCT category, category, 1 FROM _level")
    run("DROP TABLE _level; DROP TABLE _unreached")


def write_signatures(tables: Tables) -> None:
    """The leading categories of each relation's arguments, weighted as in Definition 4."""
    run = tables.engine.execute
    _file_entities(tables)
    run("CREATE OR REPLACE TABLE _leading AS FROM signatures LIMIT 0")
    for side, arguments in (("domain", "object, subject"), ("range", "subject, object")):
        run(f"""
            CREATE OR REPLACE TABLE _counts AS
            SELECT relation, name, sum(uses::HUGEINT * ways) AS ways, count(*) AS support
            FROM ({_ARGUMENTS.format(arguments)}) JOIN _filed USING (entity) GROUP BY ALL
        """)
        run(f"INSERT INTO _leading {_LEADING}", [side])
    tables.write("signatures", "FROM _leading ORDER BY side, relation, weight DESC, category")
    run("DROP TABLE _counts; DROP TABLE _filed")


def read_entity_categories(tables: Tables) -> EntityCategories:
    """As a matrix in memory, which only the paper's disambiguation needs."""
    from scipy import sparse

    _file_entities(tables)
    tables.engine.execute(
        """CREATE OR REPLACE TABLE _rows_of AS
        SELECT entity, row_number() OVER (ORDER BY entity) AS row FROM _filed GROUP BY entity"""
    )
    names = [name for (name,) in tables.rows("SELECT DISTINCT name FROM _filed ORDER BY name")]
    cells = tables.engine.execute(
        """SELECT row::INTEGER, (dense_rank() OVER (ORDER BY name) - 1)::INTEGER, ways::FLOAT
        FROM _filed JOIN _rows_of USING (entity)"""
    ).fetchnumpy()
    rows, columns, ways = (np.asarray(column) for column in cells.values())
    shape = tables.value("SELECT count(*) + 1 FROM _rows_of"), max(len(names), 1)
    return EntityCategories(names, sparse.csr_array((ways, (rows, columns)), shape=shape))


def _file_entities(tables: Tables) -> None:
    reach_top_categories(tables)
    tables.engine.execute(f"CREATE OR REPLACE TABLE _filed AS {_FILED}; DROP TABLE _tops")
