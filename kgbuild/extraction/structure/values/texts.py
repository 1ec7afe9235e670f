"""Short texts that are their own values: a motto, a code, "8 × 4-inch guns"."""

import re

from kgbuild.document import BARRIER
from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.statements import Value
from kgbuild.extraction.structure.values.heads import TEXTS
from kgbuild.extraction.structure.values.parts import without_notes
from kgbuild.extraction.structure.values.things import asks_for_a_name
from kgbuild.language.word_lists import FUNCTION_WORDS, PREPOSITIONS, word_list

AS_WRITTEN = 0.92

_CODES = word_list("fields.codes")
_LONGEST_TEXT = 120
_MARKUP = re.compile(
    r"(?i)\.(?:jpe?g|png|svg|gif|ogg|tiff?)\b|\d ?(?:px|em)\b|^#|^\w+_\w+$|[{}<>=]"
    rf"|^see\b|\bbelow$|^list of|^\d+(?:st|nd|rd|th)$|^\W*$|{BARRIER}"
)
_ROUGH_AMOUNT = re.compile(
    r"[^:]{0,16}?\d[\d,.]*(?: ?[-–] ?\d[\d,.]*)? ?[^\W\d]|[\d,]+ ?[-–] ?[\d,]{3,}$"
)
_FEW_WORDS = re.compile(r"[A-Za-z][a-z-]{2,}(?:,? [A-Za-z-]{2,}){0,3}")
_WEB_ADDRESS = re.compile(rf"(?:https?://)?[\w-]+(?:\.[\w-]+)+(?:[/?][^\s{BARRIER}]*)?")


def is_code(words: tuple[str, ...]) -> bool:
    """Whether digits under these words are no amount: "postal code", but not "number of seats"."""
    return (words[-1] in _CODES or "offset" in words or "code" in words) and words[0] != "number"


def as_written(text: str, words: tuple[str, ...]) -> list[Value]:
    text = text.strip(f" {BARRIER},;•")
    text = text[1:-1] if text.count('"') == 2 and text[0] == text[-1] == '"' else text
    if not 0 < len(text) <= _LONGEST_TEXT or not _suits(text, words):
        return []
    return [Value(" ".join(words), text, AS_WRITTEN, "string")]


def _suits(text: str, words: tuple[str, ...]) -> bool:
    if words[-1] == "website":
        return bool(_WEB_ADDRESS.fullmatch(text))
    if _MARKUP.search(text) or words[0] in ("next", "previous"):
        return False
    if is_code(words):
        return text.count(" ") < 5 and not text[0].islower()
    if len(text) < 5 and not labels.is_english(text.lower()):
        return False  # "Type: LA" is a code for the template.
    if words[-1] in TEXTS or words == ("known", "for"):
        return True
    noun = labels.singular(labels.head_noun(words))
    if words[-1] in PREPOSITIONS or asks_for_a_name(noun):
        return False
    if noun in labels.MEASURES or not labels.COUNTS.isdisjoint(words):
        return bool(_ROUGH_AMOUNT.match(text))
    bare = without_notes(text)
    return bool(_FEW_WORDS.fullmatch(bare)) and FUNCTION_WORDS.isdisjoint(bare.lower().split())
