"""How much of a graph the core holds, and how concentrated its relations are.

python -m benchmarks.relations.shape GRAPH
"""

import argparse
from pathlib import Path

from benchmarks.graphs import open_tables

_FACTS = {
    "All facts": "true",
    "Facts from prose": "origin = 'prose'",
    "Facts from prose with a phrase": "origin = 'prose' AND named_relation IS NULL",
    "Facts from page structure": "origin <> 'prose'",
}

_SHARES = """
    SELECT count(*), avg((name IS NOT DISTINCT FROM core)::INT), avg((core IS NOT NULL)::INT)
    FROM facts JOIN relations ON name = relation
    WHERE id IN (SELECT fact FROM evidence WHERE {})
"""

_SIZES = """
    SELECT count(*), count(*) FILTER (size = 1), sum(size) FILTER (size >= 10) / sum(size)
    FROM (SELECT count(*) AS size FROM facts GROUP BY relation)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    with open_tables(parser.parse_args().graph) as tables:
        for title, evidence in _FACTS.items():
            [(facts, within, under)] = tables.rows(_SHARES.format(evidence))
            if facts:
                print(f"{title}: {facts:,}; {within:.1%} in the core, {under:.1%} in or under it")
        [(relations, single, large)] = tables.rows(_SIZES)
    print(f"{relations:,} relations have facts, {single:,} of them one only")
    print(f"{large:.1%} of facts are in relations of 10 or more")


if __name__ == "__main__":
    main()
