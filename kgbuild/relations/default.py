"""The default method's synsets: normalise, merge, choose senses, and name."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator

from kgbuild.language.word_lists import PREPOSITIONS
from kgbuild.relations.lexicon import Entry, Lexicon, Sense, load_lexicon
from kgbuild.relations.medoids import Mapper
from kgbuild.relations.merging import Group, merge_wordings
from kgbuild.relations.naming import phrase_name, sense_name
from kgbuild.relations.pairs import assign, shared_pairs
from kgbuild.relations.senses import choose_senses, split_by_classes
from kgbuild.relations.synset import Member, Synset, Usage, Value, read_usages, total_uses
from kgbuild.relations.wording import ARTICLES, Wording, generalisations, normalise
from kgbuild.tables import Tables

_SHARED_PAIRS = 2


def default_synsets(tables: Tables, labels: Container[str], mapper: Mapper) -> list[Synset]:
    """`labels` are those of the last build. They are kept, and with them each direction."""
    lexicon = load_lexicon()
    groups = group_by_wording(read_usages(tables))
    listed = {i for i, group in enumerate(groups) if lexicon.senses(group.wording, group.value)}
    assign(tables, (group.members for group in groups))
    groups = merge_wordings(groups, listed, shared_pairs(tables, _SHARED_PAIRS), mapper)

    common: defaultdict[Entry, list[Member]] = defaultdict(list)
    synsets: list[Synset] = []
    for group in groups:
        others: defaultdict[Sense | None, list[Member]] = defaultdict(list)
        for member, sense in choose_senses(group.members, lexicon.senses(*group[:2])):
            if sense and not sense.narrower:
                common[sense.entry].append(member.turned(sense.reversed))
            else:
                others[sense].append(member)
        for above, members in others.items():
            synsets += _open_synsets(group._replace(members=members), above, labels, lexicon)
    return [_listed_synset(*item, lexicon) for item in common.items()] + synsets


def group_by_wording(usages: Iterable[Usage]) -> list[Group]:
    """The commonest first."""
    groups: defaultdict[tuple[Wording, Value], list[Member]] = defaultdict(list)
    for usage in usages:
        wording = normalise(usage.phrase)
        if usage.value == "entity":
            member = Member(usage, wording.passive)
            wording = wording._replace(passive=False)
        else:
            member = Member(usage)
        if usage.value == "date" and wording.words[-1] == "in":
            wording = wording._replace(words=(*wording.words[:-1], "on"))
        groups[wording, usage.value].append(member)
    found = [Group(*key, members) for key, members in groups.items()]
    return sorted(found, key=lambda group: -total_uses(group.members))


def _listed_synset(entry: Entry, members: list[Member], lexicon: Lexicon) -> Synset:
    stated = any(member.usage.phrase == entry.label for member in members)
    return Synset(
        entry.label,
        entry.name,
        members,
        concept=entry.concept,
        expected=entry.expected,
        general=lexicon.lineage(entry.parent),
        converse=entry.converse,
        unused_phrases=() if stated else (entry.label,),
    )


def _open_synsets(
    group: Group, above: Sense | None, labels: Container[str], lexicon: Lexicon
) -> Iterator[Synset]:
    """The senses of a wording that has no entry of its own; `above` is one that it falls under."""
    senses = split_by_classes(group.members)
    for rank, (classes, members) in enumerate(senses):
        label, turn = _label(group._replace(members=members), labels)
        name = phrase_name(label, group.value)
        members = [member.turned(turn) for member in members]
        if rank:
            main = senses[0][0][::-1] if turn else senses[0][0]
            name = sense_name(name, classes[::-1] if turn else classes, main)
        general = list(_general_concepts(group, turn, lexicon))
        if above and above.reversed == turn:
            general += lexicon.lineage(above.entry.concept)
        concept = _concept(group.wording, turn)
        yield Synset(label, name, members, concept, general=tuple(dict.fromkeys(general)))


def _label(group: Group, labels: Container[str]) -> tuple[str, bool]:
    """The phrase that stands for the rest, and whether it is passive.

    It must say no more than any of them, so "played a role in" comes before "played important
    roles in", and "is a son of" before "is the son of".
    """
    uses: Counter[tuple[str, bool]] = Counter()
    for usage, passive in group.members:
        uses[usage.phrase, passive] += usage.uses

    def merit(choice: tuple[str, bool]) -> tuple[int, bool, bool, int]:
        phrase, passive = choice
        words = set(phrase.split()[1 : -2 if passive else None])
        added = words - ARTICLES - PREPOSITIONS - set(group.wording.words)
        return -len(added), not words.isdisjoint(("a", "an")), phrase in labels, uses[choice]

    return max(uses, key=merit)


def _general_concepts(group: Group, turn: bool, lexicon: Lexicon) -> Iterator[str]:
    for wording in generalisations(group.wording):
        yield _concept(wording, turn)
        for sense in lexicon.senses(wording, group.value):
            if sense.reversed == turn and not sense.needs_classes:
                yield from lexicon.lineage(sense.entry.concept)


def _concept(wording: Wording, turned: bool) -> str:
    return " ".join([*wording.words, "past" * wording.past, "turned" * turned])
