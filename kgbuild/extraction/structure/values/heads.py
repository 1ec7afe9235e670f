"""The entity that one part of a line is, leaving aside the words that describe it."""

import re
from functools import lru_cache
from typing import NamedTuple

from kgbuild.document import BARRIER, NAMES, entity_key
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.values.parts import LINK, Part
from kgbuild.language.word_lists import FUNCTION_WORDS, PREPOSITIONS, word_list
from kgbuild.mentions import names

LINKED, AMONG_WORDS, PLAIN = 0.98, 0.93, 0.95
"""The trust in a value that is a link alone, a link among other words, or no link."""

NOTHING = word_list("fields.nothing")
COMMON_NOUNS = word_list("fields.things")
TEXTS = word_list("fields.texts")

_HARMLESS = word_list("fields.harmless")
_DISPLACING = (FUNCTION_WORDS - _HARMLESS) | word_list("fields.displacing") | {BARRIER}
_CREDITS = word_list("fields.credits")

_PREPOSITION = "|".join(sorted(PREPOSITIONS - {"of"}))
_AFTER_HEAD = rf"(?:[\"']? (?:[-–—]|{_PREPOSITION}|featuring|feat\.|\w+ of) |: )"
_ALONE = re.compile(
    rf"(?:(?:[Tt]he|[Aa]n?|and|\d+ ?[×x]) )?{LINK}(?:,? (?:Jr|Sr|Inc|et al)\b| ?[×x] ?\d+)?\.?"
)
_AMONG_WORDS = re.compile(
    rf"((?:[^ {LINK}]+ |{LINK} ){{0,5}}?)\"?{LINK}"
    rf"(?:\.?|\"? ?(?:[Vv]ol\.? ?\d+,? )?#\d.*|{_AFTER_HEAD}(.+))"
)
_AFTER_A_NUMBER = re.compile(r"(?<!\w)\d[\d,.⁻⁰¹²³⁴-⁹]* (?:\x01 )?$")
_FRACTION = re.compile(r"[./⁻]")
_RANKED = re.compile(rf"{LINK} ([^{LINK}]+)")
_PLAIN = re.compile(r"(.+?)(?: (?:[-–—]|as) (.+)| #\d.*)?")
_PAIR = re.compile(r" (?:and|&) ")


class Thing(NamedTuple):
    key: str
    confidence: float
    part: Part
    phrase: str
    note: str = ""


def head(part: Part, phrase: str, page: Page) -> Thing | None:
    if not part.links:
        return _plain(part, phrase, page)
    if _ALONE.fullmatch(part.shape):
        key = page.linked(*part.links[0])
        return Thing(key, LINKED, part, phrase) if key else None
    return _among_words(part, phrase, page) or _after_a_rank(part, phrase, page)


def two_people(part: Part) -> list[str]:
    """The names in a plain "Ann Lee and Sam Orr", but not in "Harland and Wolff"."""
    pair = [] if part.links else _PAIR.split(part.text)
    full = [name for name in pair if " " in name] if len(pair) == 2 else []
    return full if any(names.name_gender(name) is not None for name in full) else []


@lru_cache(maxsize=50_000)
def is_role(text: str) -> bool:
    """Whether it says what someone is: "Chairman", "Duke of York"."""
    noun = text.partition(" of ")[0].rpartition(" ")[2]
    if names.is_office(text) or noun == "CEO":
        return True
    is_common = " " not in text or noun.islower()
    return is_common and is_for_people(noun.lower()) and not names.name_gender(text)


def is_for_people(noun: str) -> bool:
    return noun in _CREDITS or names.noun_gender(noun) is not None


def _among_words(part: Part, phrase: str, page: Page) -> Thing | None:
    """Captain [[Ann Lee]]; [[Ann Lee]] as Emma; but not "Son of [[Ann Lee]]" or "12 [[km]]"."""
    found = _AMONG_WORDS.fullmatch(part.shape)
    before = found[1].lower().split() if found else []
    if not found or any(word in _DISPLACING or word.endswith(("'s", ":")) for word in before):
        return None
    place = found[1].count(LINK)
    if place and names.is_acronym(part.links[place][0]):  # [[Ann Lee]] [[OBE]]
        place -= 1
    text, link = part.links[place]
    if (
        part.title
        and text not in part.title
        and not place
        and found[1].count(" ") <= part.title.count(" ") + 1
    ):
        return None  # ''Rosa canina'' [[Linnaeus]]
    is_unit = _AFTER_A_NUMBER.search(found[1]) and (len(text) < 5 or _FRACTION.search(found[1]))
    key, rest = page.linked(text, link), part.text.partition(text)[2].strip(" \"'.:-–—")
    return Thing(key, AMONG_WORDS, part, phrase, rest) if key and not is_unit else None


def _after_a_rank(part: Part, phrase: str, page: Page) -> Thing | None:
    """[[Cornet]] Francis Geary"""
    found = _RANKED.fullmatch(part.shape)
    is_named = found and is_role(part.links[0][0]) and names.may_be_personal(found[1])
    key = page.named(found[1]) if found and is_named else None
    return Thing(key, AMONG_WORDS, part, phrase) if key else None


def _plain(part: Part, phrase: str, page: Page) -> Thing | None:
    found = _PLAIN.fullmatch(part.text)
    noun = phrase.rpartition(" ")[2]
    if not found or noun in TEXTS or found[1].lower() in NOTHING or BARRIER in part.text:
        return None
    if part.title[:1].isupper() and noun not in COMMON_NOUNS:
        key: str | None = page.work(part.title)
    else:
        key = None if two_people(part) else _plain_key(found[1].strip('"'), noun, page)
    return Thing(key, PLAIN, part, phrase, found[2] or "") if key else None


def _plain_key(text: str, noun: str, page: Page) -> str | None:
    if len(text) < 3 and text not in ("US", "UK"):
        return None
    if noun == "language" and names.is_demonym(text):
        return entity_key(NAMES, f"{text} language")
    if text.isalpha() and text.istitle() and is_for_people(noun):
        return page.bearer(text)  # A bare "Davis" names nobody to a stranger.
    return (page.concept(text) if noun in COMMON_NOUNS else None) or page.named(text)
