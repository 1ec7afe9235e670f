"""The statements and names in a page's infoboxes."""

import re
from collections.abc import Callable, Iterator, Sequence

from kgbuild.document import NAMES, key_title
from kgbuild.extraction.statement import Name, Statement
from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.infoboxes import own_names
from kgbuild.extraction.structure.infoboxes.entries import entries
from kgbuild.extraction.structure.infoboxes.entry import Entry
from kgbuild.extraction.structure.infoboxes.lines import Line, lines
from kgbuild.extraction.structure.infoboxes.subjects import box_subjects
from kgbuild.extraction.structure.labels import Label
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.statements import DOUBTFUL, Source, Value, statement
from kgbuild.extraction.structure.values.dates import outermost
from kgbuild.extraction.structure.values.line import values
from kgbuild.language.word_lists import word_list
from kgbuild.structure import Box

_ENDED = word_list("fields.ended")
_AGENT = re.compile(r"[a-z]+ed by")
_SUPERIORS = word_list("fields.superiors")


def read_boxes(page: Page) -> Iterator[tuple[Entry, Statement | Name]]:
    """Each statement and name, with the entry that it comes from."""
    boxes = [(box, subject, trust, entries(box)) for box, subject, trust in box_subjects(page)]
    ended = {subject for box, subject, _, own in boxes if _tells_of_an_end(box, own)}
    for box, subject, trust, own in boxes:
        source = Source("infobox", subject, "", has_ended=subject in ended, confidence=trust)
        for entry in own:
            if labels.is_layout(entry.label.words):
                continue
            if own_names.is_naming(entry, box, page):
                yield from ((entry, name) for name in own_names.read_names(entry, source, page))
            elif label := _telling_label(entry, box, boxes[0][0].kind, page):
                is_clear = label != entry.label or page.understands(label.words)
                here = source if is_clear else source._replace(confidence=DOUBTFUL)
                yield from ((entry, said) for said in _read_entry(entry, label, here, page))


def _tells_of_an_end(box: Box, own: Sequence[Entry]) -> bool:
    return "former" in box.kind or any(entry.label.phrase in _ENDED for entry in own)


def _telling_label(entry: Entry, box: Box, first_kind: str, page: Page) -> Label | None:
    """The label with what it needs to make sense outside its box; None if nothing helps."""
    words, kind = entry.label.words, labels.read_label(box.kind).words
    match words:
        case (*stem, "name" | "names") if all(map(labels.is_english, stem)):  # mouth_name
            words = tuple(stem)
        case (*_, "name" | "names") | ("this" | "by" | "of", *_):
            return None
        case ("type",) if kind and not first_kind.startswith(kind[0][:4]):
            words = (*kind, "type")
        case ("reference", "number"):
            words = (*kind, *words)
        case ("added",) if kind:
            words = ("date", "added", "to", *kind)
        case ("first" | "last",) if "character" in kind:
            words = (*words, "appearance")
        case ("first" | "last" as side,):
            words = ("start" if side == "first" else "end", "date")
        case ("cities" | "towns" | "villages" | "townships" | "municipalities",) if (
            page.is_territory
        ):
            words = ("constituent", *words)
        case ("order" | "line",) if entry.lines[0].links:
            return entry.label
    return (
        None
        if labels.is_vague(words) or labels.is_layout(words)
        else entry.label._replace(words=words)
    )


def _read_entry(entry: Entry, label: Label, source: Source, page: Page) -> Iterator[Statement]:
    found = [
        (line, _in_context(value, line, entry))
        for line in lines(entry, label)
        for value in values(line.paragraph, label, page)
        if value.datatype != "string" or not (line.heading or line.is_bold)
    ]
    stands_alone = not entry.in_group and source.confidence > DOUBTFUL
    is_remark = _remarks([value for _, value in found], entry)
    for number, value in outermost([value for _, value in found]).items():
        is_wanted = stands_alone if value.datatype else not _is_subject(value.object, source, page)
        if is_wanted and not is_remark(value):
            line = found[number][0]
            yield statement(source._replace(shown=line.shown, context=line.heading), value)


def _in_context(value: Value, line: Line, entry: Entry) -> Value:
    if not (entry.in_group or line.heading or line.when):
        return value
    note = "; ".join(filter(None, (entry.office, line.heading, value.note, line.remarks)))
    is_timeless = value.phrase in ("predecessor", "successor")
    when = None if is_timeless else value.when or line.when
    return value._replace(phrase=_phrase(value, line, entry), note=note, when=when)


def _phrase(value: Value, line: Line, entry: Entry) -> str:
    """A minister's "president" is whom they served under; "Supported by:" heads no fighters."""
    if entry.in_group and value.phrase in _SUPERIORS:
        return "served under"
    heading = (line.heading or value.note).lower()
    return heading if _AGENT.fullmatch(heading) else value.phrase


def _remarks(found: Sequence[Value], entry: Entry) -> Callable[[Value], bool]:
    """Tells what only accompanies the field's values, or needs more of the box to make sense."""
    has_better = any(value.datatype != "string" for value in found)
    is_column = len(entry.lines) > 1 and not any(value.note for value in found)
    dated = {value.phrase for value in found if value.datatype in ("date", "gYearMonth", "gYear")}

    def is_remark(value: Value) -> bool:
        if not value.datatype:
            return value.phrase in dated  # the platform on which a game was released
        if value.datatype == "string":
            return has_better
        return is_column and (value.datatype == "integer" or value.unit == "%")

    return is_remark


def _is_subject(key: str, source: Source, page: Page) -> bool:
    return key == source.subject or (
        key.startswith(f"{NAMES}:") and page.is_own_name(key_title(key))
    )
