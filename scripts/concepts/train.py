"""Fit the concept reader's confidence to model-labelled verdicts, and show its calibration.

python -m scripts.concepts.train DATA
"""

import sys
from collections.abc import Iterable, Mapping
from itertools import pairwise
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from benchmarks.blind import claim_id, read_verdicts
from kgbuild.document import Document
from kgbuild.extraction import weights
from kgbuild.extraction.concepts.proposal import MODEL, Proposal
from kgbuild.extraction.concepts.reader import propose
from kgbuild.mentions.finder import find_mentions
from scripts.concepts.corpus import training_documents

LABELS = Path(__file__).with_name("labels.tsv")

_STRENGTH = 0.05
_BANDS = (0, 0.5, 0.6, 0.7, 0.8, 0.9, 1)


def label_key(proposal: Proposal) -> str:
    """By the sentence, where the arguments stand and whom they mean; rewording keeps it."""
    sides = (proposal.subject, proposal.object)
    places = [(side.word.end, side.key.lower()[-6:] + "…" * bool(side.words)) for side in sides]
    return claim_id(f"{proposal.sentence.text} {places} {proposal.standing.claim}")


def train(documents: Iterable[Document], labels: Mapping[str, bool]) -> None:
    proposals = propose(list(map(find_mentions, documents)))
    examples = {
        key: (number, proposal.features)
        for number, own in enumerate(proposals)
        for proposal in own
        if (key := label_key(proposal)) in labels
    }
    groups, features = zip(*examples.values(), strict=True)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(dict.fromkeys(own, 1) for own in features)
    right = np.array([labels[key] for key in examples])
    model = LogisticRegression(C=_STRENGTH, max_iter=1000)
    held_out = cross_val_predict(
        model, matrix, right, groups=groups, cv=GroupKFold(5), method="predict_proba"
    )[:, 1]
    for low, high in pairwise(_BANDS):
        band = right[(low < held_out) & (held_out <= high)]
        print(f"confidence {low:.1f} to {high:.1f}: {band.mean():.1%} of {len(band)} are right")
    model.fit(matrix, right)
    fitted = dict(zip(vectorizer.feature_names_, model.coef_[0], strict=True))
    weights.save(MODEL, fitted | {weights.BIAS: model.intercept_[0]})


if __name__ == "__main__":
    train(training_documents(Path(sys.argv[1])), read_verdicts(LABELS))
