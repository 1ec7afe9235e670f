"""Which wordings mean the same: the paper's kernel and soft K-medoids, on more evidence.

Two wordings must have the same frame and words that WordNet links. Their arguments must be of the
same classes, and where the link is weak they must also share entity pairs, in the same direction.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy import sparse

from kgbuild.language import wordnet
from kgbuild.language.paths import Node, PhrasePath
from kgbuild.language.word_lists import PREPOSITIONS
from kgbuild.relations.domains import top_classes
from kgbuild.relations.kernel import similarity_matrix
from kgbuild.relations.medoids import Cluster, Mapper, soft_k_medoids
from kgbuild.relations.pairs import Overlap
from kgbuild.relations.synonyms import SHARED_SENSE, Synonyms, are_opposites
from kgbuild.relations.synset import Member, Value
from kgbuild.relations.wording import Wording, is_participle, noun_runs

MEMBERSHIP_THRESHOLD = 0.86
CLASS_AGREEMENT = 0.5

Overlaps = Mapping[tuple[int, int, bool], Overlap]


class Group(NamedTuple):
    """The usages that have one wording, each turned to read in its active voice."""

    wording: Wording
    value: Value
    members: list[Member]


def merge_wordings(
    groups: Sequence[Group], listed: Container[int], overlaps: Overlaps, mapper: Mapper = map
) -> list[Group]:
    """Move usages to the wording that heads their cluster. Give the commonest groups first.

    The groups whose numbers are `listed` are in the lexicon. They may gain usages, not lose any.
    """
    similarities = _similarities(groups, listed, overlaps)
    heads: defaultdict[int, list[int]] = defaultdict(list)
    for cluster in soft_k_medoids(similarities, MEMBERSHIP_THRESHOLD, mapper):
        if len(cluster.members) > 1:
            head, *followers = _safe_members(cluster, groups, listed, similarities)
            for follower in followers:
                heads[follower].append(head)
    leading = {head for found in heads.values() for head in found}
    merged = [group._replace(members=[]) for group in groups]
    for number, group in enumerate(groups):
        options = [] if number in leading else heads.get(number, [])
        profiles = {head: _profile(groups[head].members) for head in options}
        for member in group.members:
            own = _profile([member])
            fitting = [h for h in options if _agreement(own, profiles[h]) >= CLASS_AGREEMENT]
            best = max(fitting, key=lambda h: _agreement(own, profiles[h]), default=number)
            merged[best].members.append(member)
    return [group for group in merged if group.members]


def wording_path(group: Group) -> PhrasePath:
    """The head word and the last preposition may vary; all else is the frame, and must not."""
    words = list(group.wording.words)
    preposition = words.pop() if len(words) > 1 and words[-1] in PREPOSITIONS else ""
    place, head = 0, f"v:{words[0]}"
    if words[0] == "be" and (run := next(noun_runs(tuple(words)), None)):
        place = run[1] - 1
        word = words[place]
        head = f"v:{wordnet.lemma(word, 'v')}" if is_participle(word) else f"n:{word}"
    words[place] = head[0]
    frame = " ".join([group.value, str(group.wording.past), *words])
    return PhrasePath((Node(head), Node(f"p:{preposition}")), (frame,))


def with_shared_pairs(kernel: float, overlap: Overlap | None) -> float:
    """Sharing half of the rarer wording's pairs halves the distance that the kernel gives."""
    return kernel + (1 - kernel) * overlap.pairs / min(overlap.sizes) if overlap else kernel


def _similarities(
    groups: Sequence[Group], listed: Container[int], overlaps: Overlaps
) -> sparse.csr_array:
    paths = [wording_path(group) for group in groups]
    words = Synonyms({word for path in paths for word in path.words})
    cells = sparse.triu(similarity_matrix(paths, words, SHARED_SENSE), k=1).tocoo()
    profiles = {i: _profile(groups[i].members) for i in np.union1d(cells.row, cells.col).tolist()}
    for place, (a, b) in enumerate(zip(cells.row.tolist(), cells.col.tolist(), strict=True)):
        overlap = overlaps.get((a, b, False))
        # A stray wording does most harm in a common relation, so there it needs all the evidence.
        proven = overlap and cells.data[place] > MEMBERSHIP_THRESHOLD
        apart = (
            (a in listed) + (b in listed) > bool(proven)
            or (a, b, True) in overlaps
            or _agreement(profiles[a], profiles[b]) < CLASS_AGREEMENT
        )
        score = with_shared_pairs(cells.data[place], overlap)
        cells.data[place] = 0 if apart else score
    cells.eliminate_zeros()
    return sparse.csr_array(cells + cells.T + sparse.eye_array(len(groups), dtype=np.float32))


def _safe_members(
    cluster: Cluster,
    groups: Sequence[Group],
    listed: Container[int],
    similarities: sparse.csr_array,
) -> list[int]:
    """The head, then those that are like the head itself and the opposite of no other."""
    head = min((i for i in cluster.members if i in listed), default=cluster.medoid)
    kept = [head]
    for i in sorted(cluster.members):
        words = (word for other in kept for word in groups[other].wording.words)
        opposed = any(are_opposites(a, b) for a, b in product(groups[i].wording.words, words))
        if i != head and not opposed and similarities[i, head] > MEMBERSHIP_THRESHOLD:
            kept.append(i)
    return kept


Profile = tuple[Counter[str], Counter[str]]


def _profile(members: Sequence[Member]) -> Profile:
    """The top classes of the subjects, and of the objects."""
    profile: Profile = Counter(), Counter()
    for member in members:
        for side, name in zip(profile, top_classes(member.classes), strict=True):
            if name:
                side[name] += member.usage.uses
    return profile


def _agreement(a: Profile, b: Profile) -> float:
    """The lesser of the two sides' cosines; 0 where a side has no known class."""
    return min(
        sum(count * other[name] for name, count in one.items())
        / (math.hypot(*one.values()) * math.hypot(*other.values()) or 1)
        for one, other in zip(a, b, strict=True)
    )
