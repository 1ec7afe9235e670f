"""What an unlisted wording may join, and how to find those whose words are like its own."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from kgbuild.language.paths import PhrasePath
from kgbuild.relations import synonyms
from kgbuild.relations.core import Core, CoreRelation
from kgbuild.relations.fields import field_wording, read_field
from kgbuild.relations.filing import Group
from kgbuild.relations.kernel import MAX_COMPARISONS
from kgbuild.relations.meanings import Meanings, expanded
from kgbuild.relations.naming import split_words
from kgbuild.relations.phrasing import in_value
from kgbuild.relations.synonyms import roots, wording_path
from kgbuild.relations.synset import Member

Way = tuple[int, bool]
"""A target's number, and whether it runs against the wording."""


@dataclass(slots=True)
class Target:
    """A core relation in all its tenses, or a group outside the core."""

    relation: CoreRelation | None
    group: Group | None = None
    members: list[Member] = field(default_factory=list)
    wordings: dict[tuple[tuple[str, ...], bool], None] = field(default_factory=dict)
    """An ordered set of their words, each with whether it runs against the target."""


def find_targets(groups: Sequence[Group], core: Core, meanings: Meanings) -> list[Target]:
    """The core relations first, then the other groups in their order."""
    targets: dict[str, Target] = {}
    listed = []
    for relation in core.relations.values():
        if relation.name not in targets:
            listed.append(Target(relation, wordings=dict.fromkeys(_field_wordings(relation))))
            tenses = filter(None, (relation.name, relation.past, relation.any_time))
            targets.update(dict.fromkeys(tenses, listed[-1]))
    for (words, _), senses in meanings.wordings.items():
        for sense in senses:
            if not sense.narrower:
                targets[sense.relation.name].wordings[words, sense.reversed] = None
    others = []
    for group in groups:
        if group.sense and group.is_core:
            target = targets[group.sense.relation.name]
            target.members += (member.turned(group.sense.reversed) for member in group.members)
        else:
            others.append(Target(None, group, group.members, {(group.wording.words, False): None}))
    return listed + others


class WordIndex:
    def __init__(self, targets: Sequence[Target]) -> None:
        self._paths: dict[str, list[tuple[Way, PhrasePath]]] = defaultdict(list)
        self.holders: dict[str, set[int]] = defaultdict(set)
        """The core relations that have a root in their name or their wordings."""
        room: Counter[str] = Counter()
        for number, target in enumerate(targets):
            for words, turn in target.wordings:
                path = wording_path(words)
                keys = _keys(path, whole=True) + (() if target.group else _keys(path, whole=False))
                for key in keys:
                    room[key] += target.group is not None
                    if target.relation or room[key] <= MAX_COMPARISONS:
                        self._paths[key].append(((number, turn), path))
            if target.relation:
                named = split_words(target.relation.name)
                for word in {*named, *(word for words, _ in target.wordings for word in words)}:
                    for root in roots(word):
                        self.holders[root].add(number)

    def near(self, path: PhrasePath, loosely: bool) -> dict[Way, set[PhrasePath]]:
        """The paths with a like head and the same other words. Loosely, the core's with any."""
        keys = _keys(path, whole=True)
        if loosely:
            keys += (*_keys(path, whole=False), *synonyms.wider_senses(path.nodes[0].word))
        found: dict[Way, set[PhrasePath]] = defaultdict(set)
        for key in keys:
            for way, other in self._paths.get(key, ()):
                if other.types == path.types:
                    found[way].add(other)
        return found


@lru_cache(maxsize=1 << 15)
def _keys(path: PhrasePath, whole: bool) -> tuple[str, ...]:
    head = path.nodes[0]
    rest = repr(head.children) if whole else ""
    return tuple(key + rest for key in (head.word, *synonyms.senses(head.word)))


@cache
def _field_wordings(relation: CoreRelation) -> list[tuple[tuple[str, ...], bool]]:
    found = []
    for name, sense in expanded(relation, relation.fields):
        wording = in_value(field_wording(read_field(name), relation.value), relation.value)
        found.append((wording.words, sense.reversed != wording.passive))
    return found
