"""Fit the gate to what the ungated extractor publishes from wiki pages. Train confidence first.

python -m scripts.train_gate DATA
"""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from kgbuild.document import NAMES
from kgbuild.extraction import weights
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.gate import MODEL, gate_features
from kgbuild.mentions import names
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Mention
from kgbuild.settings import WIKI_CONFIDENCE
from scripts.training_corpus import read_corpus


def published(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Those that need the parser and would reach the graph, as far as one page can tell."""
    return [
        found
        for found in candidates
        if found.confidence >= WIKI_CONFIDENCE
        and found.features[0].startswith("construction")
        and all(map(_is_identified, (found.subject, found.object)))
    ]


def _is_identified(mention: Mention) -> bool:
    referent = mention.referent
    return not referent or not referent.key.startswith(f"{NAMES}:") or names.is_place(referent.name)


def train(pages: Iterable[tuple[Mentions, Sequence[Candidate]]]) -> None:
    rows, closes = [], []
    for mentions, candidates in pages:
        closing = {
            id(max(found.subject, found.object, key=lambda mention: mention.start))
            for found in published(candidates)
        }
        for sentence in mentions.sentences:
            for mention, features in gate_features(sentence):
                rows.append(features)
                closes.append(id(mention) in closing)
    counts = Counter(feature for features in rows for feature in features)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        {c: 1 for c in features if counts[c] > 3} for features in rows
    )
    model = LogisticRegression(C=0.5, max_iter=300).fit(matrix, closes)
    fitted = dict(zip(vectorizer.feature_names_, model.coef_[0], strict=True))
    weights.save(MODEL, fitted | {weights.BIAS: model.intercept_[0]})


if __name__ == "__main__":
    corpus = read_corpus(Path(sys.argv[1]))
    train((mentions, found) for _, mentions, found in corpus if mentions.from_wiki)
