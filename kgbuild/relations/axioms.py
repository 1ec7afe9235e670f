"""Subproperties, inverses and symmetry, and all that follows from them."""

from kgbuild.tables import Tables

CONVERSE_PAIRS = 10
CONVERSE_SHARE = 0.8
"""A corpus shows an inverse or a symmetry by stating this many pairs, and this share, both ways."""

# Outside the core, a parent is the nearest wider wording under the same core relation, or that.
_PARENTS = """
    WITH wanted AS (
        SELECT synset, under, unnest(general) AS concept, generate_subscripts(general, 1) AS rank
        FROM _synsets
    ), wider AS (
        SELECT wanted.synset, first(other.synset ORDER BY rank, other.synset) AS parent
        FROM wanted JOIN _synsets AS other
        ON wanted.concept = other.concept AND wanted.under IS NOT DISTINCT FROM other.under
        GROUP BY ALL
    ), numbers AS (SELECT core AS name, synset AS number FROM _synsets WHERE core IS NOT NULL)
    SELECT synset, coalesce(parent, number) AS parent, 1 AS rank
    FROM _synsets LEFT JOIN wider USING (synset) LEFT JOIN numbers ON under = numbers.name
    WHERE core IS NULL AND coalesce(parent, number) IS NOT NULL
    UNION ALL
    SELECT synset, number, rank FROM (
        SELECT synset, unnest(parents) AS name, generate_subscripts(parents, 1) AS rank
        FROM _synsets JOIN _core USING (core)
    ) JOIN numbers USING (name)
"""

_DEFINED_INVERSES = """
    SELECT own.synset, other.synset AS inverse
    FROM _synsets AS own JOIN _core USING (core) JOIN _synsets AS other ON other.core = converse
"""

_STATED_BOTH_WAYS = f"""
    WITH free AS (
        SELECT synset FROM _synsets
        WHERE coalesce(core, under) IS NULL AND value = 'entity' AND uses >= {CONVERSE_PAIRS}
    ), pairs AS (
        SELECT DISTINCT synset, hash(least(subject, object), greatest(subject, object)) AS pair,
            (subject > object) <> reversed AS way
        FROM statements JOIN (FROM _assigned SEMI JOIN free USING (synset)) ON statement = id
    ), sized AS (
        FROM pairs JOIN (SELECT synset, count(*) AS size FROM pairs GROUP BY 1) USING (synset)
    ), shown AS (
        SELECT a.synset, b.synset AS inverse FROM sized AS a JOIN sized AS b USING (pair)
        WHERE a.way <> b.way GROUP BY a.synset, b.synset, a.size, b.size
        HAVING count(*) >= greatest({CONVERSE_PAIRS}, {CONVERSE_SHARE} * greatest(a.size, b.size))
    )
    FROM shown QUALIFY inverse = min(inverse) OVER (PARTITION BY synset)
        AND synset = min(synset) OVER (PARTITION BY inverse)
"""

_FOLLOWS = """
    WITH RECURSIVE steps AS (
        SELECT synset AS source, parent AS target, false AS turns FROM _parents
        UNION ALL SELECT synset, inverse, true FROM _inverses
    ), follows(synset, implied, turned) AS (
        SELECT synset, synset, false FROM _synsets
        UNION SELECT synset, target, turned <> turns FROM follows JOIN steps ON source = implied
    )
    FROM follows
"""


def find_axioms(tables: Tables, from_pairs: bool) -> None:
    """Make `_parents`, `_inverses` and `_follows`. A symmetric relation is its own inverse.

    `_follows` gives each synset all those in which its facts hold, itself among them.
    """
    shown = f"UNION ALL ({_STATED_BOTH_WAYS})" if from_pairs else ""
    tables.engine.execute(f"""
        CREATE OR REPLACE TABLE _parents AS {_PARENTS};
        CREATE OR REPLACE TABLE _inverses AS {_DEFINED_INVERSES} {shown};
        CREATE OR REPLACE TABLE _follows AS {_FOLLOWS}
    """)
