"""Samples for a judge who sees no confidence and no method, and the scores of the verdicts."""

import json
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

Items = Mapping[str, str]
"""What the judge reads, by the claim that it makes. Examples may vary while the claim stays."""


def claim_id(claim: str, digits: int = 10) -> str:
    """Committed verdicts are keyed by it."""
    return sha256(claim.encode()).hexdigest()[:digits]


def read_verdicts(path: Path) -> dict[str, bool]:
    lines = path.read_text().splitlines() if path.exists() else []
    return {line.split()[0]: line.split()[1] == "y" for line in lines}


def print_item(kind: str, id_: str, text: str) -> None:
    print(json.dumps({"id": id_, "kind": kind, "item": text}, ensure_ascii=False))


def print_unjudged(kind: str, items: Items, verdicts: Mapping[str, bool]) -> None:
    """In the order of their hashes, which shuffles them."""
    for id_, text in sorted((claim_id(claim), text) for claim, text in items.items()):
        if id_ not in verdicts:
            print_item(kind, id_, text)


def score(claims: Iterable[str], verdicts: Mapping[str, bool]) -> str:
    ids = list(map(claim_id, claims))
    judged = [verdicts[id_] for id_ in ids if id_ in verdicts]
    share = f" ({sum(judged) / len(judged):.1%})" if judged else ""
    return f"{sum(judged)} right of {len(judged)} judged{share}, {len(ids)} drawn"
