"""Dates as values, and the two ends of a span."""

import re
from collections.abc import Iterator, Sequence

from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.statements import Value
from kgbuild.extraction.structure.values.parts import Part
from kgbuild.extraction.structure.values.times import When
from kgbuild.language.literals import Literal
from kgbuild.language.word_lists import word_list

DATED = 0.98

_CALENDAR = word_list("fields.calendar")
_BESIDE_A_DATE = re.compile(
    r"(?i)(?:c\.?|ca\.?|circa|about|on|in|since|from|early|late|mid|spring|summer|autumn|fall"
    r"|winter|aged? \d+|(?:at )?\d\d?:\d\d.{0,12}|\.|(?:in|at) .+)?"
)


def is_for_dates_alone(words: tuple[str, ...]) -> bool:
    return not _CALENDAR.isdisjoint(words)


def dates(parts: Sequence[Part], words: tuple[str, ...]) -> Iterator[Value]:
    """Those that stand alone: not "before 1200", nor "sunk in 1944"."""
    for part in parts:
        if _BESIDE_A_DATE.fullmatch(part.text):
            note = "; ".join(filter(None, (part.note, part.text)))
            yield from (value for when in part.times for value in dated(when, words, note))


def dated(when: When, words: tuple[str, ...], note: str = "") -> Iterator[Value]:
    for phrase, date in _ends(when, words):
        yield Value(phrase, date.value, DATED, date.datatype, note=note, words=note)


def _ends(when: When, words: tuple[str, ...]) -> Iterator[tuple[str, Literal]]:
    """A span gives "recorded from" and "recorded until", or "reign start" and "reign end"."""
    is_instant = words[0] in ("birth", "death")
    if words[0] == "first" or not (when.until or when.is_open):
        yield " ".join((*words, "date") if is_instant and not words[1:] else words), when.since
    elif not is_instant:
        stem = [word for word in words if word not in _CALENDAR]
        is_state = bool(stem) and (stem[-1] == "active" or labels.is_participle(stem[-1]))
        sides = ("from", "until") if is_state else ("start", "end")
        for side, date in zip(sides, (when.since, when.until), strict=True):
            if date:
                leads = not stem or stem[0] == "of"
                yield " ".join([side, *(stem or ["date"])] if leads else [*stem, side]), date


def outermost(found: Sequence[Value]) -> dict[int, Value]:
    """Of several spans, such as a band's active years, only the first start and the last end.

    They are keyed by their places among the values.
    """
    start = next((v.phrase for v in found if v.phrase.endswith((" from", " start"))), None)
    if not start or not all(value.datatype for value in found):
        return dict(enumerate(found))
    first, last = (
        choose(range(len(found)), key=lambda n: found[n].object) for choose in (min, max)
    )
    stem, _, side = start.rpartition(" ")
    end = found[last]._replace(phrase=f"{stem} {'until' if side == 'from' else 'end'}")
    ends = {first: found[first]._replace(phrase=start)}
    return ends if found[last].phrase == start else {**ends, last: end}
