"""Job titles, whose capitals make no name: Chief Financial Officer, Vice President of Sales."""

import re

from kgbuild.language.word_lists import TITLES, word_list


def _any(name: str) -> str:
    return f"(?:{'|'.join(sorted(word_list(name), reverse=True))})"


_DEPARTMENT = _any("mentions.departments")
OF_DEPARTMENT = rf"(?: of| for|,) {_DEPARTMENT}(?: (?:and |& )?{_DEPARTMENT}){{0,3}}\b"
_TITLE = re.compile(
    rf"\b(?:{_any('mentions.ranks')}(?: [a-z]+){{0,2}}? |(?=\w+{OF_DEPARTMENT}))"
    rf"(?:{_any('mentions.posts')}|head)(?: {_any('mentions.posts')})*\b(?:{OF_DEPARTMENT})?",
    re.IGNORECASE,
)


def capitalised_titles(text: str) -> list[tuple[int, int]]:
    """Their spans; but "Vice President Ann Lee" is one name with a form of address.

    >>> capitalised_titles("Acme Chief Financial Officer Ann Lee left.")
    [(5, 28)]
    """
    return [
        found.span()
        for found in _TITLE.finditer(text)
        if found[0][0].isupper()
        and all(not word.islower() or word in ("of", "for", "and") for word in found[0].split())
        and not TITLES.issuperset(found[0].lower().split())
    ]
