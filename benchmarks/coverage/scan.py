"""How fast a reference is scanned beside rdflib, and what memory a tenfold reference takes.

python -m benchmarks.coverage.scan GRAPH DATA
"""

import bz2
import gzip
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import rdflib

from benchmarks.measure import kgbuild, machine, measured
from kgbuild.coverage.files import File
from kgbuild.coverage.matching import WIKIPEDIA, read_names
from kgbuild.coverage.scan import scan
from kgbuild.pipeline.folder import current_build
from kgbuild.tables import Tables


def speed(names: dict[str, str], path: Path, syntax: str) -> None:
    with measured() as ours:
        triples = scan([File(path, yago=False)], names).triples
    with measured() as theirs:
        parsed = len(rdflib.Graph().parse(path, format=syntax))
    print(
        f"{path.name}: {triples:,} triples scanned in {ours.cpu:.2f} CPU s; rdflib parsed "
        f"{parsed:,} in {theirs.cpu:.2f}; {theirs.cpu / ours.cpu:.1f} times faster"
    )


def memory(graph: Path, text: bytes, folder: Path) -> None:
    """The copies rename every entity, as a larger reference is mostly about other things."""
    peaks = []
    for copies in (1, 10):
        path = folder / f"{copies}.nt"
        with path.open("wb") as file:
            for n in range(copies):
                file.write(text.replace(b"/resource/", b"/resource/Copy%d_" % n) if n else text)
        cost = kgbuild("coverage", graph, "--against", f"kb={path}", "--format", "json")
        print(f"{copies * text.count(10):,} triples: {cost}")
        peaks.append(cost.memory)
    print(f"Peak memory grew {peaks[1] / peaks[0]:.2f} times")


def as_yago_turtle(text: str) -> str:
    """N-Triples rewritten in the manner of YAGO 4.5, whose official sample is too small to time."""

    def prefixed(iri: re.Match[str]) -> str:
        return "yago:" + re.sub(r"[^A-Za-z0-9_]", lambda c: f"_u{ord(c[0]):04X}_", iri[1])

    text = re.sub(r"<http://yago-knowledge.org/resource/([^>]*)>", prefixed, text)
    return (
        "@prefix yago: <http://yago-knowledge.org/resource/> .\n"
        "@prefix schema: <http://schema.org/> .\n"
    ) + re.sub(r"<http://schema.org/(\w+)>", r"schema:\1", text)


def main(graph: Path, data: Path) -> None:
    print(machine())
    with Tables(current_build(graph).tables) as tables:
        names = read_names(tables)
    dbpedia = bz2.decompress((data / "kb/dbpedia-facts.ttl.bz2").read_bytes())
    yago = gzip.decompress((data / "kb/yago4-facts.nt.gz").read_bytes())
    turtle = as_yago_turtle(yago.decode()).encode()
    # An entity that only its page's address identifies makes the scan start again.
    page = f'yago:Q1 schema:url "{WIKIPEDIA}{quote(min(names))}" .\n'
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        memory(graph, dbpedia, folder)
        for name, text, syntax in (
            ("dbpedia.nt", dbpedia, "nt"),
            ("yago4.nt", yago, "nt"),
            ("yago45.ttl", turtle, "turtle"),
            ("yago45-two-passes.ttl", turtle + page.encode(), "turtle"),
        ):
            (folder / name).write_bytes(text)
            speed(names, folder / name, syntax)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
