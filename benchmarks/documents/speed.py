"""The CPU time of a build of the news pages, against spaCy's whole small pipeline on their text.

python -m benchmarks.documents.speed DATA

Each is a process of its own, with its start-up. spaCy is handed the text that the build extracts.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.documents.judging import documents
from benchmarks.facts.news import unpack_pages
from benchmarks.halves import HALVES
from benchmarks.measure import kgbuild, machine, run
from kgbuild.language.model import model_path

_SPACY = """
import json, sys, spacy
with open(sys.argv[2]) as texts:
    print(sum(map(len, spacy.load(sys.argv[1]).pipe(json.load(texts)))))
"""


def main(data: Path) -> None:
    print(machine())
    with TemporaryDirectory() as scratch:
        pages, texts = Path(scratch, "pages"), Path(scratch, "texts.json")
        for half in HALVES:
            unpack_pages(data, pages, half)
        paragraphs = [p.text for document in documents(pages) for p in document.paragraphs]
        texts.write_text(json.dumps(paragraphs))
        peer = run(sys.executable, "-c", _SPACY, model_path(), texts)
        print(f"spaCy, {sum(len(text.split()) for text in paragraphs):,} words: {peer}")
        for options in ((), ("--fast",)):
            graph = Path(scratch, f"graph{len(options)}")
            cost = kgbuild("build", pages, "-o", graph, "--workers", 1, *options)
            print(f"{' '.join(('build', *options))}: {cost}, {cost.cpu / peer.cpu:.2f} times")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
