"""What an unlisted wording might be a synonym of: a core relation, or a commoner wording."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from kgbuild.language.paths import PhrasePath
from kgbuild.relations import likeness
from kgbuild.relations.core import Core, CoreRelation
from kgbuild.relations.corroboration import corroborate
from kgbuild.relations.fields import read_field
from kgbuild.relations.filing import Group
from kgbuild.relations.likeness import is_close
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

_CONTESTED = ("kernel", "roots", "like classes", "share of pairs", "read alike")

Near = Mapping[Way, set[PhrasePath]]


class Candidate(NamedTuple):
    source: int
    """The number of the open group, as a target."""
    way: Way
    members: list[Member]
    """Those of the group that the target can take."""
    features: dict[str, float]
    """Of a core relation. Another wording has none, and its `likeness` instead."""
    likeness: float = 0


def find_candidates(tables: Tables, targets: Sequence[Target], core: Core) -> Iterator[Candidate]:
    """For each group outside the core, in order."""
    finder = _Finder(tables, targets, core)
    index = WordIndex(targets)
    for source, own in enumerate(targets):
        if group := own.group:
            path = wording_path(group.wording.words)
            loosely = not group.is_listed and total_uses(group.members) >= FEWEST_USES
            near = index.near(path, loosely)
            yield from finder.other_wordings(source, group, path, near)
            if not group.is_listed and (near or loosely):
                found = filter(None, map(roots, group.wording.words))
                holders = [set().union(*(index.holders.get(r, ()) for r in each)) for each in found]
                yield from finder.core_relations(source, group, near, holders)


class _Finder:
    def __init__(self, tables: Tables, targets: Sequence[Target], core: Core) -> None:
        self.targets, self.core = targets, core
        usages = (
            (member.usage.id, number, target.group is not None, member.reversed)
            for number, target in enumerate(targets)
            for member in target.members
        )
        self.shared, self.named = corroborate(tables, usages)
        self.signature = cache(lambda number: likeness.signature(targets[number].members, core))
        self.readings = cache(lambda number: likeness.readings(targets[number].members, self.named))

    def other_wordings(
        self, source: int, group: Group, path: PhrasePath, near: Near
    ) -> Iterator[Candidate]:
        """Commoner ones with close words. They are as alike as their classes, or share a pair."""
        for (number, turn), paths in sorted(near.items()):
            other = self.targets[number].group
            if other and number < source and _may_join(group, other) and is_close(path, *paths):
                alike = likeness.like_classes(self.signature(source), self.signature(number))
                sides = alike[: 2 if group.value == "entity" else 1]
                shares = likeness.shared_pairs(group.members, self.shared)[number, turn] > 0
                score = max(math.prod(side or 0 for side in sides), shares)
                yield Candidate(source, (number, turn), group.members, {}, score)

    def core_relations(
        self, source: int, group: Group, near: Near, holders: Sequence[set[int]]
    ) -> list[Candidate]:
        """One takes a rare wording only if it shares its pairs, or has a close wording."""
        path, found = wording_path(group.wording.words), []
        for number, turn in sorted(self._proposed(group, path, near, holders)):
            relation = self.targets[number].relation
            if relation and (members := _taken(group, relation, turn, self.core)):
                features = {
                    **likeness.word_features(path, near.get((number, turn), ())),
                    **likeness.root_features(holders, number),
                    **self._corpus_features(members, relation, (number, turn)),
                    "field": bool(group.field),
                    "literal": group.value != "entity",
                }
                shares_pairs = features["pairs"] >= math.log1p(FEWEST_PAIRS)
                if shares_pairs or features.get("close") or total_uses(members) >= COMMON:
                    found.append(Candidate(source, (number, turn), members, features))
        _add_margins(found)
        return found

    def _proposed(
        self, group: Group, path: PhrasePath, near: Near, holders: Sequence[set[int]]
    ) -> set[Way]:
        """A wording that is seen once or twice has only its words to go by."""
        if total_uses(group.members) < FEWEST_USES:
            return {way for way, others in near.items() if any(is_close(path, o) for o in others)}
        rooted = set.intersection(*holders) if holders else set()
        sharing = likeness.shared_pairs(group.members, self.shared).most_common(TELLING)
        return {
            *near,
            *(way for way, pairs in sharing if pairs >= FEWEST_PAIRS),
            *((n, turn) for n in rooted for turn in (False, True) if len(rooted) <= TELLING),
        }

    def _corpus_features(
        self, members: list[Member], relation: CoreRelation, way: Way
    ) -> dict[str, float]:
        number, turn = way
        turned = [member.turned(turn) for member in members]
        read = likeness.readings(turned, self.named), self.readings(number)
        features = {
            **likeness.class_features(turned, relation, self.signature(number), self.core),
            **likeness.pair_features(members, self.shared, way),
            **likeness.reading_features(*read, total_uses(members), relation, self.core),
            "size": math.log1p(total_uses(self.targets[number].members)) / 10,
        }
        if relation.converse == relation.name:
            del features["share turned"]
        return features


def _add_margins(rivals: Sequence[Candidate]) -> None:
    """How far each leads, or falls behind, the best other that would take the same usages."""
    for own in rivals:
        others = [c for c in rivals if c is not own and own.members[0] in c.members]
        for name in _CONTESTED:
            best = max((other.features.get(name, 0) for other in others), default=0)
            lead = own.features.get(name, 0) - best
            own.features[f"{'lead' if lead > 0 else 'lag'} in {name}"] = abs(lead)


def _may_join(group: Group, other: Group) -> bool:
    """A field's bare name has no tense, and so may stand for prose in the past."""
    alike = (other.value, other.unit, other.sense) == (group.value, group.unit, group.sense)
    earlier, later = sorted((group, other), key=lambda each: not each.wording.past)
    if earlier.wording.past == later.wording.past:
        return alike
    return alike and not earlier.field and _is_bare_field(later)


def _is_bare_field(group: Group) -> bool:
    usages = (member.usage for member in group.members)
    return bool(group.field) and not any(
        "present" in (usage.tense, read_field(usage.phrase).tense) for usage in usages
    )


def _taken(group: Group, relation: CoreRelation, turn: bool, core: Core) -> list[Member]:
    if group.value != relation.value or (turn and group.value != "entity"):
        return []
    return [member for member in group.members if fit(member.turned(turn), relation, core.classes)]
