"""From a labelled corpus to a labeller that has the best classifier for each task."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf

from threadpoolctl import threadpool_limits

from kgbuild.errors import ModelError
from kgbuild.roles.alignment import transfer
from kgbuild.roles.classifier import Classifier
from kgbuild.roles.examples import Examples, learn_routes, make_examples
from kgbuild.roles.labeller import Labeller
from kgbuild.roles.learners import TrainingSet
from kgbuild.roles.lexicon import Lexicon
from kgbuild.roles.parsing import reparse
from kgbuild.roles.propbank import Rolesets
from kgbuild.roles.ranking import FOLDS, Ranking, rank
from kgbuild.roles.sentence import Sentence
from kgbuild.roles.tasks import TASKS

SAMPLE = 10_000

_TIMED_ROWS = 5_000
_SHARE_OF_PARSE = 0.25
"""What scoring one task may cost. Three tasks run, and their features take time as well."""


@dataclass(frozen=True, slots=True)
class Limits:
    """What one classifier may cost."""

    bytes: float
    seconds: float
    """To score all the training rows."""

    def admit(self, classifier: Classifier, examples: Examples) -> bool:
        timed = examples.keys[:_TIMED_ROWS]
        started = time.process_time()
        classifier.scores(timed)
        seconds = (time.process_time() - started) * len(examples.keys) / len(timed)
        return seconds <= self.seconds and classifier.size() <= self.bytes


def train(
    corpus: Sequence[Sentence],
    rolesets: Rolesets | None = None,
    *,
    spacy_trees: bool = False,
    sample: int = SAMPLE,
    megabytes: float = inf,
    credit: str = "",
    report: Callable[[Ranking, str], None] = lambda ranking, kept: None,
) -> Labeller:
    """Rank the classifiers on `sample` rows of each task, and fit the best one to all its rows.

    With `spacy_trees` the English corpus is parsed again, so that the model can label plain text.
    A classifier is passed over if it would outgrow `megabytes`, or be slower than that parse.
    """
    labelled = sum(any(frame.arguments for frame in sentence.frames) for sentence in corpus)
    if labelled < 2 * FOLDS:
        raise ModelError(
            f"Only {labelled} sentences have arguments; {FOLDS}-fold cross-validation needs "
            f"{2 * FOLDS} or more"
        )
    seconds = inf
    if spacy_trees:
        started = time.process_time()
        corpus = list(map(transfer, corpus, reparse(corpus)))
        seconds = (time.process_time() - started) * _SHARE_OF_PARSE
    routes = learn_routes(corpus)
    examples = make_examples(corpus, rolesets or {}, routes)
    lexicon = Lexicon.learn(corpus, rolesets or {})
    room = megabytes * 1e6 - Labeller({}, lexicon, routes, spacy_trees, credit).size()
    classifiers = {}
    with threadpool_limits(1):  # more threads only wait for each other on rows this sparse
        for done, task in enumerate(TASKS):
            ranking = rank(task, examples[task], sample)
            limits = Limits(room / (len(TASKS) - done), seconds)
            classifiers[task] = kept = _best_within(limits, ranking, examples[task])
            room -= kept.size()
            report(ranking, kept.name)
    return Labeller(classifiers, lexicon, routes, spacy_trees, credit)


def _best_within(limits: Limits, ranking: Ranking, examples: Examples) -> Classifier:
    training = TrainingSet(examples.keys, examples.answers)
    for name in ranking.order:
        if ranking.scores[name] < ranking.scores["majority"]:
            break
        if limits.admit(classifier := training.fit(name), examples):
            return classifier
    raise ModelError(f"No classifier for the {ranking.task} task is small enough; raise --max-size")
