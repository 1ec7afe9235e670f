"""A whole build against the peer, two workers against one, and an update against a build.

    python -m benchmarks.pipeline.speed DUMP.xml.bz2 [--limit PAGES] [--no-peer]

The ratio of two workers to one is of elapsed times, so it needs two idle cores.
"""

import argparse
import compileall
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import kgbuild, machine, run
from benchmarks.pipeline.dumps import edited, read_pages, write_pages
from kgbuild.language.model import model_path
from kgbuild.pipeline.folder import current_build


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path)
    parser.add_argument("--limit", type=int, help="use only the first pages")
    parser.add_argument("--no-peer", action="store_true", help="leave out the slowest part")
    options = parser.parse_args()
    head, pages = read_pages(options.dump)
    pages = pages[: options.limit]
    model_path()
    compileall.compile_dir(Path(__file__).parents[2] / "kgbuild", quiet=1)  # as an install does
    print(f"{len(pages):,} pages; {machine()}")

    with TemporaryDirectory() as scratch:
        dump = write_pages(Path(scratch, "dump.xml.bz2"), head, pages)
        graph = Path(scratch, "two")
        one = kgbuild("build", dump, "-o", Path(scratch, "one"), "--workers", 1)
        print(f"one worker     {one}", flush=True)
        fast = kgbuild("build", dump, "-o", Path(scratch, "fast"), "--workers", 1, "--fast")
        print(f"with --fast    {fast}", flush=True)
        two = kgbuild("build", dump, "-o", graph, "--workers", 2)
        print(f"two workers    {two}; {current_build(graph).manifest().counts['facts']:,} facts")
        print(f"  {one.wall / two.wall:.2f} times as fast as one (target: 1.7 or more)", flush=True)

        write_pages(dump, head, edited(pages, every=100))
        update = kgbuild("build", dump, "-o", graph, "--workers", 2)
        print(f"update of 1%   {update}")
        print(
            f"  {update.cpu / two.cpu:.2f} of the build's CPU time and "
            f"{update.wall / two.wall:.2f} of its elapsed time (target: 0.1 or less)",
            flush=True,
        )
        if not options.no_peer:
            # Idle BLAS threads spin, which would inflate the peer's CPU time.
            os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
            peer = run(sys.executable, "-m", "benchmarks.pipeline.peer", dump)
            print(f"the peer       {peer}")
            print(
                f"  a build takes {one.cpu / peer.cpu:.3f} of its CPU time (target: a third), and "
                f"{fast.cpu / peer.cpu:.3f} with --fast (target: a tenth)"
            )


if __name__ == "__main__":
    main()
