"""Wiki80 and Re-DocRED as JSON Lines documents, each with the entity pairs that it relates."""

import gzip
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_CLOSES_UP = frozenset([",", ".", ";", ":", ")", "'s", "!", "?", "%"])


@dataclass(frozen=True, slots=True)
class Example:
    document: dict[str, Any]
    pairs: set[frozenset[str]]


def wiki80(data: Path) -> Iterator[Example]:
    with gzip.open(data / "relations/wiki80.jsonl.gz") as lines:
        for number, row in enumerate(map(json.loads, lines)):
            spans = [(*row[side]["pos"], row[side]["id"]) for side in "ht"]
            pair = frozenset(target for *_, target in spans)
            yield Example(_document(f"wiki80-{number}", row["token"], spans), {pair})


def redocred(data: Path) -> Iterator[Example]:
    """Pairs of entities only: dates and numbers are literals here."""
    path = data / "relations/redocred.json.gz"
    for number, row in enumerate(json.loads(gzip.decompress(path.read_bytes()))):
        starts = [sum(map(len, row["sents"][:i])) for i in range(len(row["sents"]))]
        ids = {
            index: f"R{number}-{index}"
            for index, mentions in enumerate(row["vertexSet"])
            if mentions[0]["type"] not in ("TIME", "NUM")
        }
        spans = [
            (*(starts[mention["sent_id"]] + place for place in mention["pos"]), target)
            for index, target in ids.items()
            for mention in row["vertexSet"][index]
        ]
        ends = ((label["h"], label["t"]) for label in row["labels"])
        pairs = {frozenset((ids[h], ids[t])) for h, t in ends if h in ids and t in ids}
        tokens = [token for sentence in row["sents"] for token in sentence]
        yield Example(_document(f"redocred-{number}", tokens, spans), pairs)


def _document(name: str, tokens: Sequence[str], spans: Iterable[tuple[Any, ...]]) -> dict[str, Any]:
    """The tokens as they would be typed, with links that do not overlap."""
    text, starts, quoted, tight = "", [], False, True
    for token in tokens:
        closes = token in _CLOSES_UP or token == "-" or (token == '"' and quoted)
        text += "" if tight or closes else " "
        starts.append(len(text))
        text += token
        quoted ^= token == '"'
        tight = token in ("(", "-") or (token == '"' and quoted)
    links: list[dict[str, Any]] = []
    for first, end, target in sorted(spans):
        if not links or links[-1]["end"] <= starts[first]:
            stop = starts[end - 1] + len(tokens[end - 1])
            links.append({"start": starts[first], "end": stop, "target": target})
    return {"id": name, "title": name, "text": text, "links": links}


def write_documents(examples: Iterable[Example], path: Path) -> None:
    path.write_text("".join(json.dumps(example.document) + "\n" for example in examples))
