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
from kgbuild.entities import names
from kgbuild.entities.mention import Mention
from kgbuild.entities.mentions import Mentions
from kgbuild.extraction import weights
from kgbuild.extraction.candidate import Candidate
from kgbuild.extraction.gate import gate_clues
from kgbuild.settings import WIKI_CONFIDENCE
from scripts.training_corpus import read_corpus


def published(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Those that need the parser and would reach the graph, as far as one page can tell."""
    return [
        found
        for found in candidates
        if found.confidence >= WIKI_CONFIDENCE
        and found.clues[0].startswith("construction")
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
            for mention, clues in gate_clues(sentence):
                rows.append(clues)
                closes.append(id(mention) in closing)
    counts = Counter(clue for clues in rows for clue in clues)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform({c: 1 for c in clues if counts[c] > 3} for clues in rows)
    model = LogisticRegression(C=0.5, max_iter=300).fit(matrix, closes)
    fitted = dict(zip(vectorizer.feature_names_, model.coef_[0], strict=True))
    weights.save("gate", fitted | {weights.BIAS: model.intercept_[0]})


if __name__ == "__main__":
    corpus = read_corpus(Path(sys.argv[1]))
    train((mentions, found) for _, mentions, found in corpus if mentions.from_wiki)
