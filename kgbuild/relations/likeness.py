"""How alike a wording and a target are: in their words, their arguments and their pairs."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from kgbuild.language.paths import PhrasePath
from kgbuild.relations import synonyms
from kgbuild.relations.core import Core
from kgbuild.relations.corroboration import Shared
from kgbuild.relations.kernel import similarity
from kgbuild.relations.senses import Fit, fit
from kgbuild.relations.synonyms import dsim
from kgbuild.relations.synset import Member, total_uses
from kgbuild.relations.targets import Target, Way

Signature = tuple[Counter[str], Counter[str]]
"""The classes of the subjects and of the objects, each with those above it."""


def word_features(path: PhrasePath, near: Iterable[PhrasePath]) -> dict[str, float]:
    """Of the target's wording that the kernel finds most like this one."""
    scored = [(similarity(path, other, dsim, 0), other) for other in near]
    if not scored:
        return {}
    kernel, best = max(scored)
    own, theirs = (set(each.nodes[0].children) for each in (path, best))
    head, preposition = map(dsim, path.words, best.words)
    return {
        "kernel": kernel,
        "close": is_close(path, best),
        "same path": best == path,
        "same head": head == 1,
        "same first sense": head == synonyms.SAME_FIRST_SENSE,
        "shared sense": head == synonyms.SHARED_SENSE,
        "wider sense": head == synonyms.WIDER_SENSE,
        "same preposition": preposition == 1,
        "like preposition": preposition == synonyms.LIKE_PREPOSITIONS,
        "other preposition": preposition == synonyms.OTHER_PREPOSITION,
        "more words": len(own - theirs),
        "fewer words": len(theirs - own),
        "like wordings": math.log(len(scored)),
    }


def is_close(a: PhrasePath, b: PhrasePath) -> bool:
    """Whether they have the same words, but for a plain synonym, or "at" for "in"."""
    (head, preposition), (other_head, other) = a.nodes, b.nodes
    alike = preposition == other or {preposition.word, other.word} == {"p:at", "p:in"}
    synonymous = dsim(head.word, other_head.word) >= synonyms.SAME_FIRST_SENSE
    return alike and synonymous and head.children == other_head.children


def root_features(holders: Sequence[set[int]], number: int) -> dict[str, float]:
    """A root says most for a relation that alone has it."""
    held = [1 / len(each) for each in holders if number in each]
    return {"roots": max(held) ** 0.5, "all roots": len(held) == len(holders)} if held else {}


def class_features(
    members: Sequence[Member], target: Target, theirs: Signature, core: Core
) -> dict[str, float]:
    features = {}
    for own, other, side in zip(
        signature(members, core), theirs, ("subjects", "objects"), strict=True
    ):
        if own and other:
            product = sum(count * other[name] for name, count in own.items())
            cosine = product / math.hypot(*own.values()) / math.hypot(*other.values())
            features[f"like {side}"], features[f"unlike {side}"] = cosine, 1 - cosine
    features["like classes"] = features.get("like subjects", 0) * features.get("like objects", 0)
    if relation := target.relation:
        fitting = (m for m in members if fit(m, relation, core.classes) == Fit.YES)
        asked = bool(relation.subjects) + bool(relation.objects)
        features["known to fit"] = asked * total_uses(fitting) / total_uses(members)
        features["size"] = math.log1p(total_uses(target.members)) / 10
    return features


def signature(members: Iterable[Member], core: Core) -> Signature:
    sides: Signature = Counter(), Counter()
    for member in members:
        for side, name in zip(sides, member.classes, strict=True):
            for above in core.classes[name].lineage if name else ():
                side[above] += member.usage.uses
    return sides


def pair_features(
    members: Sequence[Member], shared: Mapping[int, Mapping[Way, Shared]], way: Way
) -> dict[str, float]:
    """Shares are drawn towards 0 where there are few pairs."""
    overlaps = [shared.get(member.usage.id, {}) for member in members]
    pairs = totals(members, shared, "pairs")
    uses, best = total_uses(members), max(pairs.values(), default=0)
    own = Shared(*map(sum, zip(*(each.get(way, Shared()) for each in overlaps), strict=True)))
    return {
        "uses": math.log(uses),
        "pairs": math.log1p(own.pairs),
        "share of pairs": math.sqrt(own.pairs / (uses + 1)),
        "share of tested": own.pairs / (own.tested + 1),
        "share of the best": own.pairs / (best + 1),
        "share elsewhere": math.sqrt((best - own.pairs) / (uses + 1)),
        "share turned": math.sqrt(pairs[way[0], not way[1]] / (uses + 1)),
    }


def totals(
    members: Iterable[Member], shared: Mapping[int, Mapping[Way, Shared]], count: str
) -> Counter[Way]:
    totals: Counter[Way] = Counter()
    for member in members:
        for way, counts in shared.get(member.usage.id, {}).items():
            totals[way] += getattr(counts, count)
    return totals
