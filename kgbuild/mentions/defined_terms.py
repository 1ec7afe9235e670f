"""The short names that a text defines in brackets: acronyms, and a contract's terms."""

import re

from kgbuild.mentions import names

_ACRONYM = re.compile(r" \((?:or |abbreviated (?:as )?)?[\"“]?([A-Z][A-Z.&]{1,7})[\"”]?\)")
_QUOTED = r"[\"“]([A-Z][\w -]{1,40}?)[,.]?[\"”]"
_INTRODUCTION = r"(?:(?:hereinafter|hereafter|referred to as|called|the|this),? )*"
_DESCRIPTION = r",? (?:an?|of|whose|with|located|having|incorporated|registered) [^()\"“;]{1,200}?"
_TERMS = re.compile(
    rf"\.?(?:{_DESCRIPTION})?,? \({_INTRODUCTION}{_QUOTED}(?:,? or {_INTRODUCTION}{_QUOTED})?\)"
)
_ANOTHER_PARTY = re.compile(r"\b(?:between|by|and) (?:the )?[A-Z]\w+ [A-Z]")


def acronym_after(text: str, start: int, end: int) -> tuple[str, int] | None:
    """The acronym of the name at `start:end`, and where its definition ends.

    >>> acronym_after("World Health Organization (WHO) met.", 0, 25)
    ('WHO', 31)
    """
    found = _ACRONYM.match(text, end)
    fits = found and found[1][0] in names.initials(text[start:end])[:2]
    return (found[1], found.end()) if found and fits else None


def terms_after(text: str, end: int) -> list[tuple[int, int]]:
    """The spans of the terms that are defined as the name which ends at `end`.

    >>> terms_after('Acme Ltd, a Welsh company (the "Supplier"), sells.', 8)
    [(32, 40)]
    """
    found = _TERMS.match(text, end)
    if not found or _ANOTHER_PARTY.search(text, end, found.start(1)):
        return []
    return [found.span(group) for group in (1, 2) if found[group]]
