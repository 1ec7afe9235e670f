"""Linking GUM's names to Wikipedia's titles through a graph, as `--entities GRAPH` does.

python -m benchmarks.entities.linking DATA GRAPH [--errors]
"""

import json
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.entities.gum import Gold, Text, plain_document, read_texts
from benchmarks.graphs import open_tables
from benchmarks.halves import HALVES, half
from kgbuild.document import NAMES, key_title
from kgbuild.entities.resolve import identify
from kgbuild.mentions.finder import find_mentions
from kgbuild.mentions.mention import Kind
from kgbuild.pipeline.build import build


def linked_titles(texts: list[Text], reference: Path) -> dict[tuple[str, str], str]:
    """The title for each (text's name, name's key), by the code that a build runs."""
    with TemporaryDirectory() as scratch:
        source, graph = Path(scratch, "gum.jsonl"), Path(scratch, "graph")
        rows = ({"id": t.name, "title": t.title, "text": "\n\n".join(t.paragraphs)} for t in texts)
        source.write_text("".join(json.dumps(row) + "\n" for row in rows))
        build(source, graph, workers=1, fast=True, store="facts")
        with open_tables(graph) as tables:
            identify(tables, reference)
            return {
                (document.partition("/")[0], key): key_title(entity)
                for document, key, entity in tables.rows(
                    "SELECT * EXCLUDE (rule) FROM linked_names"
                )
                if not entity.startswith(f"{NAMES}:")
            }


def score(
    text: Text, titles: dict[tuple[str, str], str], targets: set[str], show_errors: bool
) -> Counter[str]:
    """A link is judged where it covers the head of a gold named mention."""
    named = [gold for gold in text.mentions if gold.head.tag.startswith("NNP")]
    wanted = {gold for gold in named if gold.title in targets}
    outermost = {gold for gold in wanted if not _is_in_longer_name(gold, named)}
    counts = Counter(linkable=len(wanted), outermost=len(outermost))
    for sentence in find_mentions(plain_document(text)).sentences:
        for mention in sentence.mentions:
            start, end = sentence.offset + mention.start, sentence.offset + mention.end
            hit = {
                g
                for g in named
                if g.head.paragraph == sentence.paragraph and start <= g.head.start < end
            }
            title = mention.referent and titles.get((text.name, mention.referent.key))
            right = {gold for gold in hit if gold.title == title}
            if title and hit and mention.kind != Kind.PRONOUN:
                counts.update(linked=1, right=bool(right), found=len(right & wanted))
                counts.update(found_outermost=len(right & outermost))
            if show_errors and not right and hit and (title or hit & wanted):
                print(
                    f"{sentence.text[mention.start : mention.end]} -> {title}",
                    {g.title for g in hit},
                )
    return counts


def _is_in_longer_name(gold: Gold, named: list[Gold]) -> bool:
    """As Google is in Google Science Fair."""
    return any(gold.head in other.core and len(other.core) > len(gold.core) for other in named)


def main(data: Path, reference: Path, show_errors: bool) -> None:
    texts = list(read_texts(data))
    with open_tables(reference) as tables:
        targets = {key_title(key) for (key,) in tables.rows("SELECT DISTINCT entity FROM names")}
    titles = linked_titles(texts, tables.folder)
    for part in HALVES:
        shown = show_errors and part == "tuning"
        scores = (score(text, titles, targets, shown) for text in texts if half(text.name) == part)
        total = sum(scores, Counter())
        print(
            f"{part} half: precision {total['right'] / total['linked']:.1%} of {total['linked']}, "
            f"recall {total['found'] / total['linkable']:.1%} of {total['linkable']} "
            f"({total['found_outermost'] / total['outermost']:.1%} of the {total['outermost']} "
            "that are not part of a longer name)"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), "--errors" in sys.argv)
