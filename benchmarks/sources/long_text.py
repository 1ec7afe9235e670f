"""Peak memory for a text with no line break, at two sizes. The text is the prose of some dumps.

python -m benchmarks.sources.long_text DATA/wikipedia/enwiki-sample[12]-multistream.xml.bz2
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import kgbuild, machine, run
from benchmarks.sources.reading import READ
from kgbuild.document import Document
from kgbuild.sources.opening import open_source, read_records


def write_text(dumps: list[str], path: Path, size: float) -> None:
    with path.open("wb") as file:
        for record in (record for dump in dumps for record in read_records(open_source(dump))):
            for paragraph in record.paragraphs if isinstance(record, Document) else ():
                file.write(f"{paragraph.text} ".encode())
            if file.tell() >= size:
                return
    raise SystemExit("The dumps hold too little text; name more.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", nargs="+")
    parser.add_argument("--megabytes", type=float, default=50)
    parser.add_argument("--read-only", action="store_true", help="read, but build no graph")
    arguments = parser.parse_args()
    print(machine())
    for megabytes in (arguments.megabytes / 10, arguments.megabytes):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "long.txt")
            write_text(arguments.dumps, path, megabytes * 1e6)
            if arguments.read_only:
                cost = run(sys.executable, "-c", READ, path)
            else:
                cost = kgbuild("build", path, "-o", Path(folder, "graph"), "--workers", 1)
        print(f"{megabytes:g} MB: {cost}", flush=True)


if __name__ == "__main__":
    main()
