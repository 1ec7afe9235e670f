"""Where a name without markup ends: the small words and marks that join its parts."""

import re
from functools import lru_cache
from typing import NamedTuple

from kgbuild.classes import title_class, top_class
from kgbuild.classes.titles import title_cue
from kgbuild.language import given_names, places, wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS, TITLES, word_list
from kgbuild.mentions import names
from kgbuild.mentions.endings import with_ending
from kgbuild.mentions.names import CALENDAR, RUN


def _any(name: str) -> str:
    return f"(?:{'|'.join(sorted(word_list(f'mentions.{name}')))})"


_JOINT = re.compile(
    rf"(?: (?:(?:{_any('within_names')}|the|an?) ){{1,2}}|['’]s? |: |, (?=\w+ and ))(?=[A-ZÀ-Þ])"
)
_TITLE_CUE = re.compile(rf"\b{_any('before_titles')} $")
_REGNAL = re.compile(r"[a-z] [IVX]+$")
_DATED = re.compile(r" \((?:1[5-9]|20)\d\d\)")

_TAKE_OF, _TAKE_FOR = word_list("mentions.take_of"), word_list("mentions.take_for")
_TAKE_ON, _NAMED_AFTER = word_list("mentions.take_on"), word_list("mentions.named_after")
_FOREIGN_LINKS = word_list("mentions.foreign_links")
_POSTS = word_list("mentions.posts") | word_list("mentions.boards") | {"head"}
_MOST_RUNS = 6


class Joint(NamedTuple):
    """Two runs of capitalised words that may be one name."""

    name: str
    """All of it so far."""
    left: str
    small: str
    """The words or the mark between them."""
    right: str


def name_end(text: str, start: int, end: int, limit: int, plain: bool) -> int:
    """The end of the name whose first run is `start:end`. In `plain` text titles are unmarked.

    >>> text = "the Washington House of Representatives for Spokane"
    >>> text[4 : name_end(text, 4, 20, len(text), plain=True)]
    'Washington House of Representatives'
    """
    joints: list[tuple[Joint, int]] = []
    left, position = text[start:end], end
    while len(joints) < _MOST_RUNS and (small := _JOINT.match(text, position, limit)):
        if not (right := RUN.match(text, small.end(), limit)):
            break
        joints.append((Joint(text[start:position], left, small[0].strip(), right[0]), right.end()))
        left, position = right[0], right.end()
    if joints:
        titled = plain and _is_title(text, start, end, position)
        definite = text.endswith(("the ", "The "), 0, start)
        for joint, position in joints:
            if not (_joins(joint, definite) or (titled and _goes_on_as_title(joint))):
                break
            end = position
    return with_ending(text, start, end, limit, plain)


def awaits_complement(name: str, following: str) -> bool:
    """Whether the name runs on into a link that comes next: Federal Republic of [[Ethiopia]]."""
    small = following.strip()
    return small in ("of", "of the", "for") and (
        _head(name) in _TAKE_FOR or _joins(Joint(name, name, small, "Xy"), False)
    )


def is_whole_at_start(name: str) -> bool:
    """Whether its first word would have a capital elsewhere too, as in Archives of Virology."""
    first, last = name.partition(" ")[0], _head(name)
    field = (
        is_generic(last)
        and not names.is_demonym(last)
        and not title_class(name.partition(" of ")[2].removeprefix("the "))
    )
    return first in _TAKE_OF or first in _TAKE_FOR or (field and " the " not in name)


@lru_cache(maxsize=1 << 16)
def is_generic(name: str) -> bool:
    """Whether it is all ordinary words, as Central Bank is and Green Bay Packers is not."""
    words = name.split()
    ordinary = all(word.istitle() and names.is_common_word(word) for word in words)
    return ordinary and not any(
        names.is_place(" ".join(words[:end])) for end in range(1, len(words) + 1)
    )


def head_class(run: str) -> str | None:
    """The class that a name's last word shows: Competition for World Cup."""
    cue = title_cue(f"Xy {_head(run)}")
    return cue.name if cue and cue.origin == "shape" else None


def _head(run: str) -> str:
    return run.rpartition(" ")[2]


def _joins(joint: Joint, definite: bool) -> bool:
    name, left, small, right = joint
    head = _head(left)
    if right.partition(" ")[0] in CALENDAR:
        return False
    if small in ("of", "of the"):
        return _takes_of(joint)
    if small in ("for", "for the"):
        return head in _TAKE_FOR and (
            is_generic(right) or (small == "for" and not title_class(right))
        )
    if small in ("on", "on the", "against", "against the"):
        return head in _TAKE_ON and not names.is_place(right) and _head(right) not in CALENDAR
    if small in ("and", ","):
        return _is_pair_of_fields(joint) or _is_pair_before_head(joint, definite)
    if small[0] in "'’":
        return _is_named_after(joint)
    if small == "at":  # University of Texas at Austin
        return "University of " in name and title_class(right) in (None, "Settlement", "Place")
    if small == "the":  # Pliny the Elder
        epithet = " " not in right and wordnet.can_be(right.lower(), "a")
        return epithet and not names.is_demonym(right) and given_names.gender(name) is not None
    return small in _FOREIGN_LINKS  # Møre og Romsdal


def _takes_of(joint: Joint) -> bool:
    """Bank of England; Moore College of Art; but not Kotayk Province of Armenia."""
    name, left, small, right = joint
    head = _head(left)
    if names.is_place(f"{name} {small} {right}"):
        return True
    if _REGNAL.search(name):  # Philip V of Spain
        return small == "of" and names.is_place(right)
    if head in _TAKE_OF:
        return small == "of" or is_generic(left) or not head_class(right)
    if not names.is_common_word(head) or names.is_place(left) or names.is_demonym(left):
        return False
    if head.lower() in _POSTS:
        return False
    if names.name_gender(left) is not None or names.noun_gender(head.lower()) is not None:
        return False  # an office is a phrase about what it leads
    if is_generic(left):  # but not the Red Wings of the NHL
        return small == "of" or (left == name and not (" " in left and head.endswith("s")))
    return is_generic(right) and not title_class(right) and (small == "of" or " " not in right)


def _is_field(run: str) -> bool:
    head = _head(run)
    body = head in _TAKE_OF or head in _TAKE_FOR or names.noun_gender(head.lower()) is not None
    return is_generic(run) and not body and not names.is_demonym(run)


def _is_pair_of_fields(joint: Joint) -> bool:
    """Academy of Sciences and Arts."""
    return joint.name != joint.left and _is_field(joint.left) and _is_field(joint.right)


def _is_pair_before_head(joint: Joint, definite: bool) -> bool:
    """The Fish and Wildlife Service; the Lewis and Clark Expedition."""
    name, left, small, right = joint
    if small != "and" or name != left or _head(left).isupper() or _head(left) in _TAKE_OF:
        return False
    if not definite:  # U.S. Customs and Border Protection
        national = left.startswith(("U.S. ", "US ", "UK ")) and not head_class(left)
        return national and _is_field(_head(left)) and _is_field(right) and " " in right
    kind = head_class(right)
    body = kind and top_class(kind) not in ("Person", "Place") and not right.endswith("s")
    lone = " " not in left and not names.is_place(left)
    fields = _is_field(_head(left)) and is_generic(right)
    return bool(body) and " " in right and not head_class(left) and (lone or fields)


def _is_named_after(joint: Joint) -> bool:
    """St. Joseph's Cemetery; the People's Party; but not Durham's Lincoln Hospital."""
    _, left, _, right = joint
    if left.startswith(("St ", "St. ", "Saint ")):
        return right in _NAMED_AFTER if names.is_place(left) else is_generic(right)
    owner = wordnet.lemma(_head(left).lower(), "n")
    if owner == "people" or names.noun_gender(owner) is not None:
        plural = owner != _head(left).lower() and not left.endswith("s")
        group = plural or owner in ("people", "king", "queen")
        if group and (owner == "people" or not (" " in right and " " in left)):
            return names.noun_gender(_head(right).lower()) is None
    return right in _NAMED_AFTER and not names.is_place(left) and not left.isupper()


def _is_title(text: str, start: int, end: int, longest: int) -> bool:
    """The novel A Thousand Acres; Rage Against the Machine; Touch of Zen (1971)."""
    words = text[start:end].split()
    return bool(
        (start and words[0] in ("The", "A", "An"))
        or words[-1].lower() in FUNCTION_WORDS - {"i", "us", "a"}
        or _TITLE_CUE.search(text, max(0, start - 16), start)
        or (_DATED.match(text, longest) and not names.name_gender(text[start:end]))
    )


def _goes_on_as_title(joint: Joint) -> bool:
    """Not so "the film Jaws for Universal Pictures", or "the album Bad in Japan"."""
    _, left, small, right = joint
    if right.partition(" ")[0] in CALENDAR or small == ",":
        return False
    if small in ("'s", "’s"):  # but not A. S. Byatt's Possession
        return " " not in left.removeprefix("The ") or is_generic(left.removeprefix("The "))
    if small in ("of", "of the", ":", "the", "a", "an"):
        return True
    bare = right.removeprefix("My ").removeprefix("Your ")
    ordinary = (
        is_generic(bare)
        and not (title_class(bare) or head_class(bare))
        and not names.is_demonym(bare)
    )
    return ordinary and small not in ("on", "with") and is_generic(_head(left))


@lru_cache(maxsize=1 << 16)
def label_before_person(run: str) -> int | None:
    """Where a calling or a nationality starts that stands before a full name, and is no title.

    >>> label_before_person("Cinematographer Sven Nykvist"), label_before_person("Dr. Ann Lee")
    (0, None)
    """
    words = run.split()
    if len(words) < 3 or not names.split_titles(run)[1].count(" ") > 1 or head_class(run):
        return None
    for place, word in enumerate(words[:-2]):
        noun = wordnet.lemma(word.rpartition("-")[2].lower(), "n")
        calling = names.noun_gender(noun) is not None and not wordnet.named(word)
        if word.lower() in TITLES or given_names.gender(word) is not None:
            continue
        rest = names.split_titles(" ".join(words[place + 1 :]))[1]
        plain = any(map(names.is_common_word, rest.split()))
        foreign = calling and not place and not plain
        if (calling or places.country_of(word)) and names.may_be_personal(rest):
            surnamed = not names.is_common_word(_head(rest)) or wordnet.named(_head(rest))
            if foreign or (surnamed and names.name_gender(rest) is not None):
                return len(" ".join([*words[:place], ""]))
    return None
