"""The statements and names in a page's infoboxes."""

from collections.abc import Iterator, Sequence

from kgbuild.document import Paragraph
from kgbuild.extraction.statement import Name, Statement
from kgbuild.extraction.structure import labels, own_names
from kgbuild.extraction.structure.entries import Entry, entries
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.parts import without_notes
from kgbuild.extraction.structure.statements import DOUBTFUL, Source, statement
from kgbuild.extraction.structure.subjects import box_subjects
from kgbuild.extraction.structure.times import When, early_years, times
from kgbuild.extraction.structure.values import Value, values
from kgbuild.language.word_lists import word_list

_ENDED = word_list("fields.ended")
_SUPERIORS = word_list("fields.superiors")

Finding = tuple[Entry, Statement | Name]


def read_boxes(page: Page) -> Iterator[Finding]:
    """Each statement and name, with the entry that it comes from."""
    boxes = list(box_subjects(page))
    read = [entries(box) for box, *_ in boxes]
    ended = {
        subject
        for (box, subject, _), found in zip(boxes, read, strict=True)
        if "former" in box.kind or any(entry.label.phrase in _ENDED for entry in found)
    }
    for (_, subject, confidence), found in zip(boxes, read, strict=True):
        source = Source("infobox", subject, "", "", subject in ended, confidence)
        for entry in found:
            if not labels.is_layout(entry.label.words):
                yield from ((entry, finding) for finding in _read_entry(entry, source, page))


def _read_entry(entry: Entry, source: Source, page: Page) -> Iterator[Statement | Name]:
    label = entry.label
    if own_names.is_naming(label.words, entry.lines, page):
        yield from own_names.read_names(entry, source, page)
        return
    if label.words[-1] == "name":  # mouth_name
        label = label._replace(words=label.words[:-1])
    if labels.is_vague(label.words) or label.words[0] == "this":
        return
    if not all(labels.is_english(word) or page.uses_word(word) for word in label.words):
        source = source._replace(confidence=DOUBTFUL)
    found = []
    for line, heading, when, beside in _lines(entry):
        shown = ": ".join(filter(None, (label.phrase.capitalize(), heading, line.text)))
        here = source._replace(shown="; ".join([shown, *beside]), context=heading)
        for value in values(line, label, page):
            note = "; ".join(filter(None, (entry.office, heading, value.note)))
            found.append(
                (here, _in_office(entry, value._replace(note=note, when=value.when or when)))
            )
    has_better = any(value.datatype != "string" for _, value in found)
    for here, value in _outermost(found):
        if value.datatype == "string" and (has_better or here.context):
            continue
        if value.datatype and (entry.in_group or source.confidence == DOUBTFUL):
            continue
        if value.object != source.subject and not page.is_own_name(
            value.object.removeprefix("name:")
        ):
            yield statement(here, value)


def _in_office(entry: Entry, value: Value) -> Value:
    """A minister's "president" is the one whom they served under."""
    if entry.in_group and value.phrase in _SUPERIORS:
        return value._replace(phrase="served under")
    if value.phrase in ("predecessor", "successor"):
        return value._replace(when=None)
    return value


def _outermost(found: Sequence[tuple[Source, Value]]) -> list[tuple[Source, Value]]:
    """Of several spans, such as a band's active years, only the first start and the last end."""
    starts = [
        pair for pair in found if pair[1].datatype and pair[1].phrase.endswith(("from", "start"))
    ]
    if not starts or not all(value.datatype for _, value in found):
        return list(found)
    first, last = (choose(found, key=lambda pair: pair[1].object) for choose in (min, max))
    start = starts[0][1].phrase
    end = start.removesuffix("from") + "until" if start.endswith("from") else start[:-5] + "end"
    ends = [(first[0], first[1]._replace(phrase=start))]
    if last[1].phrase != start:
        ends.append((last[0], last[1]._replace(phrase=end)))
    return ends


def _lines(entry: Entry) -> Iterator[tuple[Paragraph, str, When | None, list[str]]]:
    """Each line of values, with the line that heads it, its time, and the fields that give that."""
    lines = _with_notes_joined(entry.lines)
    heading = ""
    for number, line in enumerate(lines):
        if number + 1 < len(lines) and _is_heading(line):
            heading = line.text.strip(": ()")
            continue
        timing = [
            (other.label, other.lines[number if len(other.lines) == len(lines) else 0].text)
            for other in entry.times
            if len(other.lines) in (1, len(lines))
        ]
        beside = [f"{label.phrase}: {text}" for label, text in timing]
        yield (
            line,
            heading,
            _when(timing, entry.in_group),
            beside + [f"office: {entry.office}"] * bool(entry.office),
        )


def _with_notes_joined(lines: Sequence[Paragraph]) -> list[Paragraph]:
    """A line in brackets is a note on the line above."""
    joined: list[Paragraph] = []
    for line in lines:
        if joined and line.text[0] == "(" and not line.bold and not without_notes(line.text):
            if len(joined[-1].text) < 300:
                above = joined.pop()
                joined.append(
                    Paragraph(f"{above.text} {line.text}", above.links, above.bold, above.italic)
                )
        else:
            joined.append(line)
    return joined


def _is_heading(line: Paragraph) -> bool:
    is_bold = any(end - start >= len(line.text) - 2 for start, end in line.bold)
    return line.text.endswith(":") or (is_bold and not line.links) or not without_notes(line.text)


def _when(timing: Sequence[tuple[labels.Label, str]], is_spell: bool) -> When | None:
    found = [
        (label, when) for label, text in timing for when in (times(text) or early_years(text))[:1]
    ]
    start = next((when for label, when in found if "end" not in label.words), None)
    end = next((when for label, when in found if "end" in label.words), None)
    if not start:
        return None
    if end:
        return start._replace(until=end.until or end.since)
    if any("start" in label.words for label, _ in timing):
        return start._replace(is_open=len(timing) == 1)
    is_over = is_spell and not start.until and not start.is_open
    return start._replace(until=start.since) if is_over else start
