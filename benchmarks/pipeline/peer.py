"""The peer: wikiextractor, then spaCy without NER, then textacy's triples, as JSON Lines.

    python -m benchmarks.pipeline.peer DUMP > triples.jsonl

It runs in one process, which is its cheapest way in CPU time, and builds no graph.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
from textacy.extract import subject_verb_object_triples

from kgbuild.language.model import model_path


def paragraphs(dump: str) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        options = ["--json", "--no-templates", "--processes", "1", "--quiet", "-o", folder]
        command = [sys.executable, "-m", "wikiextractor.WikiExtractor", *options, dump]
        subprocess.run(command, check=True)
        for path in sorted(Path(folder).glob("*/wiki_*")):
            for line in path.read_bytes().splitlines():
                yield from filter(None, json.loads(line)["text"].splitlines())


def main(dump: str) -> None:
    model = spacy.load(model_path(), exclude=["ner"])
    for doc in model.pipe(paragraphs(dump)):
        for triple in subject_verb_object_triples(doc):
            print(json.dumps([" ".join(token.text for token in part) for part in triple]))


if __name__ == "__main__":
    main(*sys.argv[1:])
