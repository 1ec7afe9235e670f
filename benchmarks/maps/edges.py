"""Draw edges of several maps for a judge, or count the verdicts on them.

    python -m benchmarks.maps.edges draw DATA SAMPLE ITEMS.jsonl
    python -m benchmarks.maps.edges count VERDICTS.jsonl

The judge follows maps/rubric.md. Items hold the sources' text, so only verdicts are kept here.
"""

import json
import random
import sys
import tarfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.blind import claim_id
from kgbuild.document import Document
from kgbuild.maps.selection import select_passages
from kgbuild.maps.steps import build_map
from kgbuild.sources.opening import open_source, read_records

EDGES = 100
# Entities of the news pages, and then of the articles on rock performers.
SAMPLES = {
    "unseen": (
        ["Home Depot", "Assange", "Mourinho", "Alibaba", "Swift", "Ascom", "PG&E", "Steenburgen"],
        ["Joan Jett", "The Cranberries"],
    ),
    "second": (
        ["Doobie Brothers", "Emirates", "Audi", "Andrew", "Patrick", "Gannett", "Stadia", "Ford"],
        ["Jeff Beck", "Talking Heads"],
    ),
}


def draw(data: Path, sample: str, output: Path) -> None:
    """A third of the edges from the news. Few maps give the rest, so that repeats can show."""
    with TemporaryDirectory() as folder, tarfile.open(data / "web/news-pages.tar.xz") as archive:
        archive.extractall(folder, filter="data")
        news = list(read_records(open_source(folder)))
    rock = list(read_records(open_source(str(data / "wikipedia/enwiki-rock-multistream.xml.bz2"))))
    chance, drawn = random.Random(1), []
    for names, records, share in zip(
        SAMPLES[sample], (news, rock), (EDGES // 3, EDGES), strict=True
    ):
        items = [item for name in names for item in items_of(name, records)]
        chosen = chance.sample(items, min(share - len(drawn), len(items)))
        print(f"{', '.join(names)}: {len(chosen)} of {len(items)} edges")
        drawn += chosen
    drawn.sort(key=lambda item: item["entity"])
    output.write_text("".join(json.dumps(item) + "\n" for item in drawn), encoding="utf-8")


def items_of(name: str, records: list) -> Iterator[dict[str, str]]:
    documents = {record.id: record for record in records if isinstance(record, Document)}
    for edge in build_map(select_passages(name, records)).edges:
        citation = edge.event.passage.citations[0]
        text = " ".join(paragraph.text for paragraph in documents[citation.document].paragraphs)
        statement = "{}[{}]{}".format(*edge.wording)
        content = f"{edge.question} {statement} {citation.sentence}"
        yield {
            "id": claim_id(content, digits=12),
            "entity": name,
            "question": edge.question,
            "statement": statement,
            "sentence": citation.sentence,
            "document": citation.title,
            "before": text.partition(citation.sentence)[0][-400:],
        }


def count(path: Path) -> None:
    verdicts = list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
    for name in (*sorted({verdict["entity"] for verdict in verdicts}), "all"):
        own = Counter(v["verdict"] for v in verdicts if name in (v["entity"], "all"))
        print(f"{name}: {own.pop('right', 0)} right; wrong: {dict(own)}")
    print(f"Repeats: {sum(verdict['repeat'] for verdict in verdicts)}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["draw", data, sample, output] if sample in SAMPLES:
            draw(Path(data), sample, Path(output))
        case ["count", path]:
            count(Path(path))
        case _:
            sys.exit(__doc__)
