"""The values of one line under a label: entities, dates, amounts or, failing those, its text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgbuild.document import BARRIER, CONCEPTS, Paragraph, entity_key
from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.labels import Label
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.parts import Part, cut, without_notes
from kgbuild.extraction.structure.things import NOTHING, asks_for_a_name, things
from kgbuild.extraction.structure.times import When, early_years, times, whole_span
from kgbuild.language.amounts import amount_at, duration, quantity
from kgbuild.language.literals import Literal
from kgbuild.language.word_lists import FUNCTION_WORDS, PREPOSITIONS, word_list

DATED, MEASURED, AS_WRITTEN = 0.98, 0.96, 0.92
"""How often a date, an amount and a text are right."""

_CODES = word_list("fields.codes")
_TEXTS = word_list("fields.texts")
_PLACED = labels.word_table("fields.placed")
_CONSERVATION = labels.word_table("fields.conservation")
_COUNTS = word_list("fields.counts")
_CALENDAR = frozenset({"date", "dates", "year", "years"})
_LONGEST_TEXT = 120

_COORDINATES = re.compile(r"([\d.]+)°([NS]) ([\d.]+)°([EW])")
_BESIDE_A_DATE = re.compile(
    r"(?i)(?:c\.?|ca\.?|circa|about|on|in|since|from|early|late|mid|spring|summer|autumn|fall"
    r"|winter|aged? \d+|(?:at )?\d\d?:\d\d.{0,12}|\.|(?:in|at) .+)?"
)
_BESIDE_AN_AMOUNT = re.compile(
    r"(?i)\.?|[,;/] .*|(?:pp?|pages|mins?|USD|in total|total|overall|long|tall|high)\.?"
)
_MARKUP = re.compile(
    r"(?i)\.(?:jpe?g|png|svg|gif|ogg|tiff?)\b|\d ?(?:px|em)\b|^#|^\w+_\w+$|[{}<>=]"
    rf"|^see\b|\bbelow$|^list of|^\d+(?:st|nd|rd|th)$|^\W*$|{BARRIER}"
)
_NOTE_ON_A_MEASURE = re.compile(r"(?!per\b|a\b|each)[a-z/]{2,12}")
_ROUGHLY = ("", "about", "approximately", "approx.", "c.", "around")
_ROUGH_AMOUNT = re.compile(
    r"[^:]{0,16}?\d[\d,.]*(?: ?[-–] ?\d[\d,.]*)? ?[^\W\d]|[\d,]+ ?[-–] ?[\d,]{3,}$"
)
_FEW_WORDS = re.compile(r"[A-Za-z][a-z-]{2,}(?:,? [A-Za-z-]{2,}){0,3}")
_ADDRESS = re.compile(r"(?:https?://)?[\w-]+(?:\.[\w-]+)+(?:[/?]\S*)?")


class Value(NamedTuple):
    phrase: str
    object: str
    confidence: float
    datatype: str | None = None
    unit: str = ""
    note: str = ""
    when: When | None = None
    words: str = ""
    """Those around the value, which may say that it is past or doubtful."""


def values(line: Paragraph, label: Label, page: Page) -> list[Value]:
    words, text = label.words, without_notes(line.text)
    if not text or text.lower().rstrip(".") in NOTHING:
        return []
    if words[-1] == "website":
        return [Value(label.phrase, text, MEASURED, "string")] if _ADDRESS.fullmatch(text) else []
    if "°" in text and (point := _COORDINATES.search(text)):
        return list(_coordinates(point, words))
    if words == ("status",) and text in _CONSERVATION:
        return [Value("conservation status", entity_key(CONCEPTS, _CONSERVATION[text]), MEASURED)]
    if _is_code(words) and words[0] != "number" and not line.links:
        return _as_written(line.text, label)
    asks_when = labels.asks_when(words)
    if amount := _amount(text, label, asks_when):
        if not amount.unit and re.fullmatch(r"[\d\W]{1,3}", _notes(line.text)):
            return []  # "12 (3)" is two numbers
        return [amount._replace(note=_notes(line.text), when=_noted_time(_notes(line.text)))]
    if words[labels.head_of(words)] in labels.MEASURES and (text[0].isdigit() and "×" not in text):
        return _as_written(line.text, label)  # Its links are on units.
    parts = cut(line, asks_when)
    if asks_when:
        found = list(_dates(parts, words, early_years(text)))
        if event := _PLACED.get(words[-1]) if len(words) == 1 else None:
            return found + _entities(parts, tuple(event.split()), page)
        if found or any(part.times for part in parts) or not _CALENDAR.isdisjoint(words):
            return found
    found = _entities(parts, words, page)
    if not found and all(not part.text for part in parts):
        head = labels.singular(words[labels.head_of(words)])
        return (
            [] if asks_for_a_name(head) or head == "highlight" else list(_dates(parts, words, []))
        )
    return found or ([] if asks_when else _as_written(line.text, label))


def _entities(parts: Sequence[Part], words: tuple[str, ...], page: Page) -> list[Value]:
    found = []
    trailing = parts[-1].times[:1] if len(parts) == 2 and not parts[-1].text else ()
    for key, confidence, part, phrase, rest in things(parts, words, page):
        note = "; ".join(filter(None, (part.note, rest)))
        when = whole_span([*part.times, *trailing]) or _noted_time(part.note)
        around = part.shape if part.links else ""
        found.append(Value(phrase, key, confidence, note=note, when=when, words=f"{around} {note}"))
    return found


def _notes(text: str) -> str:
    return "; ".join(re.findall(r"\(([^()]*)\)", text)) if "(" in text else ""


def _noted_time(note: str) -> When | None:
    return whole_span(times(note)) if note else None


def _dates(parts: Sequence[Part], words: tuple[str, ...], early: list[When]) -> Iterator[Value]:
    phrase = " ".join(words)
    phrase = f"{phrase} date" if phrase in ("birth", "death") else phrase
    dated = [(when, part) for part in parts for when in part.times]
    for when, part in dated or [(when, parts[0]) for when in early]:
        if not early and not _BESIDE_A_DATE.fullmatch(part.text):
            continue
        note = "; ".join(filter(None, (part.note, "" if early else part.text)))
        ends = [(phrase, when.since)]
        if (when.until or when.is_open) and words[0] != "first":
            if phrase.startswith(("birth", "death")):
                continue
            ends = [(_end_of(words, 0), when.since), (_end_of(words, 1), when.until)]  # type: ignore[list-item]
        for name, date in ends:
            if date:
                yield Value(name, date.value, DATED, date.datatype, note=note, words=note)


def _end_of(words: tuple[str, ...], side: int) -> str:
    """The phrase for the start (0) or the end (1) of a span: "recorded from", "reign end"."""
    stem = [
        word for word in words if word not in ("year", "years", "date", "dates", "range", "period")
    ]
    if not stem:
        return ("start date", "end date")[side]
    is_state = stem[-1] in ("active", "built") or labels.is_participle(stem[-1])
    return " ".join([*stem, (("from", "until") if is_state else ("start", "end"))[side]])


def _amount(text: str, label: Label, asks_when: bool) -> Value | None:
    phrase, words = label.phrase, label.words
    if words[-1] == "density":
        literal = quantity(text, "km2") if label.unit == "km2" else None
    elif label.unit and (literal := quantity(text, label.unit)):
        pass
    elif words[-1] in ("length", "duration", "time") and (literal := _running_time(text, words)):
        phrase = "duration" if words in (("length",), ("running", "time")) else phrase
    else:
        literal = _whole_amount(text, words, asks_when)
    unit = literal.unit if literal and words[-1] != "density" else ""
    return literal and Value(phrase, literal.value, MEASURED, literal.datatype, unit)


def _running_time(text: str, words: tuple[str, ...]) -> Literal | None:
    """A bare "time" is that of day."""
    return duration(text) if words != ("time",) and len(text) < 25 else None


def _whole_amount(text: str, words: tuple[str, ...], asks_when: bool) -> Literal | None:
    text = text.lstrip("~≈ ")
    text = f"0{text}" if text[:1] == "." else text
    found = amount_at(text)
    if not found or found.bound not in _ROUGHLY:
        return None
    rest, unit = text[found.end :].strip(), found.literal.unit
    is_counted = not unit and labels.singular(rest.lower()) == labels.singular(words[-1])
    is_noted = unit and _NOTE_ON_A_MEASURE.fullmatch(rest)
    if not (is_counted or is_noted or _BESIDE_AN_AMOUNT.fullmatch(rest)):
        return None
    return found.literal if unit or (not asks_when and _is_count(text, words)) else None


def _is_count(text: str, words: tuple[str, ...]) -> bool:
    """Whether a number with no unit means something under these words: no year, and no code."""
    head = words[labels.head_of(words)]
    if ", " in text or head in labels.MEASURES or words[0] in ("area", "length", "elevation"):
        return head == "rank"
    if text == "0" or head == "hall" or words[-1] in PREPOSITIONS:
        return False
    counts = labels.is_plural(head) or not _COUNTS.isdisjoint(words)
    if counts and "." in text and not text[-1].isalpha():
        return False  # It is in thousands or millions.
    return counts or not re.fullmatch(r"\d{4,}|0\d+", text)


def _is_code(words: tuple[str, ...]) -> bool:
    return words[-1] in _CODES or "offset" in words


def _coordinates(point: re.Match[str], words: tuple[str, ...]) -> Iterator[Value]:
    stem = [word for word in words if word not in ("coordinates", "location")]
    for axis, degrees, side, limit in (
        ("latitude", point[1], point[2], 90),
        ("longitude", point[3], point[4], 180),
    ):
        if re.fullmatch(r"\d+(?:\.\d+)?", degrees) and float(degrees) <= limit:
            sign = "-" if side in "SW" and float(degrees) else ""
            yield Value(" ".join([*stem, axis]), sign + degrees, MEASURED, "decimal")


def _as_written(text: str, label: Label) -> list[Value]:
    """A short text is its own value: a motto, a code, "8 × 4-inch guns"."""
    text = text.strip(f" {BARRIER},;•")
    text = text[1:-1] if text.count('"') == 2 and text[0] == text[-1] == '"' else text
    if len(text) > _LONGEST_TEXT or _MARKUP.search(text) or not _suits(text, label.words):
        return []
    return [Value(label.phrase, text, AS_WRITTEN, "string")]


def _suits(text: str, words: tuple[str, ...]) -> bool:
    if words[0] in ("next", "previous"):
        return False  # a way to the next page
    if _is_code(words):
        return text.count(" ") < 5 and not text[0].islower()
    is_abbreviated = len(text) < 5 and not labels.is_english(text.lower())
    if words[-1] in _TEXTS:
        return not is_abbreviated or words[-1] in ("iata", "icao", "faa", "callsign", "sign")
    if words == ("known", "for"):
        return True
    head = labels.singular(words[labels.head_of(words)])
    if is_abbreviated or words[-1] in PREPOSITIONS or asks_for_a_name(head):
        return False
    if head in labels.MEASURES or not _COUNTS.isdisjoint(words):
        return bool(_ROUGH_AMOUNT.match(text))
    bare = without_notes(text)
    return bool(_FEW_WORDS.fullmatch(bare)) and FUNCTION_WORDS.isdisjoint(bare.lower().split())
