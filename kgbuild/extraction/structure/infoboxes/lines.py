"""The lines of an entry, each with what the rest of its box says about it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgbuild.document import Paragraph
from kgbuild.extraction.structure.infoboxes.entry import Entry
from kgbuild.extraction.structure.labels import Label
from kgbuild.extraction.structure.values.parts import rejoined, unbracketed, without_notes
from kgbuild.extraction.structure.values.times import When, early_years, times

_LONGEST_HEADING = 100


class Line(NamedTuple):
    paragraph: Paragraph
    heading: str
    """The line above that heads it: "Former:"."""
    when: When | None
    remarks: str
    shown: str
    """With its label and the fields that go with it."""

    @property
    def is_bold(self) -> bool:
        return _is_bold(self.paragraph)


def lines(entry: Entry, label: Label) -> Iterator[Line]:
    own = rejoined(entry.lines)
    remarks = [f"{other.label.phrase}: {other.lines[0].text}" for other in entry.remarks]
    office = [f"office: {entry.office}"] if entry.office else []
    heading = ""
    for number, line in enumerate(own):
        if number + 1 < len(own) and _is_heading(line):
            heading = line.text[:_LONGEST_HEADING].strip(": ()")
            continue
        timing = [
            (other.label, other.lines[number % len(other.lines)].text[:_LONGEST_HEADING])
            for other in entry.times
            if len(other.lines) in (1, len(own))
        ]
        shown = ": ".join(filter(None, (label.shown, heading, line.text)))
        beside = (f"{other.phrase}: {text}" for other, text in timing)
        yield Line(
            line if len(own) > 1 else unbracketed(line),
            heading,
            _when(timing, entry.in_group) if timing else None,
            "; ".join(remarks),
            "; ".join([shown, *beside, *remarks, *office]),
        )


def _is_bold(line: Paragraph) -> bool:
    return any(end - start >= len(line.text) - 2 for start, end in line.bold)


def _is_heading(line: Paragraph) -> bool:
    is_bare = not without_notes(line.text)
    return line.text.endswith(":") or (_is_bold(line) and not line.links) or is_bare


def _when(timing: Sequence[tuple[Label, str]], is_spell: bool) -> When | None:
    """A term with a start and no end goes on; a spell at a club of "2007" is over."""
    sides = {"end" in label.words: text for label, text in reversed(timing)}
    start, end = (_first_time(sides.get(side, "")) for side in (False, True))
    if not start or end:
        return start and end and start._replace(until=end.until or end.since)
    if any("start" in label.words for label, _ in timing):
        return start._replace(
            is_open=sides.get(True, "present").lower() in ("present", "incumbent")
        )
    is_over = is_spell and not start.until and not start.is_open
    return start._replace(until=start.since) if is_over else start


def _first_time(text: str) -> When | None:
    return next(iter(times(text) or early_years(text)), None)
