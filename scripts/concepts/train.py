"""Fit the concept reader's confidence to model-labelled verdicts, and show its calibration.

python -m scripts.concepts.train DATA
"""

import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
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
_CROSSED = 0.5
"""The value of a crossed feature, which holds its weight nearer to nought."""
_BANDS = (0, 0.6, 0.7, 0.8, 0.9, 1)


def label_key(proposal: Proposal) -> str:
    """By the sentence, where the arguments stand and whom they mean; rewording keeps it."""
    sides = (proposal.subject, proposal.object)
    places = [(side.word.end, side.key.lower()[-6:] + "…" * bool(side.words)) for side in sides]
    return claim_id(f"{proposal.sentence.text} {places} {proposal.standing.claim}")


def train(documents: Iterable[Document], labels: Mapping[str, bool]) -> None:
    examples = {
        key: (number, proposal)
        for number, own in enumerate(propose(list(map(find_mentions, documents))))
        for proposal in own
        if (key := label_key(proposal)) in labels
    }
    groups, proposals = zip(*examples.values(), strict=True)
    right = np.array([labels[key] for key in examples])
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        dict.fromkeys(one.features, 1.0) | dict.fromkeys(one.crossed_features, _CROSSED)
        for one in proposals
    )
    model = LogisticRegression(C=_STRENGTH, max_iter=1000)
    counts = {"sample_weight": _counts(proposals)}
    held_out = cross_val_predict(
        model, matrix, right, groups=groups, cv=GroupKFold(5), method="predict_proba", params=counts
    )[:, 1]
    _show(proposals, right, held_out)
    model.fit(matrix, right, **counts)
    values = matrix.max(axis=0).toarray().ravel()
    fitted = dict(zip(vectorizer.feature_names_, model.coef_[0] * values, strict=True))
    weights.save(MODEL, fitted | {weights.BIAS: model.intercept_[0]})


def _counts(proposals: Sequence[Proposal]) -> list[float]:
    """The members of one list are right or wrong together, so each counts for less."""
    lists = Counter((one.sentence.text, one.phrase) for one in proposals)
    return [lists[one.sentence.text, one.phrase] ** -0.7 for one in proposals]


def _show(
    proposals: Sequence[Proposal], right: NDArray[np.bool_], held_out: NDArray[np.float64]
) -> None:
    for style in ("style plain", "style talk", "style wiki"):
        own = np.array([style in one.features for one in proposals])
        bands = (
            right[own & (low <= held_out) & (held_out < high)] for low, high in pairwise(_BANDS)
        )
        print(
            style,
            *(f"{low}: {b.mean():.0%} of {len(b)};" for low, b in zip(_BANDS, bands, strict=False)),
        )


if __name__ == "__main__":
    train(training_documents(Path(sys.argv[1])), read_verdicts(LABELS))
