"""Public relation sets as JSON Lines documents, each with the facts that its annotators found.

Re-DocRED, Wiki80 and KnowledgeNet are split by `halves.half` of an example's `group`, and nothing
is trained on the reporting half. FewRel is for training only.
"""

import gzip
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from kgbuild.language.word_lists import PRONOUNS

_CLOSES_UP = frozenset([",", ".", ";", ":", ")", "'s", "!", "?", "%"])
_RELATIVES = frozenset(["that", "which", "who", "whose", "whom"])

Span = tuple[int, int]
"""Characters of a document's text."""


class Fact(NamedTuple):
    subject: tuple[Span, ...]
    label: str
    """The set's own name for the relation."""
    object: tuple[Span, ...]
    evidence: tuple[Span, ...] | None = None
    """The sentences that state it, where the set says which."""


@dataclass(frozen=True, slots=True)
class Example:
    document: dict[str, Any]
    pairs: set[frozenset[str]]
    """The link targets that a fact joins."""
    facts: list[Fact]
    group: str
    annotated: tuple[str, ...] = ()
    """The labels of which it lists every fact."""


def wiki80(data: Path) -> Iterator[Example]:
    return _sentences(data, "wiki80")


def fewrel(data: Path) -> Iterator[Example]:
    return _sentences(data, "fewrel")


def _sentences(data: Path, source: str) -> Iterator[Example]:
    for number, row in enumerate(_rows(data, source)):
        name = f"{source}-{number}"
        text, places = _typed(row["token"])
        ends = [(_span(places, *row[side]["pos"]), row[side]["id"]) for side in "ht"]
        fact = Fact((ends[0][0],), row["relation"], (ends[1][0],))
        pair = frozenset(target for _, target in ends)
        yield Example(_document(name, text, ends), {pair}, [fact], name)


def redocred(data: Path) -> Iterator[Example]:
    """Its links and pairs are of entities only: dates and numbers are literals here."""
    path = data / "relations/redocred.json.gz"
    for number, row in enumerate(json.loads(gzip.decompress(path.read_bytes()))):
        name = f"redocred-{number}"
        text, places = _typed([token for sentence in row["sents"] for token in sentence])
        starts = [0, *accumulate(map(len, row["sents"]))]
        sentences = [_span(places, *starts[n : n + 2]) for n in range(len(row["sents"]))]
        spans = [
            tuple(_span(places, *(starts[m["sent_id"]] + p for p in m["pos"])) for m in mentions)
            for mentions in row["vertexSet"]
        ]
        ids = {
            index: f"R{number}-{index}"
            for index, mentions in enumerate(row["vertexSet"])
            if mentions[0]["type"] not in ("TIME", "NUM")
        }
        links = [(span, target) for index, target in ids.items() for span in spans[index]]
        ends = ((label["h"], label["t"]) for label in row["labels"])
        pairs = {frozenset((ids[h], ids[t])) for h, t in ends if h in ids and t in ids}
        facts = [
            Fact(spans[f["h"]], f["r"], spans[f["t"]], tuple(sentences[n] for n in f["evidence"]))
            for f in row["labels"]
        ]
        yield Example(_document(name, text, links), pairs, facts, name)


def knowledgenet(data: Path) -> Iterator[Example]:
    """Bare sentences, with no links. Those of one source document are held out together."""
    for number, row in enumerate(_rows(data, "knowledgenet")):
        facts = [
            Fact(
                (tuple(fact["subject"]["span"]),),
                fact["property"],
                (tuple(fact["object"]["span"]),),
            )
            for fact in row["facts"]
        ]
        document = _document(f"knowledgenet-{number}", row["text"], ())
        yield Example(document, set(), facts, f"knowledgenet-{row['doc']}", tuple(row["annotated"]))


def is_pronoun(text: str) -> bool:
    return text.lower() in PRONOUNS or text.lower() in _RELATIVES or text.endswith("self")


def _rows(data: Path, source: str) -> Iterator[dict[str, Any]]:
    with gzip.open(data / f"relations/{source}.jsonl.gz") as lines:
        yield from map(json.loads, lines)


def _typed(tokens: Sequence[str]) -> tuple[str, list[Span]]:
    """The tokens as they would be typed, and where each then stands."""
    text, places, quoted, tight = "", [], False, True
    for token in tokens:
        closes = token in _CLOSES_UP or token == "-" or (token == '"' and quoted)
        text += "" if tight or closes else " "
        places.append((len(text), len(text) + len(token)))
        text += token
        quoted ^= token == '"'
        tight = token in ("(", "-") or (token == '"' and quoted)
    return text, places


def _span(places: Sequence[Span], first: int, end: int) -> Span:
    return places[first][0], places[end - 1][1]


def _document(name: str, text: str, targets: Iterable[tuple[Span, str]]) -> dict[str, Any]:
    """With links that do not overlap."""
    links: list[dict[str, Any]] = []
    for (start, end), target in sorted(targets):
        if not links or links[-1]["end"] <= start:
            links.append({"start": start, "end": end, "target": target})
    return {"id": name, "title": name, "text": text, "links": links}


def write_documents(examples: Iterable[Example], path: Path) -> None:
    path.write_text("".join(json.dumps(example.document) + "\n" for example in examples))
