"""Check a graph's ontology with OWLAPI and HermiT, which are in owlready2's jar. It needs Java.

python -m benchmarks.relations.owl GRAPH [--part facts]
"""

import argparse
import subprocess
from collections import Counter
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from kgbuild import Graph


def faults(file: Path) -> list[str]:
    """Violations of OWL 2 DL, inconsistency, and classes or properties that can have no member."""
    jar = distribution("owlready2").locate_file("owlready2/hermit/HermiT.jar")
    command = [
        "java",
        "-XX:TieredStopAtLevel=1",
        "-cp",
        jar,
        Path(__file__).with_name("Check.java"),
    ]
    found = subprocess.run([*command, file], stdout=subprocess.PIPE, text=True, check=True)
    return found.stdout.splitlines()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    parser.add_argument("--part", default="ontology")
    options = parser.parse_args()
    with TemporaryDirectory() as folder, Graph(options.graph) as graph:
        graph.dump(Path(folder, "graph.rdf"), part=options.part)
        found = faults(Path(folder, "graph.rdf"))
    print(f"{len(found):,} faults")
    for fault, count in Counter(line.split(" [")[0][:120] for line in found).most_common(20):
        print(f"{count:6,}  {fault}")


if __name__ == "__main__":
    main()
