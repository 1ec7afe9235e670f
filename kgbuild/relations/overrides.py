"""The file in which a user splits, merges, drops and renames relations, in that order."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kgbuild.classes import CLASSES, Hierarchy
from kgbuild.errors import GraphError
from kgbuild.relations.naming import VALID_NAME, phrase_name
from kgbuild.relations.overrides_file import Entry, read_entries
from kgbuild.relations.senses import fit
from kgbuild.relations.synset import Member, Synset, total_uses

DROPPED = "statement dropped by the overrides"

_COMMON_KEYS = ("phrases", "subject", "object")
_KEYS = {
    "split": (*_COMMON_KEYS, "name"),
    "merge": (*_COMMON_KEYS, "reversed", "name"),
    "drop": _COMMON_KEYS,
    "rename": (*_COMMON_KEYS, "name", "label"),
}
_LITERALS = ("date", "number", "string")


@dataclass(frozen=True, slots=True)
class Override:
    action: str
    phrases: tuple[str, ...]
    reversed: tuple[str, ...] = ()
    subject: str | None = None
    object: str | None = None
    name: str | None = None
    label: str | None = None
    classes: Hierarchy = field(default_factory=Hierarchy)

    def selects(self, member: Member, phrase: str) -> bool:
        usage, is_within = member.usage, self.classes.is_within
        subject, object_ = (self.subject, self.object)[:: -1 if phrase in self.reversed else 1]
        if usage.phrase.lower() != phrase:
            return False
        if self.object in _LITERALS:
            return usage.value == self.object and is_within(usage.subject_class, self.subject)
        return is_within(usage.subject_class, subject) and is_within(usage.object_class, object_)


def read_overrides(path: Path | None, classes: Hierarchy = CLASSES) -> list[Override]:
    """In the order in which they apply. A file that is absent has none."""
    entries = read_entries(path)
    overrides, names = [], set()
    for entry in (entry for action in _KEYS for entry in entries[action]):
        overrides.append(override := _override(entry, classes))
        if override.name and override.name in names:
            what = f"the name {override.name} is given twice; merge those relations"
            raise entry.mistake(what, "name")
        names.add(override.name)
    return overrides


def apply_overrides(
    synsets: Iterable[Synset], overrides: Sequence[Override], notes: Counter[str]
) -> Iterator[Synset]:
    """Only the synsets that they name are held back. `notes` counts drops and idle phrases.

    One that gets arguments which its core relation does not take leaves the core.
    """
    phrases = {phrase for each in overrides for phrase in (*each.phrases, *each.reversed)}
    named = []
    for synset in synsets:
        if phrases and any(usage.phrase.lower() in phrases for usage, _ in synset.members):
            named.append(synset)
        else:
            yield synset
    _change(named, overrides, notes)
    for synset in named:
        relation = synset.core or synset.under
        if relation and not all(fit(m, relation, overrides[0].classes) for m in synset.members):
            synset.core = synset.under = None
        yield synset


def _change(synsets: list[Synset], overrides: Sequence[Override], notes: Counter[str]) -> None:
    for override in overrides:
        found = {}
        for phrase in (*override.phrases, *override.reversed):
            if holders := _holders(synsets, override, phrase):
                found[phrase] = holders
            else:
                notes[f'{override.action} of "{phrase}" in the overrides that matches no fact'] += 1
        if not found:
            continue
        if override.action == "drop":
            for synset in dict.fromkeys(s for holders in found.values() for s in holders):
                synsets.remove(synset)
                notes[DROPPED] += synset.uses
            continue
        synset = _ACTIONS[override.action](synsets, override, found)
        synset.label = override.label or synset.label
        if override.name:
            synset.name, synset.renamed = override.name, True


def _holders(synsets: Sequence[Synset], override: Override, phrase: str) -> list[Synset]:
    """The relations of a phrase: those between entities first, and of them the likeliest."""
    uses = {s: total_uses(m for m in s.members if override.selects(m, phrase)) for s in synsets}
    return sorted(filter(uses.get, synsets), key=lambda s: (s.value != "entity", -uses[s]))


Found = dict[str, list[Synset]]


def _split(synsets: list[Synset], override: Override, found: Found) -> Synset:
    label = next(iter(found))
    value = found[label][0].value
    taken: list[Member] = []
    for synset in dict.fromkeys(s for holders in found.values() for s in holders):
        if synset.value == value:
            moved = {m for m in synset.members if any(override.selects(m, p) for p in found)}
            taken += sorted((Member(member.usage) for member in moved), key=lambda m: m.usage.id)
            synset.members = [member for member in synset.members if member not in moved]
            _relabel(synset, gone=found)
    synsets[:] = [synset for synset in synsets if synset.members]
    synsets.append(Synset(label, phrase_name(label, value), taken))
    return synsets[-1]


def _relabel(synset: Synset, gone: Found) -> None:
    """A label that was split off gives way to the commonest phrase that reads the same way."""
    left = [member.usage for member in synset.members if not member.reversed]
    if synset.label in gone and left and all(usage.phrase != synset.label for usage in left):
        synset.label = max(left, key=lambda usage: usage.uses).phrase


def _merge(synsets: list[Synset], override: Override, found: Found) -> Synset:
    """The largest relation takes in the others, and keeps its direction, name and label."""
    against: dict[Synset, bool] = {}
    for phrase, (synset, *_) in found.items():
        member = next(m for m in synset.members if override.selects(m, phrase))
        against.setdefault(synset, member.reversed != (phrase in override.reversed))
    if len({(synset.value, synset.unit) for synset in against}) > 1:
        raise GraphError(
            f"The overrides merge {' and '.join(map(repr, found))}, whose objects are not all "
            "entities, all dates or all numbers in one unit; take out the phrase that differs."
        )
    largest = max(against, key=lambda synset: synset.uses)
    for synset, turned in against.items():
        if synset is not largest:
            largest.members += (m.turned(turned != against[largest]) for m in synset.members)
            # What was known of one part need not hold of the whole.
            largest.general = tuple(name for name in largest.general if name in synset.general)
            largest.under = largest.under if largest.under is synset.under else None
            synsets.remove(synset)
    return largest


def _rename(synsets: list[Synset], override: Override, found: Found) -> Synset:
    return next(iter(found.values()))[0]


_ACTIONS: dict[str, Callable[[list[Synset], Override, Found], Synset]] = {
    "split": _split,
    "merge": _merge,
    "rename": _rename,
}


def _override(entry: Entry, classes: Hierarchy) -> Override:
    entry.check_keys(_KEYS[entry.section], phrases='["was born in"]')
    phrases, reversed_ = (
        tuple(map(str.lower, entry.texts(key))) for key in ("phrases", "reversed")
    )
    subject, object_, name, label = map(entry.text, ("subject", "object", "name", "label"))
    for key, given, allowed in (("subject", subject, ()), ("object", object_, _LITERALS)):
        if given and given not in (*classes, *allowed):
            raise entry.mistake(f"{given!r} is not a class; write one such as Person or Place", key)
    if name and not VALID_NAME.fullmatch(name):
        raise entry.mistake(f"{name!r} cannot end an IRI; write a name such as bornIn", "name")
    if entry.section == "rename" and not (name or label):
        raise entry.mistake('each [[rename]] needs a line such as name = "birthPlace"')
    return Override(entry.section, phrases, reversed_, subject, object_, name, label, classes)
