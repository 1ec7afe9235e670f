"""Counts, quantities and coordinates as values."""

import re
from collections.abc import Iterator

from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.labels import COUNTS, MEASURES, Label
from kgbuild.extraction.structure.statements import Value
from kgbuild.language.amounts import amount_at, duration, quantity
from kgbuild.language.literals import Literal
from kgbuild.language.word_lists import PREPOSITIONS, word_list

MEASURED = 0.96
UNEXPLAINED = 0.7
"""The trust in a number such as "car: 18" on Wikipedia, whose templates add what it means."""

_ORDINALS = word_list("fields.ordinals")
_RATIOS = word_list("fields.ratios")
_DIMENSIONS = labels.word_table("fields.dimensions")
_ROUGHLY = word_list("fields.roughly") | {""}
_COORDINATES = re.compile(r"(?<![\d.])(\d+(?:\.\d+)?)°([NS]) (\d+(?:\.\d+)?)°([EW])")
_BESIDE_A_COUNT = re.compile(r"(?i)\.?|[,;/] .*|(?:pp?|pages|in total|total|overall)\.?")
_BESIDE_A_MEASURE = re.compile(r"(?!per\b|a\b|each)[a-z/]{2,12}\.?|USD")
_YEAR_OR_CODE = re.compile(r"\d{4,}|0\d*")
_LONGEST_DURATION = 25


def amount(text: str, label: Label, is_wikipedia: bool) -> Value | None:
    """The one amount that the whole text gives."""
    phrase, words = label.phrase, label.words
    if words[-1] == "density":
        literal = quantity(text, "km2") if label.unit == "km2" else None
        return literal and Value(phrase, literal.value, MEASURED, literal.datatype)
    if literal := _running_time(text, words):
        phrase = "duration" if phrase in ("length", "running time") else phrase
    else:
        literal = quantity(text, label.unit) or _whole_amount(text, words)
    if not literal or _DIMENSIONS.get(phrase.rpartition(" ")[2], literal.unit) != literal.unit:
        return None
    if not literal.unit and phrase in _ORDINALS:
        phrase = f"{phrase} number"
    elif literal.datatype == "integer" and is_wikipedia and not _says_what_it_counts(words):
        return Value(phrase, literal.value, UNEXPLAINED, literal.datatype)
    return Value(phrase, literal.value, MEASURED, literal.datatype, literal.unit)


def _says_what_it_counts(words: tuple[str, ...]) -> bool:
    noun = labels.head_noun(words)
    return labels.is_plural(noun) or noun in _RATIOS or not COUNTS.isdisjoint(words)


def coordinates(text: str, words: tuple[str, ...]) -> Iterator[Value]:
    point = _COORDINATES.search(text)
    if point and float(point[1]) <= 90 and float(point[3]) <= 180:
        stem = [word for word in words if word not in ("coordinates", "location")]
        for axis, degrees, side in (
            ("latitude", *point.group(1, 2)),
            ("longitude", *point.group(3, 4)),
        ):
            sign = "-" if side in "SW" and float(degrees) else ""
            yield Value(" ".join([*stem, axis]), sign + degrees, MEASURED, "decimal")


def _running_time(text: str, words: tuple[str, ...]) -> Literal | None:
    """A bare "time" is that of day."""
    lasts = words[-1] in ("length", "duration") or (words[-1] == "time" and words[:-1])
    return duration(text) if lasts and len(text) < _LONGEST_DURATION else None


def _whole_amount(text: str, words: tuple[str, ...]) -> Literal | None:
    text = text.lstrip("~≈ ")
    text = f"0{text}" if text[:1] == "." else text
    found = amount_at(text)
    if not found or found.bound not in _ROUGHLY:
        return None
    rest = text[found.end :].strip()
    if found.literal.unit:
        fits = _BESIDE_A_COUNT.fullmatch(rest) or _BESIDE_A_MEASURE.fullmatch(rest)
        return found.literal if fits else None
    repeats_label = labels.singular(rest.lower()) == labels.singular(words[-1])
    fits = _BESIDE_A_COUNT.fullmatch(rest)
    return found.literal if (fits or repeats_label) and _is_count(text, words) else None


def _is_count(text: str, words: tuple[str, ...]) -> bool:
    """Whether a number with no unit means something under these words: no year, and no code."""
    noun = labels.head_noun(words)
    if noun in MEASURES or words[0] in ("area", "length", "elevation"):
        return noun == "rank"
    if ", " in text or text == "0" or words[-1] in PREPOSITIONS or labels.asks_when(words):
        return False
    if labels.is_plural(noun) or not COUNTS.isdisjoint(words):
        return "." not in text or text[-1].isalpha()  # "2.5" exits are in millions.
    return not _YEAR_OR_CODE.fullmatch(text)
