"""Usages grouped by their wording, and filed in or under the core relations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kgbuild.language.word_lists import word_list
from kgbuild.relations.core import Core, CoreRelation, Tense, Value
from kgbuild.relations.fields import field_wording, read_field
from kgbuild.relations.meanings import Meanings, Sense
from kgbuild.relations.phrasing import APPOINTED, Wording, in_value, normalise
from kgbuild.relations.senses import choose_senses, fit, has_unit
from kgbuild.relations.synset import Member, Usage, total_uses

STRAY_SHARE = 0.04
"""The uses of a wording that fit none of its senses are left out, if they are no more than this."""

_BEGUN = APPOINTED | word_list("relations.begun")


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
        usage = _in_its_unit(usage, core)
        relation = core.relations.get(usage.relation or "")
        if relation is None:
            worded += [_with_role(usage, meanings)] if usage.phrase else []
        elif fit(Member(usage), relation, core.classes):
            named[relation].append(Member(usage))
    nothing = Wording((), past=False, passive=False)
    groups = [
        Group(nothing, relation.value, relation.unit, "", members, Sense(relation, reversed=False))
        for relation, members in named.items()
    ]
    for group in group_by_wording(worded):
        groups += _split_by_sense(group, core, meanings)
    return sorted(groups, key=lambda group: -total_uses(group.members))


def family(usage: Usage, core: Core) -> str:
    """What the usages of one group share, and so those that must be filed together."""
    usage = _in_its_unit(usage, core)
    if usage.relation in core.relations or not usage.phrase:
        return ""
    if usage.is_field:
        return read_field(usage.phrase).key
    return " ".join(in_value(normalise(usage.phrase), usage.value).words)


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
    relation = group.sense.relation
    if relation.any_time and not group.is_core and not _BEGUN.isdisjoint(group.wording.words):
        return core.relations[relation.any_time]
    tense: Tense = "present"
    if group.wording.past or group.sense.ended or (usage and usage.tense == "past"):
        tense = "past"
    elif group.field:
        tense = usage and (read_field(usage.phrase).tense or usage.tense)
    return core.in_tense(relation, tense)


def _in_its_unit(usage: Usage, core: Core) -> Usage:
    """A budget in euros cannot be under `budget`, and so is read as the prose that says it."""
    relation = core.relations.get(usage.relation or "")
    if relation and usage.value == relation.value == "number" and not has_unit(usage, relation):
        return usage._replace(phrase=relation.label, is_field=False, relation=None)
    return usage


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
    if None in senses and _are_strays(senses[None], group):
        senses[None] = [member for member in senses[None] if "Concept" in member.classes]
    for sense, members in senses.items():
        if members:
            yield group._replace(members=members, sense=sense, is_listed=listed or bool(sense))


def _are_strays(misfits: list[Member], group: Group) -> bool:
    """A village that "is the son of" someone shows a wrong link or class, and no second meaning.

    Common nouns are spared, for a plant may well release oxygen where bands release albums.
    """
    return total_uses(misfits) <= STRAY_SHARE * total_uses(group.members)
