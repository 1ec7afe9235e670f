"""Every stage after extraction, loading included, on generated tables of ten million facts.

    python -m benchmarks.pipeline.large_tables GRAPH [--facts 10000000] [--workers 2]

The tables are copies of what was read for GRAPH, each copy with entities, documents and sentences
of its own. Much-linked entities are shared, as countries are in a real wiki, and rare phrases and
categories grow with the square root of the copies. Each page gets a redirect, and each category
a parent. The full size needs about 40 GB under TMPDIR.
"""

import argparse
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import machine, measured
from benchmarks.pipeline.growth import megabytes
from kgbuild.entities.redirects import KEY_MACROS
from kgbuild.manifest import Manifest
from kgbuild.pipeline.engine import with_tables
from kgbuild.pipeline.folder import Build, current_build
from kgbuild.pipeline.stages import STAGES, Context, count_rows
from kgbuild.rdf.store import load_store
from kgbuild.tables import Tables, quoted

SETUP = """
    CREATE TABLE hubs AS
    SELECT entity FROM real_raw_names GROUP BY entity HAVING count(DISTINCT document) >= 10;
    CREATE TABLE rare AS
    SELECT phrase AS words FROM real_raw_statements GROUP BY phrase HAVING count(*) = 1 UNION
    SELECT words FROM (SELECT unnest(categories) AS words FROM real_documents)
    GROUP BY words HAVING count(*) = 1;
    CREATE MACRO word(n) AS 'q' || translate(n::VARCHAR, '0123456789', 'aebidokulm');
    CREATE MACRO tag(text, n) AS 'X' || word(n) || ' ' || text;
    CREATE MACRO own(key, n) AS key_space(key) || ':' || tag(key_title(key), n);
"""

TABLES = {
    "documents": """
        SELECT own(id, copy), tag(title, copy), url || copy, revision, own(subject, copy),
               categories || [tag(categories[-1], variant)][:len(categories)], infoboxes, private
        FROM copies, real_documents
    """,
    "raw_statements": """
        SELECT own(document, copy), own(subject, copy),
               if(rare, regexp_replace(phrase, ' |$', ' ' || word(variant) || '\\0'), phrase),
               if(shared, object, own(object, copy)), tag(sentence, copy),
               confidence, datatype, tense, time, place
        FROM copies, (
            SELECT *, phrase IN (FROM rare) AS rare,
                   datatype IS NOT NULL OR object IN (FROM hubs) OR object LIKE 'name:%' AS shared
            FROM real_raw_statements
        )
    """,
    "raw_descriptions": """
        SELECT own(document, copy), own(entity, copy), words, origin
        FROM copies, real_raw_descriptions
    """,
    "raw_names": """
        SELECT own(document, copy), if(shared, entity, own(entity, copy)),
               if(shared, name, tag(name, copy)), uses
        FROM copies, (SELECT *, entity IN (FROM hubs) AS shared FROM real_raw_names)
    """,
    "raw_redirects": "SELECT subject || ' (page)', subject, false FROM documents",
    "category_parents": """
        SELECT DISTINCT name, 'Topic ' || (25 + hash(name) % 600)
        FROM (SELECT unnest(categories) AS name FROM documents)
        UNION ALL SELECT 'Topic ' || n, 'Topic ' || n % 25 FROM range(25, 625) AS t(n)
        UNION ALL SELECT 'Topic ' || n, 'Main topic classifications' FROM range(25) AS t(n)
    """,
    "texts": "FROM real_texts",
}


def generate(tables: Tables, real: Build, copies: int) -> None:
    for name in TABLES:
        path = quoted(real.tables / f"{name}.parquet")
        tables.engine.execute(f"CREATE TABLE real_{name} AS FROM {path}")
    tables.engine.execute(f"""
        {KEY_MACROS} {SETUP}
        CREATE TABLE copies AS
        SELECT copy, copy % {math.isqrt(copies)} AS variant FROM range({copies}) AS t(copy)
    """)
    for name, select in TABLES.items():
        tables.write(name, select)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    parser.add_argument("--facts", type=int, default=10_000_000)
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    real = current_build(options.graph)
    manifest = real.manifest()
    copies = math.ceil(options.facts / manifest.counts["facts"])
    print(f"{copies} copies; {machine()}")

    with TemporaryDirectory() as scratch:
        made = Build(Path(scratch))

        def step(name: str, work: Callable[[Tables], object]) -> None:
            with measured() as cost:
                with_tables(made.tables, options.workers, work)
            print(f"{name:20}{cost}", flush=True)

        step("Generating", partial(generate, real=real, copies=copies))
        for name, stage in STAGES.items():
            step(name, partial(stage, context=Context(manifest.settings)))
        with Tables(made.tables) as tables:
            print(", ".join(f"{count:,} {name}" for name, count in count_rows(tables).items()))
        loading = partial(load_store, manifest=Manifest(manifest.settings), path=made.store)
        step("Loading the store", loading)
        print(f"{megabytes(made.tables):,.0f} MB of tables, {megabytes(made.store):,.0f} of store")


if __name__ == "__main__":
    main()
