"""Model-labelled verdicts on the extractor's candidates, keyed so that they hold no text."""

import hashlib
from pathlib import Path

from kgbuild.extraction.candidate import Candidate

LABELS = Path(__file__).with_name("candidate-labels.tsv")


def label_key(candidate: Candidate) -> str:
    """A hash of all that the labeller judged."""
    claims = [instance[:4] for instance in candidate.instances()]
    return hashlib.sha256(repr(claims).encode()).hexdigest()[:10]


def read_labels() -> dict[str, bool]:
    rows = map(str.split, LABELS.read_text().splitlines())
    return {key: verdict == "y" for key, verdict in rows}
