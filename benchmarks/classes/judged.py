"""How many of a graph's arguments have a class, and how many of those classes are right.

    python -m benchmarks.classes.judged draw|score GRAPH --seed 1

A judge follows rubric.md, and adds lines of `id<TAB>y|n` to verdicts.tsv.
"""

import argparse
from pathlib import Path

from benchmarks.blind import print_unjudged, read_verdicts, score
from benchmarks.graphs import UNTITLED, open_tables
from kgbuild.classes import CLASSES, top_class
from kgbuild.tables import Tables

VERDICTS = Path(__file__).with_name("verdicts.tsv")
MAIN = ("Person", "Place", "Organisation", "Work")
SIZE = 200

_ARGUMENTS = """
    CREATE TABLE arguments AS
    SELECT fact, key, title, class FROM (
        SELECT id AS fact, unnest([subject, if(datatype IS NULL, object, NULL)]) AS key FROM facts
    ) JOIN entities USING (key) LEFT JOIN entity_classes ON entity = key
"""

# The samples' made-up titles say nothing of their subjects.
_DRAW = f"""
    SELECT title, class, (
        SELECT arg_min(documents.title || ': ' || sentence, evidence.id)
        FROM evidence JOIN documents ON documents.id = document WHERE evidence.fact = drawn.fact
    ) FROM (
        FROM arguments WHERE class IN $classes
            AND NOT regexp_matches(title, '{UNTITLED}')
        QUALIFY NOT $once OR row_number() OVER (PARTITION BY key ORDER BY fact) = 1
        ORDER BY md5(concat(if($once, '', fact), key, $seed)) LIMIT {SIZE}
    ) AS drawn
"""


def draw(tables: Tables, seed: int, *, once: bool) -> list[tuple[str, str]]:
    """Arguments at random, or with `once` entities at random, so that rare ones count more."""
    classes = [name for name in CLASSES if top_class(name) in MAIN]
    drawn = []
    for title, name, sentence in tables.rows(
        _DRAW, {"classes": classes, "once": once, "seed": seed}
    ):
        claim = f"{title} is of the class {' > '.join(CLASSES[name].lineage)}"
        drawn.append((claim, f"{claim}\nAs mentioned on the page {sentence}"))
    return drawn


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["draw", "score"])
    parser.add_argument("graph", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    verdicts = read_verdicts(VERDICTS)
    with open_tables(options.graph) as tables:
        tables.engine.execute(_ARGUMENTS)
        arguments, entities = (draw(tables, options.seed, once=once) for once in (False, True))
        counts = dict(tables.rows("SELECT class, count(*) FROM arguments GROUP BY class"))
    if options.action == "draw":
        print_unjudged("class", dict(arguments + entities), verdicts)
        return
    total, untyped = sum(counts.values()), counts.pop(None, 0)
    in_main = sum(count for name, count in counts.items() if top_class(name) in MAIN)
    print(f"{total:,} arguments; {in_main / total:.1%} in or under {', '.join(MAIN)}")
    print(f"{1 - untyped / total:.1%} in any class")
    print("arguments:", score((claim for claim, _ in arguments), verdicts))
    print("entities:", score((claim for claim, _ in entities), verdicts))


if __name__ == "__main__":
    main()
