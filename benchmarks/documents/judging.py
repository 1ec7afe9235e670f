"""Print the items that await a blind judge (see rubric.md), or the scores of their verdicts."""

import argparse
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from benchmarks.blind import claim_id, print_unjudged, read_verdicts, score
from benchmarks.documents.published import VERDICTS, Held
from benchmarks.halves import HALVES
from kgbuild.document import Document
from kgbuild.sources.opening import open_source, read_records

Sample = Mapping[str, str]
"""What the judge reads, by the claim that it makes."""


_CONTEXT = 500


def arguments(usage: str | None) -> tuple[str, Path, Path, str]:
    """The action, the folder of data sets, the folder to build in, and the half."""
    parser = argparse.ArgumentParser(description=usage)
    parser.add_argument("action", choices=["draw", "score"])
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=HALVES, default="reporting")
    given = parser.parse_args()
    return given.action, given.data, given.folder, given.half


def documents(source: Path) -> list[Document]:
    return [item for item in read_records(open_source(str(source))) if isinstance(item, Document)]


def draw(
    held: Mapping[str, Sequence[Held]], read: Iterable[Document], claims: bool, size: int
) -> Sample:
    """Facts, or else claims, in the order of their hashes."""
    items = {}
    for document in read:
        text = "\n".join(paragraph.text for paragraph in document.paragraphs)
        for found in held.get(document.id, ()):
            before = text[: max(text.find(found.sentence), 0)][-_CONTEXT:]
            if bool(found.kind) == claims:
                item = f"[{document.title}] …{before}»{found.sentence}« TRIPLE: {found.triple}"
                items[f"{found.triple}\n{found.sentence}"] = item
    return {claim: items[claim] for claim in sorted(items, key=claim_id)[:size]}


def report(samples: Mapping[tuple[str, str], Sample], action: str) -> None:
    """`samples` are by their name and the kind of their items."""
    verdicts = read_verdicts(VERDICTS)
    for (name, kind), sample in samples.items():
        if action == "score":
            print(f"{name}: {score(sample, verdicts)}")
        else:
            print_unjudged(kind, sample, verdicts)
