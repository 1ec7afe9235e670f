"""What follows the last capital of a name and belongs to it: a number, a legal form, an epithet."""

import re

from kgbuild.language import given_names, wordnet
from kgbuild.language.dates import MONTH_NUMBERS
from kgbuild.language.word_lists import AUXILIARIES, FUNCTION_WORDS, word_list
from kgbuild.mentions import names
from kgbuild.mentions.names import CALENDAR, RUN

_NUMBER = re.compile(
    r" (?:\d{1,2}(?:\.\d{1,2}){1,2}|(?!1[5-9]\d\d|20\d\d)\d{1,4}[A-Z]?)"
    r"(?![\w%/–-]|[.,:]\d)(?= ([a-zA-Z]+)|)"
)
_ENDING = re.compile(
    rf"(?:, (?:{names.LEGAL_FORMS})| plc| S\.p\.A\.?)\b(?:\.(?=,? [a-z(]))?"
    r"|,(?= [JS]r\b) ..\.?| \d\ders\b"
    r"|(?<=Washington), (?:D\.C\.|DC\b)"
    r"|(?: (?:wo)?men['’]s)? national(?: [\w-]+){1,3}? team\b"
)
_CAMPUS = re.compile(rf"(–|(?<=of California), )({names.NAME})")
_SURNAME = re.compile(rf"{names.NICKNAME.pattern}(?: [a-z]+)? {names.NAME}")
_FOREIGN = re.compile(r"(?: (?:[dl]['’])?[a-zß-ÿā-ž]+(?![\w'’-]))+")
_LATIN = re.compile(r"\w{3,}(?:us|a|um|i|is|ae|oides|ens|ans|or|ale|ense)")
_PARTS = word_list("mentions.numbered")
_COUNTED = word_list("mentions.counted")
_SECTIONS = word_list("mentions.sections")


def with_ending(text: str, start: int, end: int, limit: int, plain: bool) -> int:
    """Gemini 6A; Tarn Mills plc; Geranium reuteri."""
    name = text[start:end]
    if number := _NUMBER.match(text, end, limit):
        word = number[1] if name.rpartition(" ")[2] not in _SECTIONS else None
        counts = word and (_is_counted(word) or (" " in name and names.name_gender(name)))
        return end if counts or not _may_be_numbered(name) else number.end()
    if (surname := _SURNAME.match(text, end, limit)) and _is_forename(name):
        end = surname.end()
    elif "University" in name and (campus := _CAMPUS.match(text, end, limit)):
        return campus.end() if campus[1] == "–" or names.is_place(campus[2]) else end
    if ending := _ENDING.match(text, end, limit):
        return ending.end()
    return _with_foreign_words(text, name, end, limit) if plain else end


def _is_forename(name: str) -> bool:
    """The start of Robert J. "Bobby" Hart; not the end of a whole name, or of a sentence."""
    first, _, rest = names.split_titles(name)[1].partition(" ")
    middle = not rest or rest.endswith(".") or given_names.gender(rest) is not None
    return middle and given_names.gender(first) is not None


def _may_be_numbered(name: str) -> bool:
    head = name.rpartition(" ")[2]
    if (
        head in CALENDAR
        or head in MONTH_NUMBERS
        or name in _PARTS
        or head[-1] == "."
        or names.is_demonym(name)
    ):
        return False
    if " " not in name and wordnet.can_be(name.lower(), "r"):  # Only 157 were elected.
        return False
    return name.isupper() or not names.is_place(name)


def _is_counted(word: str) -> bool:
    if word in _COUNTED or word in MONTH_NUMBERS:
        return True
    return word not in AUXILIARIES and wordnet.lemma(word, "n") != word


def _with_foreign_words(text: str, name: str, end: int, limit: int) -> int:
    """Other languages capitalise less: École nationale supérieure des Beaux-Arts."""
    found = _FOREIGN.match(text, end, min(limit, end + 80))
    foreign = []
    for word in found[0].split() if found else ():
        if word not in names.PARTICLES and (word in FUNCTION_WORDS or wordnet.is_word(word)):
            break
        foreign.append(word)
    if not foreign:
        return end
    after = end + len(" ".join(foreign)) + 1
    if foreign[-1] in names.PARTICLES:
        rest = RUN.match(text, after + 1, limit)
        return rest.end() if rest else end
    is_species = name.istitle() and " " not in name and _LATIN.fullmatch(foreign[0])
    is_foreign = not text[end:after].isascii() or not names.PARTICLES.isdisjoint(foreign)
    return after if is_species or is_foreign else end
