"""Model-labelled verdicts on the clause reader's candidates, keyed so that they hold no text."""

from pathlib import Path
from typing import NamedTuple

from benchmarks.blind import claim_id
from kgbuild.extraction.clauses.candidate import Candidate

LABELS = Path(__file__).with_name("candidate-labels.tsv")


class Label(NamedTuple):
    right: bool
    strict: bool
    """It was given as a blind judge would give it. The others excuse some incomplete triples."""


def label_key(title: str, candidate: Candidate) -> str:
    """A hash of the document, the spans and whom they were taken to mean, but not of the phrase.

    Offsets count from the first span, and the text that they cover stands for its place in the
    document, so that a change to the rest of the page keeps the verdict.
    """
    subject, object_ = candidate.subject, candidate.object
    start, end = min(subject.start, object_.start), max(subject.end, object_.end)
    offsets = [at - start for at in (subject.start, object_.start, *candidate.route)]
    meant = [(statement.subject, statement.object) for statement in candidate.statements()]
    return claim_id(repr((title, candidate.sentence.text[start:end], offsets, meant)))


def read_labels() -> dict[str, Label]:
    rows = map(str.split, LABELS.read_text().splitlines())
    return {key: Label(verdict == "y", bool(strict)) for key, verdict, *strict in rows}
