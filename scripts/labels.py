"""Model-labelled verdicts on the extractor's candidates, keyed so that they hold no text."""

from pathlib import Path

from benchmarks.blind import claim_id, read_verdicts
from kgbuild.extraction.clauses.candidate import Candidate

LABELS = Path(__file__).with_name("candidate-labels.tsv")


def label_key(candidate: Candidate) -> str:
    """A hash of all that the labeller judged."""
    claims = [statement[:4] for statement in candidate.statements()]
    return claim_id(repr(claims))


def read_labels() -> dict[str, bool]:
    return read_verdicts(LABELS)
