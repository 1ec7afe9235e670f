"""How many of the facts that a reader wanted from news pages and other texts a graph holds.

python -m benchmarks.documents.wanted draw|score DATA FOLDER [--half tuning]

The texts and the lists of wanted facts are a model's, written without sight of the code or of its
output. The graph is built in FOLDER, with defaults.
"""

import json
import shutil
from pathlib import Path

from benchmarks.documents.judging import arguments, documents, draw, report
from benchmarks.documents.published import Held, by_document
from benchmarks.facts.news import unpack_pages
from kgbuild import build

TEXTS = Path(__file__).with_name("texts")


def _item(wanted: str, held: list[Held]) -> str:
    lines = (found.triple + (f" ({found.notes})" if found.notes else "") for found in held)
    return f"WANTED: {wanted}\nGRAPH:\n" + "\n".join(sorted(lines))


def main(action: str, data: Path, folder: Path, half: str) -> None:
    rows = list(map(json.loads, (TEXTS / f"{half}.jsonl").read_text("utf-8").splitlines()))
    wanted = {row.get("file") or f"{row['page']}.html": row["wanted"] for row in rows}
    news, texts = folder / "sources/news", folder / "sources/texts"
    shutil.copytree(TEXTS / half, texts, dirs_exist_ok=True)
    unpack_pages(data, news, half)
    for page in news.iterdir():
        if page.name not in wanted:
            page.unlink()
    samples = {}
    for source in (news, texts):
        graph = folder / source.name
        if action == "draw":
            build(source, graph, workers=1)
        held, read = by_document(graph), documents(source)
        ids = {document.paragraphs: document.id for document in read}
        items = []
        for path in sorted(source.iterdir()):
            own = [found for d in documents(path) for found in held.get(ids[d.paragraphs], ())]
            items += [_item(fact, own) for fact in wanted[path.name]]
        samples[f"{source.name}: wanted facts held", "wanted"] = {item: item for item in items}
        samples[f"{source.name}: facts", "fact"] = draw(held, read, False, 200)
        samples[f"{source.name}: claims", "claim"] = draw(held, read, True, 50)
    report(samples, action)


if __name__ == "__main__":
    main(*arguments(__doc__))
