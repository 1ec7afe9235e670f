"""An infobox's fields, put together into entries.

One field may hold the label of another, or the inches that go with its feet.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from kgbuild.document import Paragraph
from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.infoboxes.entry import Entry
from kgbuild.extraction.structure.infoboxes.groups import grouped
from kgbuild.extraction.structure.labels import Label, read_label
from kgbuild.extraction.structure.values.parts import without_notes
from kgbuild.language.word_lists import word_list
from kgbuild.sources.wikitext.value_renderers import angle
from kgbuild.structure import Box, Field

_LABELS = word_list("fields.labels")
_LABELLED = word_list("fields.labelled")
_AXIS = re.compile(
    r"(?i)(?:(\w+?)[ _])?(lat|lon)(?:itude|gitude|g)?[ _]?"
    r"(?:(d|m|s)(?:eg|in|ec|egrees|inutes|econds)?|(ns|ew|dir|direction))?"
)
_METRIC = ("km2", "km²", "m2", "km", "m", "cm", "kg")


def entries(box: Box) -> list[Entry]:
    found, axes = [], []
    for own in box.fields:
        if _axis(own.name):
            axes.append(own)
        elif (label := read_label(own.name)).words:
            found.append(Entry(label, own.lines, (own.name,)))
    found = _in_one_unit(_with_written_labels(_without_kind(found, box.kind), box.kind))
    _mark_sequels(found)
    _follow_capital(found)
    return [*grouped(found), *_points(axes)]


def _without_kind(found: list[Entry], kind: str) -> list[Entry]:
    """A ship's box may have "Ship length", "Ship beam" and "Ship speed"."""
    prefix = (kind.partition(" ")[0],)
    prefixed = [entry for entry in found if entry.label.words[:-1][:1] == prefix]
    for entry in prefixed if 2 * len(prefixed) > len(found) else ():
        entry.relabel(*labels.in_english_order(list(entry.label.words[1:])))
    return found


def _with_written_labels(found: list[Entry], kind: str) -> list[Entry]:
    """leader_title = Mayor, leader_name = Ann Lee"""
    unpaired = {entry.label[:2]: entry for entry in found}
    for entry in found:
        *stem, last = entry.label.words or ("",)
        is_label = last in _LABELS and (stem or (last == "label" and entry.label.number))
        is_own = last == "type" and stem[:1] == kind.split()[-1:]  # A company has a company_type.
        if not is_label or is_own or entry.label[:2] not in unpaired:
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
        needs_date = last == "event" and not labels.asks_when(label.words)
        words = ("date", "of", *label.words) if needs_date else label.words
        return Label(words, unit=partner.label.unit)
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


def _mark_sequels(found: Sequence[Entry]) -> None:
    """Beside "this album" or "next album", the last album is the one before."""
    series = {entry.label.words[1:] for entry in found if entry.label.words[0] in ("this", "next")}
    for entry in found:
        first, *rest = entry.label.words
        if first == "last" and rest and tuple(rest) in series:
            entry.relabel("previous", *rest)


def _follow_capital(found: Sequence[Entry]) -> None:
    """A country's box gives its capital's coordinates, and may say "largest city: capital"."""
    for place, capital in enumerate(found):
        if capital.label.words == ("capital",):
            for entry in found[place + 1 : place + 4]:
                if entry.label.words == ("coordinates",):
                    entry.relabel("capital", "coordinates")
                elif entry.lines[0].text == "capital":
                    entry.lines = capital.lines


@lru_cache(maxsize=50_000)
def _axis(name: str) -> tuple[str, str, str] | None:
    """The point, the axis and the part of an angle that a field holds: "mouth", "lat", "d"."""
    found = _AXIS.fullmatch(name[:100].lower())
    return found and (found[1] or "", found[2], "side" if found[4] else found[3] or "d")


def _points(axes: Sequence[Field]) -> Iterator[Entry]:
    """latd, latm, latNS, longd and so on"""
    points: defaultdict[str, dict[tuple[str, str], Field]] = defaultdict(dict)
    for own in axes:
        if found := _axis(own.name):
            points[found[0]][found[1:]] = own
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
