"""What the headings above a list or a table say that its items are to the page's subject."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.values.heads import is_for_people
from kgbuild.extraction.structure.values.parts import without_notes
from kgbuild.language import wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS, word_list
from kgbuild.mentions import names

_FAMILIES = labels.word_table("headings.families")
_COLLECTIVES = labels.word_table("headings.collectives")
_IDLE = word_list("headings.idle")
_SUBDIVIDING = word_list("headings.subdividing")
_ELSEWHERE = word_list("headings.elsewhere")
_UNRELATED = word_list("headings.unrelated")
_LEADING_IN = word_list("headings.leading_in")
_REPHRASED = labels.word_table("headings.rephrased")
_THINGS = word_list("headings.things")
_LONGEST_HEADING = 120
_DASH = re.compile(r"(?<=towns) [–—-] ")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_GROUPED_FREELY = ("records", "films", "writings", "works", "people", "awards", "births", "deaths")
"""Lists of these may stand under any subheading: "Alumni", then "Politics"."""


class Section(NamedTuple):
    family: str
    """One of those in headings.txt, or "things"."""
    phrase: str
    """For one item: "studio album"."""
    context: str
    """The heading that gave the phrase, and those below it."""
    is_grouped: bool = False
    """A subheading that is not understood stands between: "Discography", then "With Wings"."""


@lru_cache(maxsize=20_000)
def section(headings: tuple[str, ...]) -> Section | None:
    """The innermost heading that names a kind of thing decides.

    >>> section(("Band members", "Former"))[:3]
    ('members', 'band member', 'Band members: Former')
    >>> section(("Film adaptation", "Cast")), section(("Trivia",))
    (None, None)
    """
    headings = tuple(heading[:_LONGEST_HEADING] for heading in headings)
    words = [_words(heading) for heading in headings]
    if any(not _ELSEWHERE.isdisjoint(own) for own in words):
        return None
    named = list(map(_named_by, words, headings))
    is_grouped = False
    for level, found in reversed(list(enumerate(named))):
        outer = next(filter(None, named[:level]), None)
        if found and outer and (outer[0], found[0]) == ("members", "credits"):
            found = "members", found[1].replace("musician", "member")  # Touring musicians
        if not found or (outer and _only_groups(found[0], outer[0])):
            is_grouped = is_grouped or not _only_divides(words[level])
        elif (is_grouped and found[0] not in _GROUPED_FREELY) or any(
            map(_names_something, headings[:level])
        ):
            return None
        else:
            is_grouped = is_grouped or any("with" in own or "as" in own for own in words[:level])
            return Section(*found, ": ".join(headings[level:]), is_grouped)
    return None


def _only_divides(words: Sequence[str]) -> bool:
    """Former; Side one; or a sentence that leads in: "They include the following"."""
    leads_in = len(words) > 3 and not _LEADING_IN.isdisjoint(words)
    return leads_in or _SUBDIVIDING.issuperset(word for word in words if word[1:])


def _only_groups(family: str, outer: str) -> bool:
    """ "Musicians" under "Notable alumni" heads alumni."""
    is_closed = outer in ("people", "awards", "cast", "credits", "members")
    return family != outer and (is_closed or (family == "things" and outer != "things"))


def _words(heading: str) -> list[str]:
    """Of "Twin towns – sister cities", the second half serves."""
    last = _DASH.split(without_notes(heading).lower())[-1]
    return _WORD.findall(_REPHRASED.get(last, last))


def _named_by(words: Sequence[str], heading: str) -> tuple[str, str] | None:
    """The family and the phrase of a heading that is a plural noun with a modifier or two."""
    if "and" in words[1:-1]:
        cut = words.index("and")
        return _joined(_named_by(words[:cut], ""), _named_by(words[cut + 1 :], ""))
    kept = [word for word in words if word not in _IDLE]
    if not 0 < len(kept) <= 3 or not FUNCTION_WORDS.isdisjoint(set(kept) - {"first"}):
        return None
    *modifiers, noun = kept
    family = _FAMILIES.get(noun) or ("things" if _is_thing(noun) else None)
    if family == "things" and len(kept) < len(words) and is_for_people(labels.singular(noun)):
        family = "people"  # Notable astronomers
    if (
        not family
        or _names_something(heading)
        or (noun.startswith("listing") and modifiers != ["track"])
    ):
        return None
    if not modifiers and noun in ("people", "residents", "citizens", "players", "students"):
        modifiers = ["notable"] if "notable" in words or noun != "players" else []
    if noun == "roster" and modifiers and _is_thing(f"{modifiers[-1]}s"):
        return family, " ".join(modifiers)  # Artist roster
    one = "member" if noun.startswith("line") else _COLLECTIVES.get(noun) or labels.singular(noun)
    return family, " ".join([*modifiers, one])


def _joined(
    first: tuple[str, str] | None, second: tuple[str, str] | None
) -> tuple[str, str] | None:
    """Awards and honours; Alumni and faculty; Credits and personnel; Studio and live albums"""
    if not second or second[0] == "things":
        return None
    if first and first[0] == second[0]:
        return first[0], {"people": "notable person", "records": "discography"}.get(*first)
    is_plain = second[0] in ("tracks", "credits") or (not first and second[0] == "records")
    return (second[0], second[1].rpartition(" ")[2]) if is_plain else None


def _is_thing(noun: str) -> bool:
    if noun in _COLLECTIVES or noun in ("species", "subspecies", "genera", "tours", "characters"):
        return True
    one = labels.singular(noun)
    is_plural = one != noun and noun not in _UNRELATED
    return is_plural and any(wordnet.is_kind_of(one, kind) for kind in _THINGS)


def _names_something(heading: str) -> bool:
    """Whether it has a year or a proper name, and so may be about another thing."""
    words = without_notes(heading).split()
    if names.is_place(" ".join(words)):
        return True
    if any(character.isdigit() for word in words for character in word):
        return True
    lower = (
        word.lower().strip(",:&/")
        for word in words
        if word[0].isupper() and not names.is_demonym(word)
    )
    return not all(
        word in FUNCTION_WORDS or word in _FAMILIES or labels.is_english(word) for word in lower
    )
