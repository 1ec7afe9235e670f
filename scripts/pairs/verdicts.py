"""The network's proposals in text that it has not seen, for a blind judge and for calibration.

python -m scripts.pairs.verdicts DATA > items.jsonl

The judge follows benchmarks/facts/rubric.md, and its lines go into verdicts.tsv. They are training
labels, and no figure is reported from them.
"""

import sys
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from benchmarks.blind import claim_id, print_unjudged, read_verdicts
from kgbuild.document import key_title
from kgbuild.extraction.clauses import reader as clauses
from kgbuild.extraction.pairs.encoding import Argument
from kgbuild.extraction.pairs.gate import promising_passages
from kgbuild.extraction.pairs.proposals import Proposal
from kgbuild.extraction.pairs.reader import likely_proposals, statements
from kgbuild.extraction.statement import Statement
from kgbuild.mentions.finder import Mentions
from kgbuild.relations.core import load_core
from kgbuild.settings import DOCUMENT_CONFIDENCE, WIKI_CONFIDENCE
from scripts.pairs.corpus import pages, training_sentences
from scripts.pairs.labels import is_labelled

VERDICTS = Path(__file__).with_name("verdicts.tsv")

_PAGES = 300
_ONE_SENTENCE_IN = 8
_CONTEXT = 300


def unseen_pages(data: Path, count: int = _PAGES) -> Iterator[Mentions]:
    return islice(pages(data, "sample2", lambda title: not is_labelled(title)), count)


def unseen_statements(data: Path) -> Iterator[tuple[Proposal, Statement]]:
    def is_drawn(title: str) -> bool:
        is_new = title.startswith("text2kg") and not is_labelled(title)
        return is_new and int(claim_id(title), 16) % _ONE_SENTENCE_IN == 0

    for document in chain(unseen_pages(data), training_sentences(data, is_drawn)):
        known = pairs_of_clauses(document)
        likely = chain.from_iterable(map(likely_proposals, promising_passages(document)))
        yield from statements([found for found in likely if found.ends not in known]).items()


def pairs_of_clauses(document: Mentions) -> set[frozenset[str]]:
    """These are the easy ones, and would make the network's own facts look surer than they are."""
    [reading] = clauses.read([document])
    sure = (found for found in reading.statements if is_sure(found, document))
    return {frozenset((found.subject, found.object)) for found in sure}


def is_sure(statement: Statement, document: Mentions) -> bool:
    return statement.confidence >= (WIKI_CONFIDENCE if document.from_wiki else DOCUMENT_CONFIDENCE)


def claim(proposal: Proposal, statement: Statement) -> str:
    def name(argument: Argument) -> str:
        referent = argument.mention.referent if argument.mention else proposal.passage.subject
        return (referent.name or key_title(referent.key)) if referent else argument.key

    label = load_core().relations[statement.relation].label
    triple = f"{name(proposal.subject)} | {label} | {name(proposal.object)}"
    return f"»{statement.sentence}« TRIPLE: {triple}"


def main(data: Path) -> None:
    items = {}
    for proposal, statement in unseen_statements(data):
        document, sentence, _ = proposal.passage
        said = claim(proposal, statement)
        items[said] = f"[{document.document.title}] …{sentence.before[-_CONTEXT:]} {said}"
    print_unjudged("fact", items, read_verdicts(VERDICTS))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
