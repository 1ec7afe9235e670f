"""How many gold pairs of Re-DocRED, Wiki80 and KnowledgeNet a fact joins, and how many are right.

python -m benchmarks.facts.pairs draw|score DATA FOLDER [--half tuning] [--fast]

The graphs are built in FOLDER, from the half of each set on which nothing was trained. A sample is
of all the facts that a set's text gives, whether or not they join a gold pair.
"""

import argparse
import re
from collections import defaultdict
from pathlib import Path

from benchmarks.facts import gold
from benchmarks.facts.sampling import draw_facts, report
from benchmarks.graphs import open_tables
from benchmarks.halves import HALVES, half
from kgbuild import build
from kgbuild.document import key_title
from kgbuild.extraction.pairs.plain_words import COUNTRIES
from kgbuild.tables import Tables

SETS = {"redocred": gold.redocred, "wiki80": gold.wiki80, "knowledgenet": gold.knowledgenet}

Pair = tuple[str, str]


def stated_pairs(tables: Tables) -> defaultdict[str, list[Pair]]:
    """By a document's title, the two ends of each fact for which it is evidence."""
    found = defaultdict(list)
    for title, subject, object_, datatype in tables.rows("""
        SELECT title, evidence.subject, object, datatype
        FROM evidence JOIN documents ON documents.id = document
    """):
        found[title].append((key_title(subject), object_ if datatype else key_title(object_)))
    return found


def joined(example: gold.Example, stated: list[Pair]) -> list[bool]:
    """For each gold pair, whether a fact joins it: by link targets if there are any, or by text."""
    if example.document["links"]:
        return [pair in map(frozenset, stated) for pair in example.pairs]
    text = example.document["text"]
    ends = ((text[slice(*f.subject[0])], text[slice(*f.object[0])]) for f in example.facts)
    pairs = {tuple(sorted(pair)) for pair in ends if not any(map(gold.is_pronoun, pair))}
    return [
        any(_is(a, x) and _is(b, y) for ours in stated for x, y in (ours, ours[::-1]))
        for a, b in pairs
    ]


def _is(written: str, ours: str) -> bool:
    """One has all the words of the other, a date goes by its year, and "Danish" is Denmark."""
    if year := re.fullmatch(r"(\d{4})(?:-\d\d){0,2}", ours):
        return year[1] in written
    first, second = (set(re.findall(r"\w+", text.lower())) for text in (written, ours))
    return first <= second or second <= first or COUNTRIES.get(written) == ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["draw", "score"])
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=HALVES, default="reporting")
    parser.add_argument("--only", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--fast", action="store_true")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.only:
        examples = [e for e in SETS[name](options.data) if half(e.group) == options.half]
        source = options.folder / f"{name}.jsonl"
        gold.write_documents(examples, source)
        build(source, options.folder / name, fast=options.fast, workers=1, store="facts")
        with open_tables(options.folder / name) as tables:
            stated = stated_pairs(tables)
            sample = draw_facts(tables, "true", 200, 1)
        if options.action == "score":
            hits = [hit for e in examples for hit in joined(e, stated[e.document["title"]])]
            print(f"{name}: {sum(hits):,} of {len(hits):,} joined ({sum(hits) / len(hits):.1%})")
        report({f"{name}'s facts": sample}, [source], options.action)


if __name__ == "__main__":
    main()
