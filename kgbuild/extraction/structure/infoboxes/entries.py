"""An infobox's fields, put together as its reader sees them.

One field may hold the label of another, or its years, or the inches that go with its feet.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from kgbuild.document import Paragraph
from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.labels import Label, read_label
from kgbuild.extraction.structure.values.parts import without_notes
from kgbuild.language.word_lists import word_list
from kgbuild.sources.wikitext.value_renderers import angle
from kgbuild.structure import Box, Field

_LABELS = word_list("fields.labels")
_LABELLED = word_list("fields.labelled")
_POSTS = word_list("fields.posts")
_TIMES = word_list("fields.times")
_TIME_WORDS = _TIMES | {"start", "end", "as", "of"}
_AXIS = re.compile(
    r"(?i)(?:(\w+?)[ _])?(lat|lon)(?:itude|gitude|g)?[ _]?"
    r"(?:(d|m|s)(?:eg|in|ec|egrees|inutes|econds)?|(ns|ew|dir|direction))?"
)
_MOST_FIELDS = 1_000
_METRIC = ("km2", "km²", "m2", "km", "m", "cm", "kg")


@dataclass(slots=True)
class Entry:
    label: Label
    lines: tuple[Paragraph, ...]
    fields: tuple[str, ...]
    """The names of those that it is made of."""
    in_group: bool = False
    """Its numbers and texts mean nothing without the other fields of its group."""
    times: list["Entry"] = field(default_factory=list)
    office: str = ""
    """That of its group, in which a predecessor was one."""


def entries(box: Box) -> list[Entry]:
    axes = [own for own in box.fields if _AXIS.fullmatch(own.name)]
    found = [
        Entry(read_label(own.name), own.lines, (own.name,)) for own in box.fields if own not in axes
    ]
    found = _without_kind([entry for entry in found if entry.label.words], box.kind)
    found = _in_one_unit(_with_written_labels(found))
    _mark_groups(found)
    _mark_sequels(found)
    return [*_with_times(found), *_points(axes)]


def _without_kind(found: list[Entry], kind: str) -> list[Entry]:
    """A ship's box may have "Ship length", "Ship beam" and "Ship speed"."""
    prefix = (kind.partition(" ")[0],)
    prefixed = [entry for entry in found if entry.label.words[:-1][:1] == prefix]
    for entry in prefixed if 2 * len(prefixed) > len(found) else ():
        words = labels.in_english_order(list(entry.label.words[1:]))
        entry.label = entry.label._replace(words=words)
    return found


def _with_written_labels(found: list[Entry]) -> list[Entry]:
    """leader_title = Mayor, leader_name = Ann Lee"""
    unpaired = {entry.label[:2]: entry for entry in found}
    for entry in found:
        *stem, last = entry.label.words or ("",)
        is_label = last in _LABELS and (stem or (last == "label" and entry.label.number))
        if not is_label or entry.label[:2] not in unpaired:
            continue
        endings = ["info", "value"] if last == "name" else [*sorted(_LABELLED), ""]
        keys = (((*stem, *ending.split()), entry.label.number) for ending in endings)
        if partner := next((unpaired.pop(key) for key in keys if key in unpaired), None):
            partner.label = _written_label(entry, partner)
            partner.fields += entry.fields
        is_alone = last in ("label", "title") and stem[-1:] not in (["record"], ["original"])
        if partner or is_alone or (last == "type" and entry.label.number):
            entry.label = Label(())
    return [entry for entry in found if entry.label.words]


def _written_label(entry: Entry, partner: Entry) -> Label:
    """Where that is no plain English, such as "Gmina", the words of the field's name serve."""
    *stem, last = entry.label.words
    written = without_notes(entry.lines[0].text)
    label = read_label(written)
    is_plain = len(entry.lines) == 1 and 0 < len(label.words) <= 5 and not label.number
    if is_plain and all(map(labels.is_english, label.words)):
        is_usable = last != "event" or labels.asks_when(label.words)
        return Label(label.words if is_usable else (), unit=partner.label.unit)
    return Label(tuple(stem) if last == "type" else ())


def _in_one_unit(found: list[Entry]) -> list[Entry]:
    """Of area_km2 and area_sq_mi the metric one; of height_ft and height_in their sum."""
    measured: defaultdict[tuple[object, ...], dict[str, Entry]] = defaultdict(dict)
    for entry in found:
        if entry.label.unit:
            measured[entry.label[:2]][entry.label.unit] = entry
    kept = [entry for entry in found if not entry.label.unit]
    for units in measured.values():
        names = tuple(name for entry in units.values() for name in entry.fields)
        metric = next((units[unit] for unit in _METRIC if unit in units), None)
        chosen = replace(metric or next(iter(units.values())), fields=names)
        for pair in (("ft", "in"), ("st", "lb")):
            if not metric and units.keys() >= set(pair):
                text = " ".join(f"{units[unit].lines[0].text} {unit}" for unit in pair)
                chosen = Entry(chosen.label._replace(unit=""), (Paragraph(text),), names)
        kept.append(chosen)
    return kept


def _mark_groups(found: Sequence[Entry]) -> None:
    sizes = Counter(entry.label.number for entry in found)
    numbered = {entry.label.words for entry in found if entry.label.number}
    has_term = {e.label.number for e in found if e.label.words[0] in ("term", "reign")}
    offices = {
        entry.label.number: entry.lines[0].text
        for entry in found
        if entry.label.words in (("office",), ("title",)) and entry.label.number in has_term
    }
    for entry in found:
        words, number, _ = entry.label
        is_post = number in has_term and labels.singular(words[-1]) in _POSTS
        entry.in_group = is_post or (sizes[number] > 1 if number else words in numbered)
        if is_post and words in (("title",), ("order",), ("post",)):
            entry.label = entry.label._replace(words=("office",))
        elif is_post and words != ("office",):
            if words in (("state",), ("district",)):
                entry.label = entry.label._replace(words=("constituency",))
            entry.office = offices.get(number, "")


def _mark_sequels(found: Sequence[Entry]) -> None:
    """Beside "this album" or "next album", the last album is the one before."""
    series = {entry.label.words[1:] for entry in found if entry.label.words[0] in ("this", "next")}
    for entry in found:
        first, *rest = entry.label.words
        if first == "last" and rest and tuple(rest) in series:
            entry.label = entry.label._replace(words=("previous", *rest))


def _with_times(found: Sequence[Entry]) -> Iterator[Entry]:
    """youthyears2 goes with youthclubs2, and population_as_of with population_total."""
    groups: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in found[:_MOST_FIELDS]:
        groups[entry.label.number].append(entry)
    for group in groups.values():
        stems = {id(e): [w for w in e.label.words if w not in _TIME_WORDS] for e in group}
        timing = [entry for entry in group if _is_timing(entry.label.words)]
        others = [entry for entry in group if not _is_timing(entry.label.words)]
        for entry in others:
            words = entry.label.words
            fitting = [t for t in timing if stems[id(t)] and set(stems[id(t)]) <= set(words)]
            if not fitting and (entry.in_group or words in (("clubs",), ("teams",))):
                fitting = [t for t in timing if not stems[id(t)] and t.label.words != ("date",)]
            entry.times = fitting
        yield from others
        phrases = {entry.label.words for entry in others}
        for entry in timing:
            words = entry.label.words
            qualifies = any(entry in other.times for other in others)
            is_dependent = words[-1] in ("of", "years") or tuple(stems[id(entry)]) in phrases
            if not (qualifies and (is_dependent or not stems[id(entry)])) and words[0] != "term":
                yield entry


def _is_timing(words: tuple[str, ...]) -> bool:
    return words[-2:] == ("as", "of") or not _TIMES.isdisjoint(words)


def _points(axes: Sequence[Field]) -> Iterator[Entry]:
    """latd, latm, latNS, longd and so on"""
    points: defaultdict[str, dict[tuple[str, str], Field]] = defaultdict(dict)
    for own in axes:
        if found := _AXIS.fullmatch(own.name.lower()):
            points[found[1] or ""][found[2], "side" if found[4] else found[3] or "d"] = own
    for stem, parts in points.items():
        texts = {key: own.lines[0].text for key, own in parts.items()}
        angles = [_angle(texts, "lat", "NS"), _angle(texts, "lon", "EW")]
        if all(angles):
            label = Label((*read_label(stem).words, "coordinates"))
            yield Entry(
                label, (Paragraph(" ".join(angles)),), tuple(f.name for f in parts.values())
            )


def _angle(texts: dict[tuple[str, str], str], axis: str, sides: str) -> str:
    if (axis, "d") not in texts:
        return ""
    numbers = [texts.get((axis, part), "0") for part in "dms"]
    # Some wikis leave the side to the template, so whole degrees with no side say too little.
    side = texts.get((axis, "side"), sides[0] if "." in numbers[0] else "").upper()
    return angle([*numbers, side], sides)
