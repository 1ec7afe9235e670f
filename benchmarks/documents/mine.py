"""MINE (Mo et al., KGGen, 2025): can an essay's facts be inferred from its graph?

python -m benchmarks.documents.mine draw|score DATA FOLDER [--half tuning]

For each fact the judge sees the essay's triples within two steps of the eight nodes whose labels
are nearest to the fact under all-MiniLM-L6-v2. A claim is shown with its kind; no qualifier, time
or sentence is shown.
"""

import gzip
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics.pairwise import cosine_similarity

from benchmarks.documents.judging import arguments, documents, draw, report
from benchmarks.documents.published import Held, by_document
from benchmarks.halves import half
from benchmarks.relations.gold import embed
from kgbuild import build

_NEAREST = 8


def retrieved(facts: Sequence[str], held: Sequence[Held]) -> list[list[Held]]:
    """For each fact, the triples within two steps of the nodes nearest to it."""
    nodes = sorted({side for found in held for side in (found.subject, found.object)})
    if not nodes:
        return [[] for _ in facts]
    answers = []
    for closeness in cosine_similarity(embed(facts), embed(nodes)):
        reached = {nodes[at] for at in np.argsort(-closeness)[:_NEAREST]}
        for _ in range(2):
            triples = [found for found in held if {found.subject, found.object} & reached]
            reached |= {side for found in triples for side in (found.subject, found.object)}
        answers.append(triples)
    return answers


def write_essays(data: Path, path: Path, part: str) -> list[list[str]]:
    """Write one half as JSON Lines. Returns each essay's facts."""
    with gzip.open(data / "relations/mine.jsonl.gz") as lines:
        essays = [essay for essay in map(json.loads, lines) if half(essay["topic"]) == part]
    rows = ({"title": essay["topic"], "text": essay["text"]} for essay in essays)
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return [essay["facts"] for essay in essays]


def main(action: str, data: Path, folder: Path, part: str) -> None:
    source, graph = folder / "essays.jsonl", folder / "graph"
    folder.mkdir(exist_ok=True)
    wanted = write_essays(data, source, part)
    if action == "draw":
        build(source, graph, workers=1)
    held, read = by_document(graph), documents(source)
    items = []
    for facts, document in zip(wanted, read, strict=True):
        contexts = retrieved(facts, held.get(document.id, []))
        for fact, context in zip(facts, contexts, strict=True):
            items.append(f"FACT: {fact}\nGRAPH:\n" + "\n".join(sorted(c.triple for c in context)))
    samples = {
        ("facts that can be inferred", "mine"): {item: item for item in items},
        ("triples", "fact"): draw(held, read, False, 200),
        ("claims", "claim"): draw(held, read, True, 50),
    }
    report(samples, action)


if __name__ == "__main__":
    main(*arguments(__doc__))
