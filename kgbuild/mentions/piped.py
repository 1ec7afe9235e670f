"""What a link means where its text is not its target's name.

Editors link the page that tells most, which need not be the page of the thing that they name.
"""

import re
from functools import lru_cache

from kgbuild.classes import title_class, top_class
from kgbuild.document import CONCEPTS, NAMES, entity_key, key_title
from kgbuild.language import wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.mentions import names

_SEASON = re.compile(r"\d{4}(?:[–-]\d\d+)? (?:(.+) season|(.+ (?:foot|basket|base)ball) team)")
_PART = re.compile(r".+? (?:at the|view of|views on) (.+)|(.+) (?:listings in .+|discography)")
_EDITION = re.compile(r"^(?:\d{4}(?:[–-]\d\d+)?|\d+(?:st|nd|rd|th)) ")
_HEAD_ENDS = re.compile(r" (?:of|for|in|to|at|on|from) |, ")

_STAND_FOR = {"Place": ("Organisation", "Event", "Vehicle", "Work"), "Organisation": ("Place",)}
"""Texts say England for its team, Verdun for the battle, and Texas for the ship."""


def meant_by(anchor: str, target: str) -> str | None:
    """The key of what the anchor names, which is mostly the target; None if it names nothing.

    >>> meant_by("Iowa", "w:2009 Iowa Hawkeyes football team"), meant_by("poet", "w:Poetry")
    ('w:Iowa Hawkeyes football', 'concept:poet')
    """
    space, title = target.partition(":")[0], key_title(target)
    if whole := _whole(anchor, title):
        return entity_key(space, whole)
    if anchor.islower() and _lists_a_kind(anchor, title):
        return entity_key(CONCEPTS, anchor)
    if f" {anchor} " in f" {title} ":
        return target
    if _is_clause(anchor, title):
        return None
    if _is_calling(anchor) and not _may_be_people(title):
        lower = anchor.islower() or " " not in anchor
        return entity_key(CONCEPTS, _singular(anchor.lower())) if lower else None
    if not anchor[0].islower() and _is_another_thing(anchor, title):
        return entity_key(NAMES, anchor)
    return target


def _whole(anchor: str, title: str) -> str:
    """A team behind its season; the games behind [[Sailing at the Olympics|Olympics]]."""
    if season := _SEASON.fullmatch(title):
        undated = anchor[0].isupper() and not re.search(r"\d|season", anchor)
        return (season[1] or season[2]) if undated else ""
    part = _PART.fullmatch(title) if anchor in title else None
    whole = (part[1] or part[2]) if part else ""
    return whole if set(anchor.split()) <= set(whole.split()) else ""


def _lists_a_kind(anchor: str, title: str) -> bool:
    """[[Communes of France|commune]]."""
    kinds, *place = re.split(" of | in ", title.lower(), maxsplit=1)
    return bool(place) and kinds != anchor == wordnet.lemma(kinds, "n")


def _is_clause(anchor: str, title: str) -> bool:
    """[[Tyndale Bible|translated the Bible]]."""
    first, *rest = anchor.split(" ")
    if not rest or not first.islower() or first[:4] in title.lower():
        return False
    inflected = wordnet.lemma(first, "v") != first and not first.endswith("s")
    before_object = rest[0] in FUNCTION_WORDS - {"of", "and"} or rest[0][:1].isupper()
    return before_object and (inflected or (wordnet.can_be(first, "v") and rest[0] == "the"))


def _singular(words: str) -> str:
    head = _head(words)
    return words.replace(head, wordnet.lemma(head, "n"), 1)


def _head(name: str) -> str:
    return _HEAD_ENDS.split(names.short_forms(name)[0], 1)[0].rpartition(" ")[2]


@lru_cache(maxsize=1 << 16)
def _is_calling(anchor: str) -> bool:
    head = _head(anchor)
    noun = wordnet.lemma(head.lower().rpartition("-")[2], "n")
    if head.isupper() or names.noun_gender(noun) is None:
        return False
    if head.islower():
        return not wordnet.can_be(head, "a") or head.endswith("ist")
    return names.is_office(anchor) or (head == anchor and head.endswith(("er", "or", "ist")))


def _may_be_people(title: str) -> bool:
    """A person, a calling or an office; or a name of which nothing is known."""
    head = _head(title)
    noun = wordnet.lemma(head.lower(), "n")
    if names.name_gender(title) is not None:
        return True
    if not wordnet.is_word(noun):
        return not noun.endswith(("ism", "ing", "ics", "y"))
    return wordnet.is_kind_of(noun, "person.n.01", 3) or names.noun_gender(noun) is not None


def _is_another_thing(anchor: str, title: str) -> bool:
    """[[Superior court|Los Angeles Superior Court]]; [[Exposition Park|Exposition Park Museum]]."""
    bare = names.short_forms(title)[0]
    if " " not in anchor or anchor.lower().removesuffix("s") in bare.lower():
        return False
    is_kind = _head(bare).islower() and anchor.rpartition(" ")[2].istitle()
    if is_kind and (
        anchor.lower().startswith(bare.lower()) or anchor.lower().endswith(bare.lower())
    ):
        return True
    if bare == title and _EDITION.sub("", anchor) == bare.removeprefix(
        "The "
    ):  # the 2007 Asian Indoor Games
        return True
    said, linked = title_class(anchor), title_class(title)
    if said == "Award" and linked != "Award":
        return linked == "Organisation" or (anchor.startswith(f"{bare} ") and bare.isupper())
    if bare in anchor and _is_named_after(said, linked):
        return True
    if not said or not linked or _head(anchor) in bare or names.is_office(anchor):
        return False
    said, linked = top_class(said), top_class(linked)
    return said != linked and said != "Person" != linked and linked not in _STAND_FOR.get(said, ())


def _is_named_after(said: str | None, linked: str | None) -> bool:
    """[[Fimreite|Battle of Fimreite]]; [[Ann Lee|Ann Lee Tennis Academy]]."""
    if said in ("Conflict", "School"):
        return not linked or top_class(linked) in ("Place", "Person")
    return said == "Organisation" and linked == "Person"
