"""Fit the pair reader's confidence, and then its gate, to the network that is in the package.

python -m scripts.pairs.calibrate DATA
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.blind import claim_id, read_verdicts
from kgbuild.extraction import weights
from kgbuild.extraction.pairs import confidence, gate
from kgbuild.extraction.pairs.proposals import propose
from kgbuild.extraction.pairs.reader import likely_proposals, statements
from kgbuild.mentions.finder import Mentions
from scripts.pairs.corpus import labelled_documents, plain_documents
from scripts.pairs.labels import Labelled, labelled_sentences
from scripts.pairs.teaching import SYMMETRIC
from scripts.pairs.verdicts import (
    VERDICTS,
    claim,
    is_sure,
    pairs_of_clauses,
    unseen_pages,
    unseen_statements,
)

Row = tuple[Sequence[str], bool]

_GATE_PAGES, _GATE_TEXTS = 600, 40
_LABELLED = "labelled"
"""A feature of no real proposal. It takes up how labels differ from a blind judge's verdicts."""


def fit(model: Path, rows: Sequence[Row], strength: float, least: int = 1) -> None:
    counts = Counter(feature for features, _ in rows for feature in features)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        Counter(feature for feature in features if counts[feature] >= least) for features, _ in rows
    )
    fitted = LogisticRegression(C=strength, max_iter=500).fit(matrix, [y for _, y in rows])
    found = dict(zip(vectorizer.feature_names_, fitted.coef_[0], strict=True))
    weights.save(model, found | {weights.BIAS: fitted.intercept_[0]})


def labelled_rows(labelled: Labelled) -> Iterator[Row]:
    """What the network proposes in a labelled sentence, and whether each is right."""
    facts = {*labelled.facts, *((b, r, a) for a, r, b in labelled.facts if r in SYMMETRIC)}
    unsure = set(map(frozenset, labelled.unsure))
    for found, statement in statements(propose(labelled.passage)).items():
        right = (found.subject.key, found.relation, found.object.key) in facts
        if right or found.ends not in unsure:
            yield (*statement.features, _LABELLED), right


def judged_rows(data: Path) -> Iterator[Row]:
    verdicts = read_verdicts(VERDICTS)
    for found, statement in unseen_statements(data):
        if (right := verdicts.get(claim_id(claim(found, statement)))) is not None:
            yield statement.features, right


def gate_rows(document: Mentions) -> Iterator[Row]:
    """Whether each argument is the later end of a sure fact that the clause reader lacks."""
    known = pairs_of_clauses(document)
    for passage, arguments in gate.gate_features(document):
        closing: set[str] = set()
        new = [found for found in likely_proposals(passage) if found.ends not in known]
        for found, statement in statements(new).items():
            if is_sure(statement, document):
                known.add(found.ends)
                ends = (end for end in (found.subject, found.object) if end.key in arguments)
                closing.update(end.key for end in sorted(ends, key=lambda end: end.first)[-1:])
        yield from ((features, key in closing) for key, features in arguments.items())


def fit_confidence(data: Path) -> None:
    checks = (s for s in labelled_sentences(labelled_documents(data)) if s.part == "check")
    rows = [*chain.from_iterable(map(labelled_rows, checks)), *judged_rows(data)]
    fit(confidence.MODEL, rows, strength=0.1, least=5)


def fit_gate(data: Path) -> None:
    texts = islice((text for text in plain_documents(data) if len(text.sentences) > 5), _GATE_TEXTS)
    rows = chain.from_iterable(map(gate_rows, chain(unseen_pages(data, _GATE_PAGES), texts)))
    fit(gate.MODEL, list(rows), strength=0.2, least=4)


if __name__ == "__main__":
    fit_confidence(Path(sys.argv[1]))
    fit_gate(Path(sys.argv[1]))
