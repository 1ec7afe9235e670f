"""How alike a wording and a target are: in words, in classes, in pairs, and to the pair reader."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from kgbuild.language.paths import PhrasePath
from kgbuild.relations import synonyms
from kgbuild.relations.core import Core, CoreRelation
from kgbuild.relations.corroboration import Shared
from kgbuild.relations.kernel import similarity
from kgbuild.relations.senses import Fit, fit
from kgbuild.relations.synonyms import dsim
from kgbuild.relations.synset import Member, total_uses
from kgbuild.relations.targets import Way

Readings = Counter[tuple[str, bool]]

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
    """Whether they have the same words, but for a plain synonym of a verb, or "at" for "in".

    WordNet's nouns are too loose for this: a pastor is a rector there.
    """
    (head, preposition), (other_head, other) = a.nodes, b.nodes
    alike = preposition == other or {preposition.word, other.word} == {"p:at", "p:in"}
    enough = synonyms.SAME_FIRST_SENSE if head.word.startswith("v:") else 1
    same_rest = head.children == other_head.children
    return alike and same_rest and dsim(head.word, other_head.word) >= enough


def root_features(holders: Sequence[set[int]], number: int) -> dict[str, float]:
    """A root says most for a relation that alone has it."""
    held = [1 / len(each) for each in holders if number in each]
    return {"roots": max(held) ** 0.5, "all roots": len(held) == len(holders)} if held else {}


def class_features(
    members: Sequence[Member], relation: CoreRelation, theirs: Signature, core: Core
) -> dict[str, float]:
    features = {}
    cosines = like_classes(signature(members, core), theirs)
    for side, cosine in zip(("subjects", "objects"), cosines, strict=True):
        if cosine is not None:
            features[f"like {side}"], features[f"unlike {side}"] = cosine, 1 - cosine
    features["like classes"] = math.prod(cosine or 0 for cosine in cosines)
    fitting = (m for m in members if fit(m, relation, core.classes) == Fit.YES)
    asked = bool(relation.subjects) + bool(relation.objects)
    features["known to fit"] = asked * total_uses(fitting) / total_uses(members)
    return features


def like_classes(own: Signature, other: Signature) -> list[float | None]:
    """Of the subjects and of the objects; None where either has no classes."""
    return [_cosine(a, b) if a and b else None for a, b in zip(own, other, strict=True)]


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
    pairs = shared_pairs(members, shared)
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


def shared_pairs(
    members: Iterable[Member], shared: Mapping[int, Mapping[Way, Shared]]
) -> Counter[Way]:
    totals: Counter[Way] = Counter()
    for member in members:
        for way, counts in shared.get(member.usage.id, {}).items():
            totals[way] += counts.pairs
    return totals


def readings(members: Iterable[Member], named: Mapping[int, Readings]) -> Readings:
    """What the pair reader makes of their sentences, in the direction of their relation."""
    found: Readings = Counter()
    for usage, against in members:
        for (name, turned), count in named.get(usage.id, {}).items():
            found[name, turned != against] += count
    return found


def reading_features(
    own: Readings, theirs: Readings, uses: int, relation: CoreRelation, core: Core
) -> dict[str, float]:
    """Whether the pair reader names the relation, one above it, or the same as for its wordings."""
    if not own:
        return {}
    tenses = [core.relations[name] for name in (relation.name, relation.past) if name]
    above = {way for tense in tenses for way in core.entailed(tense)}
    names = {relation.name, relation.past, relation.any_time}
    names |= {core.relations[name].converse for name in names if name}

    def share(ways: Iterable[tuple[str, bool]]) -> float:
        return math.sqrt(max((own[way] for way in ways), default=0) / (uses + 1))

    return {
        "read as it": share(way for way in above if way[0] in names),
        "read as wider": share(way for way in above if way[0] not in names),
        "read otherwise": share(own.keys() - above),
        "read alike": share(own) * _cosine(own, theirs),
        "read unlike": share(own) * (1 - _cosine(own, theirs)) if theirs else 0,
    }


def _cosine(a: Counter[Any], b: Counter[Any]) -> float:
    product = sum(count * b[key] for key, count in a.items())
    return product and product / math.hypot(*a.values()) / math.hypot(*b.values())
