"""The default method's synsets: normalise, file by the core, learn the rest, and label."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import starmap

from kgbuild.language.word_lists import PREPOSITIONS
from kgbuild.relations.core import Core, CoreRelation
from kgbuild.relations.filing import Group, family, file_usages, relation_of
from kgbuild.relations.learning import learn_synonyms
from kgbuild.relations.meanings import Meanings
from kgbuild.relations.medoids import Mapper
from kgbuild.relations.naming import field_name, inverse_label, phrase_name
from kgbuild.relations.phrasing import ARTICLES, Wording, generalisations
from kgbuild.relations.synset import Member, Synset, Usage
from kgbuild.relations.usages import BATCH, batches
from kgbuild.tables import Tables


def default_synsets(
    tables: Tables, core: Core, mapper: Mapper, batch: int = BATCH
) -> Iterator[Synset]:
    """Of the table `_usages`. Only the core's are held to the end, and its wordings are finite.

    Learning needs evidence, and so is for the first batch, which has the commonest wordings.
    """
    meanings = Meanings(core)
    filed: defaultdict[CoreRelation, list[Member]] = defaultdict(list)
    for number, usages in enumerate(batches(tables, lambda usage: family(usage, core), batch)):
        groups = file_usages(usages, core, meanings)
        if not number:
            groups = learn_synonyms(tables, groups, core, meanings, mapper)
        for group in groups:
            if group.sense and group.is_core:
                for member in group.members:
                    relation = relation_of(group, member.usage, core)
                    filed[relation].append(member.turned(group.sense.reversed))
            else:
                yield _open_synset(group, core)
    yield from starmap(core_synset, filed.items())


def core_synset(relation: CoreRelation, members: list[Member]) -> Synset:
    stated = any(member.usage.phrase == relation.label for member in members)
    unused = () if stated else (relation.label,)
    return Synset(relation.label, relation.name, members, relation, unused_phrases=unused)


def _open_synset(group: Group, core: Core) -> Synset:
    """It runs the way of the core relation above it, if it can be labelled that way."""
    sense = group.sense
    usage, turn = _plainest(group, sense.reversed if sense else None)
    label, is_field = usage.phrase, usage.is_field
    if sense and turn != sense.reversed:
        if turned := inverse_label(label, is_field):
            label, turn, is_field = turned, not turn, False
        else:
            sense = None
    return Synset(
        label,
        (field_name if is_field else phrase_name)(label, group.value),
        [member.turned(turn) for member in group.members],
        under=relation_of(group, None, core) if sense else None,
        concept=_concept(group.wording, group, turn),
        general=tuple(_concept(wider, group, turn) for wider in generalisations(group.wording)),
    )


def _plainest(group: Group, wanted: bool | None) -> tuple[Usage, bool]:
    """A usage of the phrase that stands for the rest, and whether it is passive.

    It must say no more than any of them. So a field's name, which has no tense, comes first;
    "played a role in" comes before "played important roles in", and "is a son of" before "is the
    son of". Of equals, the last build's label stays, and with it the direction.
    """
    uses: Counter[str] = Counter()
    for usage, _ in group.members:
        uses[usage.phrase] += usage.uses

    def merit(member: Member) -> tuple[int, ...]:
        usage, passive = member
        words = set(usage.phrase.split()[1 : -2 if passive and not usage.is_field else None])
        added = (
            words if usage.is_field else words - ARTICLES - PREPOSITIONS - {*group.wording.words}
        )
        vague = not words.isdisjoint(("a", "an"))
        kept = usage.was_label
        return passive == wanted, usage.is_field, -len(added), vague, kept, uses[usage.phrase]

    return max(group.members, key=merit)


def _concept(wording: Wording, group: Group, turned: bool) -> str:
    return repr((wording.words, wording.past, turned, group.value, group.unit, bool(group.field)))
