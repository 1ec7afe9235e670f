"""Hide half of the core's wordings, and see how many of their statements learning brings back.

    python -m benchmarks.relations.learning score GRAPH...
    python -m benchmarks.relations.learning train GRAPH...   # writes kgbuild/relations/learning.tsv

A relation keeps its label and its fields. Of its other wordings, a seeded half is hidden, and no
pattern may place their statements. The rival gives a hidden phrase the relation of the nearest
phrase that is left, by all-MiniLM-L6-v2, at the cut-off that is best for it at 93% precision.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import logit
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.graphs import open_tables
from benchmarks.halves import half
from benchmarks.relations.gold import embed
from kgbuild.relations.candidates import Candidate, find_candidates
from kgbuild.relations.core import CoreRelation, load_core
from kgbuild.relations.filing import Group, file_usages, group_by_wording
from kgbuild.relations.learning import MEMBERSHIP_THRESHOLD, WEIGHTS, cluster, importance, weigh
from kgbuild.relations.meanings import Meanings
from kgbuild.relations.naming import split_words
from kgbuild.relations.phrasing import in_value, normalise
from kgbuild.relations.senses import fit
from kgbuild.relations.synset import Member, Usage, total_uses
from kgbuild.relations.targets import Target, find_targets
from kgbuild.relations.usages import group_statements, read_usages
from kgbuild.tables import Tables

PRECISION = 0.93
THRESHOLDS = (MEMBERSHIP_THRESHOLD, 0.2, 0.1)
COMMONEST = 5
TRAINING_SEEDS, SCORING_SEEDS = range(100, 104), range(5)
WITH_FIELDS = TRAINING_SEEDS[::2]
"""With these seeds, half of the names of fields are hidden too."""

CORE = load_core()
MEANINGS = Meanings(CORE)

Place = tuple[CoreRelation, bool]
"""A relation, and whether it runs against the phrase."""


class Trial(NamedTuple):
    gold: dict[Usage, Place]
    """Where the whole core files the usages of the hidden wordings."""
    left: dict[Usage, Place]
    targets: list[Target]
    candidates: list[Candidate]


def places(groups: list[Group]) -> dict[Usage, Place]:
    return {
        member.usage: _place(group.sense.relation, member.reversed != group.sense.reversed)
        for group in groups
        if group.is_core and not group.is_named
        for member in group.members
    }


def _place(relation: CoreRelation, turned: bool) -> Place:
    """Inverses, and the two ways of a symmetric relation, are one."""
    if relation.converse and (relation.converse, not turned) < (relation.name, turned):
        return CORE.relations[relation.converse], not turned
    return relation, turned


def hide(tables: Tables, whole: list[Group], usages: list[Usage], seed: int) -> Trial:
    with_fields = seed in WITH_FIELDS
    labels = {in_value(normalise(r.label), r.value).words for r in CORE.relations.values()}
    meanings = copy(MEANINGS)
    meanings.wordings = {
        key: senses
        for key, senses in MEANINGS.wordings.items()
        if key[0] in labels or half(f"{seed}{key}") == "tuning"
    }
    if with_fields:
        meanings.fields = {
            k: v for k, v in MEANINGS.fields.items() if half(f"{seed}{k}") == "tuning"
        }
    left = places(file_usages(usages, CORE, meanings))
    gold = {u: p for u, p in places(whole).items() if left.get(u) != p}
    gold = {usage: place for usage, place in gold.items() if with_fields or not usage.is_field}
    groups = [g._replace(members=[m for m in g.members if m.usage not in gold]) for g in whole]
    groups = [group for group in (*groups, *group_by_wording(gold)) if group.members]
    groups.sort(key=lambda group: -total_uses(group.members))
    targets = find_targets(groups, CORE, meanings)
    return Trial(gold, places(groups), targets, list(find_candidates(tables, targets, CORE)))


def trials(graphs: list[Path], seeds: range) -> Iterator[Trial]:
    for graph in graphs:
        with open_tables(graph) as tables:
            group_statements(tables)
            usages = list(read_usages(tables))
            whole = file_usages(usages, CORE, MEANINGS)
            yield from (hide(tables, whole, usages, seed) for seed in seeds)


def examples(trial: Trial) -> Iterator[tuple[dict[str, float], bool, float]]:
    """Features, truth and weight. A wording that the core never listed is taken for no synonym."""
    for candidate in trial.candidates:
        number, turn = candidate.way
        if relation := trial.targets[number].relation:
            right = sum(
                usage.uses
                for usage, passive in candidate.members
                if trial.gold.get(usage) == _place(relation, passive != turn)
            )
            yield (
                candidate.features,
                right > total_uses(candidate.members) / 2,
                importance(candidate),
            )


def train(graphs: list[Path]) -> None:
    rows = [row for trial in trials(graphs, TRAINING_SEEDS) for row in examples(trial)]
    features, truths, weights = zip(*rows, strict=True)
    vectoriser = DictVectorizer(sparse=False)
    model = LogisticRegression(C=0.2, max_iter=2000).fit(
        vectoriser.fit_transform(features), truths, weights
    )
    learnt = [
        ("bias", model.intercept_[0]),
        *zip(vectoriser.feature_names_, model.coef_[0], strict=True),
    ]
    learnt.append(("prior", logit(np.average(truths, weights=weights))))
    WEIGHTS.write_text("".join(f"{name}\t{weight:.2f}\n" for name, weight in learnt))
    print(f"{len(rows):,} candidates, {sum(truths):,} of them synonyms")


def returned(trial: Trial, threshold: float) -> list[list[int]]:
    """The hidden statements, those that are filed, and those filed rightly.

    First all of them, and then without the commonest phrases, which could decide the rest.
    """
    found = places(cluster(trial.targets, weigh(trial.candidates), threshold))
    filed = [usage for usage in trial.gold if usage in found]
    right = [usage for usage in filed if found[usage] == trial.gold[usage]]
    phrases: Counter[str] = Counter()
    for usage in trial.gold:
        phrases[usage.phrase] += usage.uses
    return [
        [
            sum(usage.uses for usage in usages if usage.phrase not in left_out)
            for usages in (trial.gold, filed, right)
        ]
        for left_out in ({}, dict(phrases.most_common(COMMONEST)))
    ]


def nearest_phrases(
    trial: Trial, vectors: dict[str, np.ndarray], by_class: bool
) -> Iterator[tuple[float, bool, int]]:
    """Similarity, truth and uses. With `by_class`, only relations that take the arguments count."""
    known: defaultdict[tuple[str, str], Counter[Place]] = defaultdict(Counter)
    for relation in CORE.relations.values():
        if relation.wordings:
            for words in (relation.label, " ".join(split_words(relation.name))):
                known[words, relation.value][_place(relation, False)] += 1
    for usage, place in trial.left.items():
        known[usage.phrase, usage.value][place] += usage.uses
    new = sorted(
        {*(phrase for phrase, _ in known), *(u.phrase for u in trial.gold)} - vectors.keys()
    )
    vectors.update((p, v / np.linalg.norm(v)) for p, v in zip(new, embed(new), strict=True))
    keys = list(known)
    matrix = np.array([vectors[phrase] for phrase, _ in keys])
    for usage, gold in trial.gold.items():
        scores = matrix @ vectors[usage.phrase]
        options = (
            (scores[i], place)
            for i in np.argsort(-scores)
            if keys[i][1] == usage.value
            for place, _ in known[keys[i]].most_common()
            if not by_class or fit(Member(usage, place[1]), place[0], CORE.classes)
        )
        score, place = next(options)
        yield score, place == gold, usage.uses


def best_at_precision(answers: list[tuple[float, bool, int]]) -> int:
    right = filed = best = 0
    ranked = sorted(answers, key=lambda answer: -answer[0])
    for (score, is_right, uses), following in zip(ranked, [*ranked[1:], (-1,)], strict=True):
        right, filed = right + is_right * uses, filed + uses
        best = right if right >= PRECISION * filed and following[0] < score else best
    return best


def score(graphs: list[Path]) -> None:
    counts = np.zeros((len(THRESHOLDS), 2, 3), dtype=int)
    vectors: dict[str, np.ndarray] = {}
    rivals: dict[bool, list[tuple[float, bool, int]]] = {False: [], True: []}
    for trial in trials(graphs, SCORING_SEEDS):
        counts += [returned(trial, threshold) for threshold in THRESHOLDS]
        for by_class, answers in rivals.items():
            answers += nearest_phrases(trial, vectors, by_class)
    hidden = counts[0, 0, 0]
    print(f"{hidden:,} hidden statements, over {len(SCORING_SEEDS)} halves")
    for threshold, rows in zip(THRESHOLDS, counts, strict=True):
        titles = f"kgbuild at {threshold}", f"  without the {COMMONEST} commonest phrases"
        for title, (whole, filed, right) in zip(titles, rows, strict=True):
            print(f"{title}: {right / whole:.1%}, at {right / filed:.1%} precision")
    for by_class, answers in rivals.items():
        name = "MiniLM, given the classes" if by_class else "MiniLM"
        print(f"{name}: {best_at_precision(answers) / hidden:.1%} at {PRECISION:.0%} precision")
        print(f"  with no cut-off, {sum(a[1] * a[2] for a in answers) / hidden:.1%} are right")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["score", "train"])
    parser.add_argument("graphs", nargs="+", type=Path)
    options = parser.parse_args()
    {"score": score, "train": train}[options.action](options.graphs)


if __name__ == "__main__":
    main()
