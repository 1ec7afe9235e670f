"""What an unlisted wording might be a synonym of."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from kgbuild.language.paths import PhrasePath
from kgbuild.relations import synonyms
from kgbuild.relations.core import Core
from kgbuild.relations.corroboration import corroborate
from kgbuild.relations.filing import Group
from kgbuild.relations.likeness import (
    class_features,
    is_close,
    pair_features,
    root_features,
    signature,
    totals,
    word_features,
)
from kgbuild.relations.senses import fit
from kgbuild.relations.synonyms import roots, wording_path
from kgbuild.relations.synset import Member, total_uses
from kgbuild.relations.targets import Target, Way, WordIndex
from kgbuild.tables import Tables

FEWEST_USES = 3
FEWEST_PAIRS = 2
COMMON = 10
"""The uses from which a wording's classes are evidence enough, without shared pairs."""
TELLING = 6
"""A root that more core relations have than this proposes none of them."""

_FIELD_AND_PAST_PROSE = {(False, True), (True, False)}


class Candidate(NamedTuple):
    source: int
    """The number of the open group, as a target."""
    way: Way
    members: list[Member]
    """Those of the group that the target can take."""
    features: dict[str, float]


def find_candidates(tables: Tables, targets: Sequence[Target], core: Core) -> Iterator[Candidate]:
    """For each group outside the core, in order. An open target must be the commoner."""
    shared = corroborate(
        tables,
        (
            (member.usage.id, number, target.group is not None, member.reversed)
            for number, target in enumerate(targets)
            for member in target.members
        ),
    )
    index = WordIndex(targets)
    signatures = cache(lambda number: signature(targets[number].members, core))
    for source, own in enumerate(targets):
        if (group := own.group) is None:
            continue
        path = wording_path(group.wording.words)
        near = index.near(path, loosely=total_uses(group.members) >= FEWEST_USES)
        if not near and total_uses(group.members) < FEWEST_USES:
            continue
        holders = [
            set().union(*(index.holders.get(root, ()) for root in found))
            for found in filter(None, map(roots, group.wording.words))
        ]
        read = totals(own.members, shared, "read")
        found = []
        for way in sorted(_proposed(group, path, near, holders, read)):
            target = targets[way[0]]
            if way[0] < source and (members := _taken(group, target, way[1], core)):
                turned = [member.turned(way[1]) for member in members]
                features = {
                    **word_features(path, near.get(way, ())),
                    **root_features(holders, way[0]),
                    **class_features(turned, target, signatures(way[0]), core),
                    **pair_features(members, shared, way),
                    "open": target.group is not None,
                    "field": bool(group.field),
                    "literal": group.value != "entity",
                }
                if target.relation and target.relation.converse == target.relation.name:
                    del features["share turned"]
                if _is_plausible(features, group, target):
                    found.append(Candidate(source, way, members, features))
        _add_margins([candidate for candidate in found if not candidate.features["open"]], targets)
        yield from found


def _proposed(
    group: Group,
    path: PhrasePath,
    near: Mapping[Way, set[PhrasePath]],
    holders: Sequence[set[int]],
    read: Counter[Way],
) -> set[Way]:
    """Those with like words, and those that another reader finds in the same sentences.

    Shared pairs alone propose nothing: many are christened where they were born. A wording that is
    seen once or twice has only its words to go by, and they must be close.
    """
    if total_uses(group.members) < FEWEST_USES:
        return {way for way, others in near.items() if any(is_close(path, o) for o in others)}
    rooted = set.intersection(*holders) if holders else set()
    return {
        *near,
        *(way for way, count in read.items() if count >= FEWEST_PAIRS),
        *((number, turn) for number in rooted for turn in (False, True) if len(rooted) <= TELLING),
    }


def _is_plausible(features: Mapping[str, float], group: Group, target: Target) -> bool:
    """A core relation takes a rare wording only if it shares its pairs, or is close to its own.

    Outside the core the other words must be the same, and two fields must be synonyms.
    """
    if not target.group:
        shares_pairs = features["pairs"] >= math.log1p(FEWEST_PAIRS)
        return bool(shares_pairs or features.get("close") or features["uses"] >= math.log(COMMON))
    if group.field and target.group.field:
        return features.get("kernel", 0) >= synonyms.SAME_FIRST_SENSE
    return "kernel" in features and not features["more words"] + features["fewer words"]


def _add_margins(rivals: Sequence[Candidate], targets: Sequence[Target]) -> None:
    """How far each falls behind the best that would take the same usages."""
    for own in rivals:
        others = [c for c in rivals if c is not own and own.members[0] in c.members]
        relation = targets[own.way[0]].relation
        wider = (targets[other.way[0]].relation for other in others)
        own.features["under a rival"] = any(
            relation and each and {each.name, each.past} & {*relation.parents} for each in wider
        )
        for name in ("kernel", "roots", "like classes", "share of pairs"):
            best = max((other.features.get(name, 0) for other in others), default=0)
            lead = own.features.get(name, 0) - best
            own.features[f"{'lead' if lead > 0 else 'lag'} in {name}"] = abs(lead)


def _taken(group: Group, target: Target, turn: bool, core: Core) -> list[Member]:
    if other := target.group:
        alike = (other.value, other.unit, other.sense) == (group.value, group.unit, group.sense)
        # A field's bare name has no tense, and so may stand for prose in the past.
        tenses = {(each.wording.past, bool(each.field)) for each in (group, other)}
        same_tense = other.wording.past == group.wording.past or tenses == _FIELD_AND_PAST_PROSE
        return group.members if alike and same_tense and not turn else []
    if group.is_listed or not target.relation or (turn and group.value != "entity"):
        return []
    return [m for m in group.members if fit(m.turned(turn), target.relation, core.classes)]
