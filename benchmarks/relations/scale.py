"""Time and memory of the relations stage as the number of phrases grows.

    python -m benchmarks.relations.scale GRAPH [--method paper] [--phrases 28000 280000] [--each 8]

GRAPH gives the entities, classes and categories, and for `--method paper` the text. The phrases
are made up from its commonest nouns and verbs, and have `--each` statements on average: the paper
had 2.27 million statements of 279,000 phrases.
"""

import argparse
import random
import shutil
import sys
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import machine, run
from kgbuild.language import inflection, wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.pipeline.folder import current_build
from kgbuild.tables import Tables

FRAMES = ("{v} {p}", "was {v} {p}", "is a {n} {p}", "was the {n} {p}", "{v} a {n} {p}")
PREPOSITIONS = ("of", "in", "to", "for", "by", "with", "on", "at", "from", "as")

STAGE = """
import sys, pathlib
from kgbuild.pipeline.engine import with_tables
from kgbuild.relations.ontology import build_relations
from kgbuild.settings import Settings
settings = Settings(method=sys.argv[2])
with_tables(pathlib.Path(sys.argv[1]), 1, lambda tables: build_relations(tables, settings))
"""


def made_up_phrases(tables: Tables, count: int) -> list[str]:
    common = tables.rows(
        """SELECT word FROM (
            SELECT unnest(string_split(lower(sentence), ' ')) AS word FROM statements
        ) GROUP BY word ORDER BY count(*) DESC, word LIMIT 20000"""
    )
    words = [word for (word,) in common if word not in FUNCTION_WORDS and len(word) > 2]
    choices = {
        "v": [inflection.past(word) for word in words if wordnet.can_be(word, "v")],
        "n": [word for word in words if wordnet.can_be(word, "n")],
        "p": PREPOSITIONS,
    }
    zipf = {k: list(accumulate(1 / (r + 1) for r in range(len(v)))) for k, v in choices.items()}
    chance, phrases = random.Random(0), {}
    while len(phrases) < count:
        slots = {k: chance.choices(v, cum_weights=zipf[k])[0] for k, v in choices.items()}
        phrases[chance.choice(FRAMES).format(**slots)] = None
    return list(phrases)


def write_statements(tables: Tables, phrases: list[str], count: int) -> None:
    """Each phrase once, and the rest by Zipf's law. Most of a phrase's arguments are of a kind."""
    tables.scratch("made_up", "rank BIGINT, phrase VARCHAR", enumerate(phrases))
    tables.engine.execute(
        """CREATE TABLE real AS SELECT row_number() OVER (ORDER BY phrase, id) - 1 AS place,
        subject, object FROM statements"""
    )
    size, real = len(phrases), tables.value("SELECT count(*) FROM real")
    zipf = f"floor(pow({size}, hash(i) % 99991 / 99991))::INT - 1"
    tables.write(
        "statements",
        f"""SELECT i, '', a.subject, phrase, b.object, '', 1, NULL, NULL, NULL, NULL FROM (
            SELECT i, if(i < {size}, i, {zipf}) AS rank,
                (hash(rank) % {real} + hash(i, 1) % 200) % {real} AS first,
                (hash(rank) % {real} + hash(i, 2) % 200) % {real} AS second
            FROM range({count}) AS numbers(i)
        ) JOIN made_up USING (rank)
        JOIN real a ON a.place = first JOIN real b ON b.place = second""",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    parser.add_argument("--method", default="default")
    parser.add_argument("--phrases", nargs="+", type=int, default=[28_000, 88_000, 280_000])
    parser.add_argument("--each", type=int, default=8)
    options = parser.parse_args()
    print(machine())
    costs = []
    for size in options.phrases:
        with TemporaryDirectory() as folder:
            shutil.copytree(current_build(options.graph).tables, folder, dirs_exist_ok=True)
            with Tables(Path(folder)) as tables:
                write_statements(tables, made_up_phrases(tables, size), size * options.each)
            costs.append(run(sys.executable, "-c", STAGE, folder, options.method))
        growth = f"{costs[-1].cpu / costs[0].cpu:.1f} times the first"
        print(f"{size:,} phrases, {size * options.each:,} statements: {costs[-1]}; {growth}")


if __name__ == "__main__":
    main()
