"""Which wordings mean the same: soft K-medoids, over a kernel that weighs a corpus's evidence.

The weights in learning.tsv come from hiding wordings of the core and finding them again; see
benchmarks/relations/learning.py.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit, logit

from kgbuild.relations.candidates import Candidate, find_candidates
from kgbuild.relations.core import Core
from kgbuild.relations.filing import Group
from kgbuild.relations.meanings import Meanings, Sense
from kgbuild.relations.medoids import Mapper, soft_k_medoids
from kgbuild.relations.phrasing import CHANGES_THE_KIND, NEGATIONS
from kgbuild.relations.synonyms import are_opposites
from kgbuild.relations.synset import Member, total_uses
from kgbuild.relations.targets import Target, find_targets
from kgbuild.tables import Tables

WEIGHTS = Path(__file__).with_name("learning.tsv")
MEMBERSHIP_THRESHOLD = 0.3

_ROUNDS = 30
_USUAL_SHARE, _UNSEEN = 0.005, 100
"""A small corpus is taken to have so many more candidates, with so small a share of synonyms."""

_SET_APART = NEGATIONS | CHANGES_THE_KIND

Scored = Mapping[tuple[int, int], tuple[float, Candidate]]
"""By the numbers of a candidate's source and target."""


def learn_synonyms(
    tables: Tables, groups: Sequence[Group], core: Core, meanings: Meanings, mapper: Mapper = map
) -> list[Group]:
    """Move usages outside the core to their cluster's head. Give the commonest groups first."""
    if all(group.is_core for group in groups):
        return list(groups)
    targets = find_targets(groups, core, meanings)
    merged = cluster(targets, weigh(list(find_candidates(tables, targets, core))), mapper=mapper)
    return [group for group in groups if group.is_core] + merged


def weigh(candidates: Sequence[Candidate]) -> list[tuple[float, Candidate]]:
    """Each candidate's chance of being a synonym."""
    weights = _weights()
    to_core = [candidate for candidate in candidates if candidate.features]
    sums = [sum(weights.get(n, 0) * x for n, x in each.features.items()) for each in to_core]
    scores = np.array(sums) + weights["bias"]
    scores += prior_shift(scores, np.array(list(map(importance, to_core))), weights["prior"])
    others = [(each.likeness, each) for each in candidates if not each.features]
    return [*zip(expit(scores).tolist(), to_core, strict=True), *others]


def importance(candidate: Candidate) -> float:
    return math.sqrt(total_uses(candidate.members))


def prior_shift(scores: NDArray[Any], sizes: NDArray[Any], trained: float) -> float:
    """What to add to log odds, now that synonyms are not as common as they were in training.

    The fewer wordings the core lacks, the less a likeness proves. The share of synonyms is found
    by expectation-maximisation, after Saerens, Latinne and Decaestecker (2002).
    """
    shift = 0.0
    for _ in range(_ROUNDS):
        synonyms = expit(scores + shift) @ sizes + _USUAL_SHARE * _UNSEEN
        shift = float(logit(synonyms / (sizes.sum() + _UNSEEN))) - trained
    return shift


def cluster(
    targets: Sequence[Target],
    candidates: Iterable[tuple[float, Candidate]],
    threshold: float = MEMBERSHIP_THRESHOLD,
    mapper: Mapper = map,
) -> list[Group]:
    """The groups that were outside the core, some now in it and some joined to others."""
    scored: dict[tuple[int, int], tuple[float, Candidate]] = {}
    for score, candidate in candidates:
        cell = candidate.source, candidate.way[0]
        if score > scored.get(cell, (threshold,))[0] and not _opposed(*(targets[i] for i in cell)):
            scored[cell] = score, candidate
    heads = _heads(targets, scored, threshold, mapper)
    leading = {head for found in heads.values() for head in found}
    kept: defaultdict[int, list[Member]] = defaultdict(list)
    learnt = []
    for number, target in enumerate(targets):
        if target.group is None:
            continue
        left = list(target.members)
        options = [h for h in heads[number] if targets[h].relation or number not in leading]
        for head in sorted(options, key=lambda head: -scored[number, head][0]):
            candidate = scored[number, head][1]
            moved = [member for member in left if member in candidate.members]
            left = [member for member in left if member not in moved]
            if moved and (relation := targets[head].relation):
                sense = Sense(relation, reversed=candidate.way[1])
                learnt.append(target.group._replace(members=moved, sense=sense))
            else:
                kept[head] += moved
        kept[number] += left
    own = ((targets[number].group, members) for number, members in sorted(kept.items()))
    return learnt + [group._replace(members=members) for group, members in own if group and members]


def _heads(
    targets: Sequence[Target], scored: Scored, threshold: float, mapper: Mapper
) -> dict[int, list[int]]:
    """For each group, the heads of its clusters that it is like. A core relation heads its own."""
    cells = np.array(list(scored), dtype=np.intp).reshape(-1, 2).T
    scores = [score for score, _ in scored.values()]
    half = sparse.csr_array((scores, cells), shape=(len(targets),) * 2, dtype=np.float32)
    similarities = sparse.csr_array(half + half.T + sparse.eye_array(len(targets)))
    heads: dict[int, list[int]] = defaultdict(list)
    for found in soft_k_medoids(similarities, threshold, mapper):
        members = sorted(found.members)
        for head in [number for number in members if targets[number].relation] or members[:1]:
            kept: list[int] = []
            for number in members:
                # Opposites are not chained through a third wording.
                opposed = (_opposed(targets[number], targets[other]) for other in kept)
                if (number, head) in scored and (targets[head].relation or not any(opposed)):
                    kept.append(number)
                    heads[number].append(head)
    return heads


def _opposed(own: Target, other: Target) -> bool:
    """Whether a word of one is an antonym of the other's, or is "not" or "vice" and only there."""
    words, theirs = (
        {word for wording, _ in target.wordings for word in wording} for target in (own, other)
    )
    marked = words - theirs if other.relation else words ^ theirs
    return not _SET_APART.isdisjoint(marked) or any(
        are_opposites(a, b) for a, b in product(words - theirs, theirs - words)
    )


@cache
def _weights() -> dict[str, float]:
    rows = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines())
    return {name: float(weight) for name, weight in rows}
