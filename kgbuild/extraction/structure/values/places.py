"""Addresses among a line's parts."""

import re
from collections.abc import Iterator, Sequence

from kgbuild.document import key_title
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.values.heads import AMONG_WORDS, LINKED, Thing, head
from kgbuild.extraction.structure.values.parts import LINK, Part
from kgbuild.mentions import names

_WITHIN = re.compile(rf"(?:(?:[Ii]n|[Aa]t) (?:the )?)?{LINK}(?: (?:in|at|on) (?:the )?{LINK})*")
_NEAR = re.compile(rf"(?:.* )?(?:[Nn]ear|[Oo]ff|[Oo]utside) (?:the )?{LINK}")
_NEAR_PHRASES = {"birth place": "born near", "death place": "died near"}


def address(parts: Sequence[Part], phrase: str, page: Page) -> Iterator[Thing]:
    """Whoever is born in "Durham, North Carolina" is born in both."""
    for number, part in enumerate(parts):
        if _WITHIN.fullmatch(part.shape):
            keys = (page.linked(*link) for link in part.links)
            yield from (Thing(key, LINKED, part, phrase) for key in keys if key)
        elif _NEAR.fullmatch(part.shape):
            if key := page.linked(*part.links[-1]):
                yield Thing(key, AMONG_WORDS, part, _NEAR_PHRASES.get(phrase, "near"))
        elif thing := head(_with_region(part, parts[number + 1 : number + 2]), phrase, page):
            yield thing
        elif part.links and part.is_wordy:
            return


def lies_in(first: Thing, second: Thing) -> bool:
    """Whether "A, B" is an address and no list: "Harland and Wolff, Belfast"."""
    inner, outer = _size(first.key), _size(second.key)
    return outer > inner


def is_place(key: str) -> bool:
    return _size(key) > 0


def _size(key: str) -> int:
    title = key_title(key)
    if names.is_country(title):
        return 3
    if names.is_region(title):
        return 2
    return names.is_place(title) or names.is_region(title.rpartition(", ")[2])


def _with_region(part: Part, following: Sequence[Part]) -> Part:
    """A plain "Portland" before "Maine" is "Portland, Maine"."""
    for region in (own.text for own in following if own.after_comma and not part.links):
        is_state = names.is_region(region) and not names.is_country(region)
        if is_state and not names.is_region(part.text):
            return part._replace(text=f"{part.text}, {region}")
    return part
