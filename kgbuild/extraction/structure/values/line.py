"""The values of one line under a label: amounts, dates, entities or, failing those, its text."""

import re
from collections.abc import Sequence

from kgbuild.document import CONCEPTS, Paragraph, entity_key, key_title
from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.labels import Label
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.statements import Value
from kgbuild.extraction.structure.values import amounts, dates, texts
from kgbuild.extraction.structure.values.heads import NOTHING, PLAIN
from kgbuild.extraction.structure.values.parts import LINK, LONGEST_LINE, Part, cut, without_notes
from kgbuild.extraction.structure.values.things import asks_for_a_name, things
from kgbuild.extraction.structure.values.times import early_years, spell, whole_span

_PLACED = labels.word_table("fields.placed")
_CONSERVATION = labels.word_table("fields.conservation")
_DIGIT = re.compile(r"\d")
_NOTE = re.compile(r"\(([^()]*)\)")
_SECOND_NUMBER = re.compile(r"[\d\W]{1,3}")


def values(line: Paragraph, label: Label, page: Page) -> list[Value]:
    words, text = label.words, without_notes(line.text) if len(line.text) <= LONGEST_LINE else ""
    if not text or text.lower().rstrip(".") in NOTHING:
        return []
    if words == ("status",) and text in _CONSERVATION:
        return [Value("conservation status", entity_key(CONCEPTS, _CONSERVATION[text]), PLAIN)]
    if words[-1] == "website":
        return texts.as_written(text, words)
    if (texts.is_code(words) or words[-1] == "demonym") and not _links_itself(line):
        return texts.as_written(line.text, words)
    if "°" in text and (point := list(amounts.coordinates(text, words))):
        return point
    if _DIGIT.search(text) and (amount := amounts.amount(text, label, page.is_wikipedia)):
        return _with_notes(amount, line.text)
    if labels.head_noun(words) in labels.MEASURES and text[0].isdigit() and "×" not in text:
        return texts.as_written(line.text, words)  # Its links are on units.
    if labels.asks_when(words):
        return _when_asked(line, words, page)
    parts = cut(line)
    if any(part.text for part in parts):
        is_pointer = all(part.shape == LINK for part in parts)  # [[List of songs|Songs]]
        return _entities(parts, words, page) or texts.as_written(
            "" if is_pointer else line.text, words
        )
    noun = labels.head_noun(words)
    happens = labels.is_event(noun) and not labels.is_plural(noun) and not asks_for_a_name(noun)
    return list(dates.dates(parts, words)) if happens else []


def _links_itself(line: Paragraph) -> bool:
    """[[Area code 713|713]] does, and [[Telephone numbers in Peru|+51]] does not."""
    return any(line.text[k.start : k.end] in key_title(k.target).split() for k in line.links)


def _with_notes(amount: Value, text: str) -> list[Value]:
    note = "; ".join(_NOTE.findall(text))
    if not amount.unit and _SECOND_NUMBER.fullmatch(note):
        return []  # Caps (goals): 12 (3)
    return [amount._replace(note=note, when=spell(note), words=note)]


def _when_asked(line: Paragraph, words: tuple[str, ...], page: Page) -> list[Value]:
    """A field such as "born" or "recorded" may give a place too, and "debut" a work instead."""
    is_count = len(words) > 1 and labels.is_plural(words[0])  # runs scored
    if not is_count and (early := early_years(without_notes(line.text))):
        return list(dates.dated(early[0], words))
    parts = cut(line, wants_time=True)
    found = list(dates.dates(parts, words))
    if placed := _PLACED.get(" ".join(words)):
        return found + _entities(parts, tuple(placed.split()), page)
    if dates.is_for_dates_alone(words) or any(part.times for part in parts):
        return found
    return _entities(parts, words, page)


def _entities(parts: Sequence[Part], words: tuple[str, ...], page: Page) -> list[Value]:
    found = []
    trailing = parts[-1].times[:1] if len(parts) == 2 and not parts[-1].text else ()
    for key, confidence, part, phrase, rest in things(parts, words, page):
        note = "; ".join(filter(None, (part.note, rest)))
        when = whole_span([*part.times, *trailing]) or spell(part.note)
        around = part.shape if part.links else ""
        found.append(Value(phrase, key, confidence, note=note, when=when, words=f"{around} {note}"))
    return found
