"""Facts from the news pages. Errors were read on one half, so the sample is from the other.

python -m benchmarks.facts.news draw|score DATA
"""

import gzip
import json
import re
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.facts.sampling import draw_facts, report
from benchmarks.graphs import open_tables
from benchmarks.halves import HALVES, half
from kgbuild.pipeline.build import build


def unpack_pages(data: Path, folder: Path, part: str) -> None:
    folder.mkdir(exist_ok=True)
    with tarfile.open(data / "web/news-pages.tar.xz") as archive:
        for member in archive:
            name = Path(member.name).name
            if half(name) == part and (page := archive.extractfile(member)):
                (folder / name).write_bytes(page.read())


def _letters(text: str) -> str:
    return re.sub(r"[^a-z]", "", text.lower())


def main(action: str, data: Path) -> None:
    gold = json.loads(gzip.decompress((data / "web/news-pages-text.json.gz").read_bytes()))
    bodies = _letters(" ".join(page["articleBody"] for page in gold.values()))
    with TemporaryDirectory() as scratch:
        for part in HALVES if action == "score" else ("reporting",):
            pages, graph = Path(scratch, part), Path(scratch, f"{part}-graph")
            unpack_pages(data, pages, part)
            build(pages, graph, workers=1)
            with open_tables(graph) as tables:
                sample = draw_facts(tables, "true", 10_000, 1)
                sentences = {found for (found,) in tables.rows("SELECT sentence FROM evidence")}
            if action == "score":
                outside = [found for found in sentences if _letters(found) not in bodies]
                print(f"{part} half: {len(sample)} facts in {len(list(pages.iterdir()))} pages")
                print(f"  {len(outside)} of {len(sentences)} sentences are outside the gold body")
                print(*(f"    {sentence[:150]}\n" for sentence in outside), sep="", end="")
        report({"reporting half": sample[:200]}, [pages], action)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
