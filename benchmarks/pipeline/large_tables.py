"""Every stage after Reading, loading included, on a generated wiki of many millions of facts.

    python -m benchmarks.pipeline.large_tables GRAPH [--facts 30000000] [--store facts]

`generated_wiki` says how the wiki is made from GRAPH. Allow 2 GB under TMPDIR for a million facts.
"""

import argparse
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from benchmarks.measure import Cost, machine, measured
from benchmarks.pipeline.generated_wiki import generate
from benchmarks.pipeline.growth import megabytes
from kgbuild.manifest import Manifest
from kgbuild.pipeline.engine import with_tables
from kgbuild.pipeline.folder import Build, current_build
from kgbuild.pipeline.stages import STAGES, Context, count_rows
from kgbuild.rdf.store import load_store
from kgbuild.settings import Store
from kgbuild.tables import Tables


def run_stages(made: Build, manifest: Manifest, workers: int) -> None:
    total = Cost()

    def step(name: str, work: Callable[[Tables], object]) -> None:
        with measured() as cost:
            with_tables(made.tables, workers, work)
        total.cpu, total.wall = total.cpu + cost.cpu, total.wall + cost.wall
        total.memory = max(total.memory, cost.memory)
        print(f"{name:20}{cost}", flush=True)

    for name, stage in STAGES.items():
        step(name, partial(stage, context=Context(manifest.settings)))
    with Tables(made.tables) as tables:
        counts = count_rows(tables)
    print(", ".join(f"{count:,} {name}" for name, count in counts.items()), flush=True)
    step("Loading the store", partial(load_store, manifest=manifest, path=made.store))
    print(f"{'All':20}{total}")
    for name, path in (("tables", made.tables), ("store", made.store)):
        size = megabytes(path)
        print(f"{size:,.0f} MB of {name}, {size * 2**20 / counts['facts']:,.0f} bytes a fact")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    parser.add_argument("--facts", type=int, default=30_000_000)
    parser.add_argument("--store", choices=get_args(Store), default="facts")
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    real = current_build(options.graph)
    manifest = real.manifest()
    copies = math.ceil(options.facts / manifest.counts["facts"])
    print(f"{copies} copies; {machine()}", flush=True)
    with TemporaryDirectory() as scratch:
        made = Build(Path(scratch))
        # On several threads, the engine would hold a whole table back to keep its order.
        with_tables(made.tables, 1, partial(generate, real=real.tables, copies=copies))
        run_stages(made, Manifest(replace(manifest.settings, store=options.store)), options.workers)


if __name__ == "__main__":
    main()
