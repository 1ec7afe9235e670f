"""CPU time to read a dump into documents, against wikiextractor with links and no templates.

python -m benchmarks.sources.reading DATA/wikipedia/enwiki-sample1-multistream.xml.bz2
"""

import argparse
import sys
import tempfile

from benchmarks.measure import machine, run

READ = """
import sys
from kgbuild.sources.opening import open_source, read_records
for _ in read_records(open_source(sys.argv[1])):
    pass
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump")
    dump = parser.parse_args().dump
    ours = run(sys.executable, "-c", READ, dump)
    with tempfile.TemporaryDirectory() as folder:
        options = ("--links", "--no-templates", "--processes", 1, "--quiet", "-o", folder)
        theirs = run(sys.executable, "-m", "wikiextractor.WikiExtractor", *options, dump)
    print(machine())
    print(
        f"kgbuild: {ours}\nwikiextractor: {theirs}\nratio of CPU time: {ours.cpu / theirs.cpu:.2f}"
    )


if __name__ == "__main__":
    main()
