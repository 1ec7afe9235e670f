"""The statements and names in a page's infoboxes."""

from collections.abc import Iterator, Sequence

from kgbuild.document import NAMES, Paragraph, key_title
from kgbuild.extraction.statement import Name, Statement
from kgbuild.extraction.structure import labels, own_names
from kgbuild.extraction.structure.entries import Entry, entries
from kgbuild.extraction.structure.labels import Label
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.parts import rejoined, unbracketed, without_notes
from kgbuild.extraction.structure.statements import DOUBTFUL, Source, statement
from kgbuild.extraction.structure.subjects import box_subjects
from kgbuild.extraction.structure.times import When, early_years, times
from kgbuild.extraction.structure.values import Value, values
from kgbuild.language.word_lists import word_list
from kgbuild.structure import Box

_ENDED = word_list("fields.ended")
_SUPERIORS = word_list("fields.superiors")
_SPAN_ENDS = {"first": "start", "last": "end"}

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
    for (box, subject, confidence), found in zip(boxes, read, strict=True):
        source = Source("infobox", subject, "", "", subject in ended, confidence)
        for entry in found:
            if labels.is_layout(entry.label.words):
                continue
            if own_names.is_naming(entry, box, page):
                yield from ((entry, name) for name in own_names.read_names(entry, source, page))
            elif label := _telling_label(entry, box, boxes[0][0].kind):
                yield from ((entry, said) for said in _read_entry(entry, label, source, page))


def _telling_label(entry: Entry, box: Box, first_kind: str) -> Label | None:
    """The label with what it needs to make sense outside its box, if it can."""
    words = entry.label.words
    if words[-1] in ("name", "names"):  # mouth_name
        words = words[:-1]
    elif words == ("type",) and box.kind[:4] not in ("", first_kind[:4]):
        words = (*box.kind.split(), "type")
    elif words == ("added",) and box.kind:
        words = ("date", "added", "to", *box.kind.split())
    elif words in (("first",), ("last",)):
        is_character = "character" in box.kind
        words = (*words, "appearance") if is_character else (_SPAN_ENDS[words[0]], "date")
    is_link = words in (("order",), ("line",)) and entry.lines[0].links
    if not is_link and (labels.is_vague(words) or words[0] in ("this", "by", "of")):
        return None
    return entry.label._replace(words=words)


def _read_entry(entry: Entry, label: Label, source: Source, page: Page) -> Iterator[Statement]:
    if not _is_understood(label, page):
        source = source._replace(confidence=DOUBTFUL)
    name = label.phrase.capitalize() + (f" ({label.unit})" if label.unit else "")
    found = []
    for line, heading, when, beside in _lines(entry):
        shown = ": ".join(filter(None, (name, heading, line.text)))
        here = source._replace(shown="; ".join([shown, *beside]), context=heading)
        for value in values(unbracketed(line) if len(entry.lines) == 1 else line, label, page):
            note = "; ".join(filter(None, (entry.office, heading, value.note)))
            value = _in_office(entry, value._replace(note=note, when=value.when or when))
            if value.datatype != "string" or not (heading or _is_bold(line)):
                found.append((here, value))
    has_better = any(value.datatype != "string" for _, value in found)
    is_column = len(entry.lines) > 1 and not any(value.note for _, value in found)
    for here, value in _outermost(found):
        if (value.datatype == "string" and has_better) or (
            value.datatype == "integer" and is_column
        ):
            continue
        if value.datatype and (entry.in_group or source.confidence == DOUBTFUL):
            continue
        is_itself = value.object.startswith(f"{NAMES}:") and page.is_own_name(
            key_title(value.object)
        )
        if value.object != source.subject and not is_itself:
            yield statement(here, value)


def _is_understood(label: Label, page: Page) -> bool:
    """Any word may say whose id it is: "amg id"."""
    words = label.words[-1:] if label.words[-1] == "id" else label.words
    if words[:3] == ("date", "added", "to"):
        return True
    return page.understands(words)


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
    lines = rejoined(entry.lines)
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


def _is_bold(line: Paragraph) -> bool:
    return any(end - start >= len(line.text) - 2 for start, end in line.bold)


def _is_heading(line: Paragraph) -> bool:
    is_bare = not without_notes(line.text)
    return line.text.endswith(":") or (_is_bold(line) and not line.links) or is_bare


def _when(timing: Sequence[tuple[Label, str]], is_spell: bool) -> When | None:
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
