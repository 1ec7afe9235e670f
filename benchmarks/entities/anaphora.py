"""Pronoun and name resolution on GUM's biographies, given each entity's first mention as a link.

python -m benchmarks.entities.anaphora DATA [--errors]
"""

import sys
from collections import Counter
from pathlib import Path

from benchmarks.entities.gum import Gold, Text, read_texts
from kgbuild.document import USER_IDS, Document, Link, Paragraph, entity_key
from kgbuild.mentions.finder import find_mentions


def linked_document(text: Text) -> tuple[Document, dict[str, str], set[Gold]]:
    """The document, the gold entity of each link's key, and the mentions that are links."""
    links: list[list[Link]] = [[] for _ in text.paragraphs]
    firsts = {gold.entity: gold for gold in reversed(text.mentions)}
    entities, given = {}, set()
    for gold in sorted(firsts.values(), key=lambda g: (g.head.paragraph, g.core[0].start)):
        row, start, end = links[gold.head.paragraph], gold.core[0].start, gold.core[-1].end
        if not row or row[-1].end <= start:  # links cannot nest
            key = entity_key(USER_IDS, f"E{gold.entity}")
            row.append(Link(start, end, key))
            entities[key] = gold.entity
            given.add(gold)
    paragraphs = tuple(
        Paragraph(p, tuple(row)) for p, row in zip(text.paragraphs, links, strict=True)
    )
    return Document(text.name, text.title, paragraphs), entities, given


def score(text: Text, show_errors: bool) -> Counter[str]:
    document, entities, given = linked_document(text)
    starts = {(g.head.paragraph, g.core[0].start) for g in given}
    [(subject, _)] = Counter(gold.entity for gold in text.mentions).most_common(1)
    wanted = {gold for gold in text.mentions if gold.entity == subject} - given
    counts = Counter({"of the subject": len(wanted)})
    for sentence in find_mentions(document).sentences:
        for mention in sentence.mentions:
            start, end = sentence.offset + mention.start, sentence.offset + mention.end
            entity = mention.referent and entities.get(mention.referent.key)
            hit = {
                gold
                for gold in text.mentions
                if gold.head.paragraph == sentence.paragraph and start <= gold.head.start < end
            }
            right = {gold for gold in hit if gold.entity == entity}
            resolved = entity and (sentence.paragraph, start) not in starts
            counts.update(resolved=bool(resolved), right=bool(resolved and right))
            counts.update(found=len(right & wanted))
            if show_errors and not right and (resolved or hit & wanted):
                around = text.paragraphs[sentence.paragraph]
                marked = f"{around[max(0, start - 150) : start]}[{around[start:end]}]"
                print(
                    "wrong" if resolved else "missed", mention.kind, marked + around[end : end + 30]
                )
    return counts


def main(data: Path, show_errors: bool) -> None:
    for name, wanted in (("biographies", True), ("other genres", False)):
        texts = [text for text in read_texts(data) if ("_bio_" in text.name) == wanted]
        total = sum((score(text, show_errors and wanted) for text in texts), Counter())
        recall = total["found"] / total["of the subject"]
        print(
            f"{len(texts)} {name}: "
            f"precision {total['right'] / total['resolved']:.1%} of {total['resolved']}"
            + (f", recall {recall:.1%} of {total['of the subject']}" if wanted else "")
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--errors" in sys.argv)
