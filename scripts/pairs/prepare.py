"""Write the examples that train.py reads.

python -m scripts.pairs.prepare DATA GRAPH EXAMPLES

GRAPH is of enwiki-sample1, built with --fast.
"""

import sys
from pathlib import Path

from benchmarks.graphs import open_tables
from scripts.pairs import distant, public
from scripts.pairs.corpus import labelled_documents, pages
from scripts.pairs.example import write_examples
from scripts.pairs.labels import labelled_sentences
from scripts.pairs.teaching import teach, without_topic


def main(data: Path, graph: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    labelled = list(labelled_sentences(labelled_documents(data)))
    for part, name in (("train", "labelled"), ("check", "check")):
        own = (found for found in labelled if found.part == part)
        examples = (
            teach(s.passage.sentence, s.passage.subject, s.facts, None, s.unsure) for s in own
        )
        write_examples(filter(None, examples), folder / f"{name}.jsonl")
    unsaid = (
        teach(sentence, found.passage.subject, found.facts, None, found.unsure)
        for found in labelled
        if found.part == "train"
        and (sentence := without_topic(found.passage.sentence, found.passage.subject))
    )
    write_examples(filter(None, unsaid), folder / "unsaid.jsonl")
    for source in (public.single_facts, public.knowledgenet, public.redocred):
        write_examples(source(data), folder / f"{source.__name__}.jsonl")
    checked = {found.passage.sentence.text for found in labelled if found.part == "check"}
    sentences = [
        (sentence, page.topic)
        for page in pages(data, "sample1")
        for sentence in page.sentences
        if sentence.text not in checked
    ]
    with open_tables(graph) as tables:
        for labels in (distant.clause_facts, distant.infobox_facts):
            write_examples(labels(tables, sentences), folder / f"{labels.__name__}.jsonl")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
