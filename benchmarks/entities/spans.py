"""Whether names in text without links are found whole, against three sets' gold spans.

    python -m benchmarks.entities.spans DATA [--half reporting] [--errors]

Only names that are an end of a gold fact count. A name is whole if a mention has its span, give
or take an article or a form of address; broken if mentions only overlap it; and missed if none
with a referent does.
"""

import argparse
import gzip
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.facts import gold
from benchmarks.halves import HALVES, half
from kgbuild.document import Document, Paragraph
from kgbuild.mentions.finder import find_mentions
from kgbuild.mentions.names import is_demonym, split_titles

Case = tuple[str, set[gold.Span]]
"""A text and its gold names."""


def _annotated(examples: Iterable[gold.Example], part: str) -> Iterator[Case]:
    for example in examples:
        if half(example.group) == part:
            spans = {span for fact in example.facts for span in (*fact.subject, *fact.object)}
            yield example.document["text"], spans


def _text2kg(data: Path, part: str) -> Iterator[Case]:
    """A fifth of its training sentences, where they spell out a fact's subject or object."""
    with gzip.open(data / "text2kg/train.jsonl.gz") as lines:
        for row in list(map(json.loads, lines))[::5]:
            text = row["sentence"]
            if half(text) == part:
                starts = {name: text.find(name) for name in (row["subject"], row["object"])}
                yield text, {(at, at + len(name)) for name, at in starts.items() if at >= 0}


def _bare(text: str, start: int, end: int) -> gold.Span:
    start += len("the ") * text.startswith(("the ", "The "), start)
    return start, start + len(text[start:end].rstrip(".,").removesuffix("'s"))


def _is_name(words: str) -> bool:
    dated = any(len(word) == 4 and word.isdigit() for word in words.split()[-1:])
    return words[:1].isupper() and not (dated or gold.is_pronoun(words) or is_demonym(words))


def score(text: str, spans: set[gold.Span], show_errors: bool) -> Counter[str]:
    found = {
        _bare(text, sentence.offset + mention.start, sentence.offset + mention.end)
        for sentence in find_mentions(Document("d", "d", (Paragraph(text),))).sentences
        for mention in sentence.mentions
        if mention.referent
    }
    counts = Counter[str]()
    for start, end in sorted({_bare(text, *span) for span in spans}):
        if not _is_name(name := text[start:end]):
            continue
        parts = [text[a:b] for a, b in sorted(found) if a < end and start < b]
        is_address = parts == name.split(", ")
        is_titled = [split_titles(part)[1] for part in parts] == [name]
        whole = parts == [name] or is_address or is_titled
        outcome = "whole" if whole else "broken" if parts else "missed"
        counts[outcome] += 1
        if show_errors and outcome != "whole":
            print(outcome, f"{text[max(0, start - 25) : start]}[{name}]{text[end:][:20]}", parts)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=HALVES, default="tuning")
    parser.add_argument("--errors", action="store_true", help="show those of the tuning half")
    options = parser.parse_args()
    sets = {
        "Re-DocRED": _annotated(gold.redocred(options.data), options.half),
        "KnowledgeNet": _annotated(gold.knowledgenet(options.data), options.half),
        "Text2KGBench": _text2kg(options.data, options.half),
    }
    shown = options.errors and options.half == "tuning"
    for name, cases in sets.items():
        total = sum((score(text, spans, shown) for text, spans in cases if spans), Counter())
        shares = (
            f"{total[key] / total.total():.1%} {key}" for key in ("whole", "broken", "missed")
        )
        print(f"{name}: {', '.join(shares)}, of {total.total()} names")


if __name__ == "__main__":
    main()
