"""What a title alone shows of its entity's class."""

import re
from functools import lru_cache
from typing import NamedTuple

from kgbuild.classes.hierarchy import data_lines, top_class
from kgbuild.classes.nouns import phrase_class, synset_class
from kgbuild.language import wordnet
from kgbuild.language.given_names import gender
from kgbuild.language.word_lists import word_list

_MARKED = {shape: name for name, shapes in data_lines("titles.txt") for shape in shapes}
_SHAPES = {shape.rstrip("?"): name for shape, name in _MARKED.items()}

_QUALIFIED = re.compile(r"(.+?)(?: \(([^()]+)\))?")
_AFTER_HEAD = re.compile(r"(?: (?:of|for|at|in|on) |, | [–-] ).*|(?: (?:\d+\w?|[IVX]+))+$")
_WORD = r"[A-ZÀ-ÞĀ-Ž][^\W\d]*(?:[-'’][^\W\d]+)*"
_PARTICLE = "van|von|de|der|den|del|della|di|da|du|la|le|bin|ibn|y"
_FULL_NAME = re.compile(rf"({_WORD})(?: (?:{_WORD}|[A-Z]\.|{_PARTICLE})){{0,3}} {_WORD}")
_WITH_INITIALS = re.compile(rf"(?:[A-Z]\. ){{1,3}}{_WORD}(?: {_WORD})?")
_LYRIC = re.compile(
    r"\b(?:You|Your|Me|My|We|It|Don't|Can't|Won't|Ain't|Let's|Gonna|Wanna|Is|Are)\b|^I[ ']"
)
_THE = re.compile("(?<! of) the ")
_REGION = re.compile(rf"{_WORD}(?: {_WORD}){{0,2}}")
_YEAR = re.compile(r"(?:1\d|20)\d\d(?:[–-]\d\d+)? [A-Z]")
_AWARD = re.compile(r"\w (?:Award|Prize) for \w")
_WARSHIP = re.compile(rf"[A-Z]\w+ (?:[a-z]+ )?(?:{'|'.join(word_list('classes.warships'))}) [A-Z]")
_NOT_GIVEN = word_list("classes.not_given_names")
_NOBLE = re.compile(
    rf"{_WORD}(?: {_WORD})? [IVX]+ of .+|.+, (?:\d+(?:st|nd|rd|th) )?"
    r"(?:Baron|Baroness|Baronet|Earl|Duke|Duchess|Count|Countess|Viscount|Marquess|Prince|Princess"
    r"|Lord|Elector|Holy Roman Emperor|King|Queen)(?: (?!County|Island).+)?"
)


class Cue(NamedTuple):
    origin: str
    """One of qualifier, wordnet, shape, name and guess, from the surest to the least sure."""
    name: str
    """The class that it points to."""


@lru_cache(maxsize=1 << 16)
def title_cue(title: str) -> Cue | None:
    """The surest thing that a title shows.

    >>> title_cue("Paris, Texas (film)"), title_cue("Paris, Texas")
    (Cue(origin='qualifier', name='Film'), Cue(origin='shape', name='Place'))
    """
    parts = _QUALIFIED.fullmatch(title)
    if not parts or title.startswith(("List of ", "Lists of ")):
        return None
    name, qualifier = parts.groups()
    if qualifier and (found := _qualifier_class(qualifier)):
        return Cue("qualifier", found)
    if not qualifier and (found := _individual_class(name)):
        return Cue("wordnet", found)
    return _name_cue(name)


def title_class(title: str) -> str | None:
    """The class that a title suggests.

    >>> title_class("University of Leeds"), title_class("Anna Kowalski"), title_class("Nevermind")
    ('University', 'Person', None)
    """
    cue = title_cue(title)
    return cue.name if cue else None


def _name_cue(name: str) -> Cue | None:
    if _NOBLE.fullmatch(name):
        return Cue("shape", "Person")
    if " " not in name and name.endswith(("idae", "inae", "aceae", "oidea", "iformes")):
        return Cue("qualifier", "Species")
    if "Hall of Fame" in name:
        return Cue("shape", "Organisation")
    if _AWARD.search(name):
        return Cue("shape", "Award")
    if _WARSHIP.match(name):
        return Cue("shape", "Ship")
    if " v. " in name:
        return Cue("qualifier", "Event")
    if _YEAR.match(name):
        found = _SHAPES.get(_shape(name) or "", "Event")
        return Cue("shape", found) if top_class(found) == "Event" else Cue("guess", "Event")
    if " " in name and _LYRIC.search(name):
        return Cue("guess", "Work")
    if shape := _shape(name):
        if _is_personal_name(name) and shape not in _MARKED:
            return None  # Lauryn Hill, or Victoria Park
        if _is_town(name, _SHAPES[shape]):
            return Cue("shape", "Place")
        # The Breakfast Club and Star Trek: Bridge Commander only borrow their shapes.
        borrowed = name.startswith(("The ", "A ")) or ":" in name or _THE.search(name)
        return Cue("guess" if borrowed else "shape", _SHAPES[shape])
    if _is_in_region(name):
        return Cue("shape", "Place")
    if _is_team(name):
        return Cue("name", "Organisation")
    if _is_personal_name(name):
        return Cue("guess" if any(map(_is_ordinary_word, name.split()[1:])) else "name", "Person")
    if name.startswith("The ") and _is_plural(name.rpartition(" ")[2]):
        return Cue("guess", "Organisation")
    return None


def _qualifier_class(qualifier: str) -> str | None:
    """Queen (band), Joe Cole (footballer, born 1981); but not a topic, as in Winger (football)."""
    phrase = qualifier.partition(",")[0]
    head = phrase.rpartition(" ")[2]
    if head.istitle() or wordnet.lemma(head, "n") != head != "series":
        return None
    found = phrase_class(phrase)
    return None if found in ("Sport", "Religion", "MilitaryUnit") else found


def _individual_class(name: str) -> str | None:
    """France, Albert Einstein. The bare surnames that WordNet also lists prove little."""
    kinds = [synset_class(kind) for kind in wordnet.named(name)]
    if not kinds or not (found := kinds[0]) or top_class(found) == "Event":  # Verdun is a town too
        return None
    if top_class(found) == "Person":
        return "Person" if " " in name else None
    if len(set(kinds)) == 1 or found in ("Country", "Settlement", "District"):
        return found
    return "Place" if all(kind and top_class(kind) == "Place" for kind in kinds) else None


def _shape(name: str) -> str | None:
    parts = name.split()
    if len(parts) < 2:
        return None
    head = parts[-1] if parts[-1].islower() else _AFTER_HEAD.sub("", name).rpartition(" ")[2]
    shapes = (f"{parts[0]} {parts[1]}", f"* {head}", f"{parts[0]} *")
    return next((shape for shape in shapes if shape in _SHAPES), None)


def _is_in_region(name: str) -> bool:
    """Leeds, Alabama; Dùn, St Kilda. Not Girl, Interrupted."""
    _, comma, region = name.rpartition(", ")
    if not comma or " & " in region:
        return False
    if found := _individual_class(region) or _SHAPES.get(_shape(region) or ""):
        return top_class(found) == "Place"
    unheard_of = not any(_is_ordinary_word(word) or gender(word) for word in region.split())
    return bool(_REGION.fullmatch(region)) and unheard_of and not region.isupper()


def _is_town(name: str, seeming: str) -> bool:
    """High River, Alberta is named for a river. The river itself would be High River (Alberta)."""
    return seeming in ("River", "Lake", "Mountain", "BodyOfWater") and _is_in_region(name)


def _is_team(name: str) -> bool:
    """Denver Broncos, Chicago White Sox: a city or a state, and creatures in the plural."""
    *parts, last = name.split() or [""]
    if not (last == "Sox" or _is_plural(last)):
        return False
    homes = (_individual_class(" ".join(parts[:end])) for end in range(1, len(parts) + 1))
    living = last == "Sox" or wordnet.is_kind_of(
        wordnet.lemma(last.lower(), "n"), "organism.n.01", 3
    )
    return living and any(home in ("Settlement", "District") for home in homes)


def _is_plural(word: str) -> bool:
    return word.endswith("s") and wordnet.lemma(word.lower(), "n") != word.lower()


@lru_cache(maxsize=1 << 16)
def _is_ordinary_word(word: str) -> bool:
    """Hornets and Cinema, but not Baker or Brown, which WordNet knows as names too."""
    if len(word) < 3 or word.islower() or wordnet.named(word):
        return False
    return bool(wordnet.lemmas(word.lower(), "n")) or wordnet.can_be(word.lower(), "a")


def _is_personal_name(name: str) -> bool:
    if full := _FULL_NAME.fullmatch(name):
        return full[1] not in _NOT_GIVEN and gender(full[1].partition("-")[0]) is not None
    return bool(_WITH_INITIALS.fullmatch(name))
