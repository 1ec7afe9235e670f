"""Time and memory for ten times the input: all pages of the dumps against every tenth.

python -m benchmarks.pipeline.growth DUMP.xml.bz2...
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Cost, kgbuild, machine
from benchmarks.pipeline.dumps import read_pages, write_pages
from kgbuild.pipeline.folder import current_build


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 2**20


def build(dumps: list[Path], graph: Path) -> Cost:
    cost = kgbuild("build", *dumps, "-o", graph)
    built = current_build(graph)
    counts = built.manifest().counts
    print(
        f"{counts['documents']:,} documents, {counts['facts']:,} facts: {cost}; on disk "
        f"{megabytes(graph / 'cache'):.0f} MB of cache, {megabytes(built.tables):.0f} of tables "
        f"and {megabytes(built.store):.0f} of store",
        flush=True,
    )
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", type=Path, nargs="+")
    dumps = parser.parse_args().dumps
    print(machine())
    with TemporaryDirectory() as scratch:
        tenths = [
            write_pages(Path(scratch, f"{number}.xml.bz2"), head, pages[::10])
            for number, (head, pages) in enumerate(map(read_pages, dumps))
        ]
        small = build(tenths, Path(scratch, "small"))
        large = build(dumps, Path(scratch, "large"))
    print(
        f"CPU time grows {large.cpu / small.cpu:.1f} times, elapsed time "
        f"{large.wall / small.wall:.1f} times (target: 11 or less), and peak memory "
        f"{large.memory / small.memory:.2f} times (target: 2 or less)"
    )


if __name__ == "__main__":
    main()
