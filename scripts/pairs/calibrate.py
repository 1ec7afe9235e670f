"""Fit the pair reader's confidence, and then its gate, to the network that is in the package.

python -m scripts.pairs.calibrate DATA
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from kgbuild.extraction import weights
from kgbuild.extraction.clauses import reader as clauses
from kgbuild.extraction.pairs import gate
from kgbuild.extraction.pairs.proposals import CALIBRATION, Proposal, propose
from kgbuild.extraction.pairs.reader import asserted, likely_proposals
from kgbuild.mentions.finder import Mentions
from kgbuild.settings import WIKI_CONFIDENCE
from scripts.pairs.corpus import labelled_documents, pages, plain_documents
from scripts.pairs.labels import Labelled, is_labelled, labelled_sentences
from scripts.pairs.teaching import SYMMETRIC

Row = tuple[Sequence[str], bool]

_GATE_PAGES, _GATE_TEXTS = 300, 40


def fit(model: Path, rows: Sequence[Row], strength: float, least: int = 1) -> None:
    counts = Counter(feature for features, _ in rows for feature in features)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        Counter(feature for feature in features if counts[feature] >= least) for features, _ in rows
    )
    fitted = LogisticRegression(C=strength, max_iter=500).fit(matrix, [y for _, y in rows])
    found = dict(zip(vectorizer.feature_names_, fitted.coef_[0], strict=True))
    weights.save(model, found | {weights.BIAS: fitted.intercept_[0]})


def judged(labelled: Labelled) -> list[tuple[Proposal, bool]]:
    """What the network proposes in a labelled sentence, and whether each is right."""
    facts = {*labelled.facts, *((b, r, a) for a, r, b in labelled.facts if r in SYMMETRIC)}
    unsure = set(map(frozenset, labelled.unsure))
    verdicts = (
        (found, (found.subject.key, found.relation, found.object.key) in facts)
        for found in asserted(propose(labelled.document, labelled.sentence))
    )
    return [(found, right) for found, right in verdicts if right or found.ends not in unsure]


def gate_rows(document: Mentions) -> list[Row]:
    """Whether each argument is the later end of a sure fact that the clause reader lacks."""
    [reading] = clauses.read([document])
    sure = (found for found in reading.statements if found.confidence >= WIKI_CONFIDENCE)
    known = {frozenset((found.subject, found.object)) for found in sure}
    rows = []
    for sentence, arguments in gate.gate_features(document):
        closing: set[str] = set()
        for found in asserted(likely_proposals(document, sentence)):
            if found.confidence >= WIKI_CONFIDENCE and found.ends not in known:
                known.add(found.ends)
                ends = (end for end in (found.subject, found.object) if end.key in arguments)
                closing.update(end.key for end in sorted(ends, key=lambda end: end.first)[-1:])
        rows += [(features, key in closing) for key, features in arguments.items()]
    return rows


def main(data: Path) -> None:
    checks = (s for s in labelled_sentences(labelled_documents(data)) if s.part == "check")
    verdicts = chain.from_iterable(map(judged, checks))
    fit(CALIBRATION, [(found.features, right) for found, right in verdicts], strength=0.3)
    unseen = islice(pages(data, "sample2", lambda title: not is_labelled(title)), _GATE_PAGES)
    texts = islice((text for text in plain_documents(data) if len(text.sentences) > 5), _GATE_TEXTS)
    rows = chain.from_iterable(map(gate_rows, chain(unseen, texts)))
    fit(gate.MODEL, list(rows), strength=0.2, least=4)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
