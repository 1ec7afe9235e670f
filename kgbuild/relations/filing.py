"""Usages grouped by their wording, and filed in or under the core relations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kgbuild.relations.core import Core, CoreRelation, Tense, Value
from kgbuild.relations.fields import field_wording, read_field
from kgbuild.relations.meanings import Meanings, Sense
from kgbuild.relations.phrasing import Wording, in_value, normalise
from kgbuild.relations.senses import choose_senses, fit
from kgbuild.relations.synset import Member, Usage, total_uses


class Group(NamedTuple):
    """Usages that have one wording and one sense, each turned to read in the active voice."""

    wording: Wording
    """It is passive only for a field that reads against its prose."""
    value: Value
    unit: str | None
    field: str
    """The key of a field's name; empty for prose."""
    members: list[Member]
    sense: Sense | None = None
    is_listed: bool = False
    """The core has its words. If it has no sense all the same, its arguments have said no."""

    @property
    def is_core(self) -> bool:
        return self.sense is not None and not self.sense.narrower

    @property
    def is_named(self) -> bool:
        """Whether its statements name their relation, and have no wording."""
        return not self.wording.words


def file_usages(usages: Iterable[Usage], core: Core, meanings: Meanings) -> list[Group]:
    """The commonest first. A usage is left out if it names a relation that cannot take it."""
    named: defaultdict[CoreRelation, list[Member]] = defaultdict(list)
    worded: list[Usage] = []
    for usage in usages:
        relation = core.relations.get(usage.relation or "")
        if relation is None:
            worded += [_with_role(usage, meanings)] if usage.phrase else []
        elif fit(Member(usage), relation, core.classes):
            named[relation].append(Member(usage))
        elif usage.value == relation.value == "number":  # in another unit
            worded.append(usage._replace(phrase=relation.label, is_field=False, relation=None))
    nothing = Wording((), past=False, passive=False)
    groups = [
        Group(nothing, relation.value, relation.unit, "", members, Sense(relation, reversed=False))
        for relation, members in named.items()
    ]
    for group in group_by_wording(worded):
        groups += _split_by_sense(group, core, meanings)
    return sorted(groups, key=lambda group: -total_uses(group.members))


def group_by_wording(usages: Iterable[Usage]) -> Iterator[Group]:
    groups: defaultdict[tuple[Wording, Value, str | None, str], list[Member]] = defaultdict(list)
    fields: dict[tuple[str, Tense, Value], Wording] = {}
    for usage in usages:
        if usage.is_field:
            field = read_field(usage.phrase)
            own = in_value(field_wording(field, usage.value), usage.value)
            wording, key = fields.setdefault((field.key, field.tense, usage.value), own), field.key
        else:
            wording, key = in_value(normalise(usage.phrase), usage.value), ""
        turned = wording.passive and usage.value == "entity"
        if turned and not key:
            wording = wording._replace(passive=False)
        groups[wording, usage.value, usage.unit, key].append(Member(usage, turned))
    return (Group(*key, members) for key, members in groups.items())


def relation_of(group: Group, usage: Usage | None, core: Core) -> CoreRelation:
    """The group's core relation, in the tense of one usage or in that of them all."""
    assert group.sense
    tense: Tense = "present"
    if group.wording.past or group.sense.ended or (usage and usage.tense == "past"):
        tense = "past"
    elif group.field:
        tense = usage and (read_field(usage.phrase).tense or usage.tense)
    return core.in_tense(group.sense.relation, tense)


def _with_role(usage: Usage, meanings: Meanings) -> Usage:
    """A band's "member" whose note says "drums" is its drummer."""
    phrase = f"{usage.phrase}: {usage.role}"
    listed = usage.role and (read_field(phrase).key, usage.value) in meanings.fields
    return usage._replace(phrase=phrase) if listed else usage


def _split_by_sense(group: Group, core: Core, meanings: Meanings) -> Iterator[Group]:
    if group.field:
        tiers = meanings.of_field(group.field, group.wording, group.value)
    else:
        tiers = meanings.of_wording(group.wording, group.value)
    listed = (group.wording.words, group.value) in meanings.wordings
    listed |= (group.field, group.value) in meanings.fields
    senses: defaultdict[Sense | None, list[Member]] = defaultdict(list)
    for member, sense in choose_senses(group.members, tiers, core.classes):
        senses[sense and sense.meaning].append(member)
    for sense, members in senses.items():
        yield group._replace(members=members, sense=sense, is_listed=listed or sense is not None)
