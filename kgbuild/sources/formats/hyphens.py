"""Words that a typesetter broke across lines."""

import re

from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list

_BROKEN_WORD = re.compile(r"\b(-?[^\W\d]+)([-\u2010\xad])\n([^\W\d]+-?)([^\w\s]* )?")
_PREFIXES = word_list("sources.hyphenated_prefixes")
_SOLID = word_list("sources.solid_starts")


def mended(text: str) -> str:
    """Join the parts, with the hyphen only if the word would have it in mid-line too.

    The line then breaks after the word, since the lengths of lines tell where paragraphs end.

    >>> mended("a manu-\\nfacturer of cost-\\ncutting tools").splitlines()
    ['a manufacturer ', 'of cost-cutting ', 'tools']
    """
    spellings = set(re.findall(r"\w+(?:-\w+)?", text.lower().replace("\u2010", "-")))

    def joined(broken: re.Match[str]) -> str:
        first, hyphen, second, gap = broken.groups()
        is_kept = hyphen != "\xad" and _is_compound(first, second, spellings)
        return first + "-" * is_kept + second + (f"{gap}\n" if gap else "")

    return _BROKEN_WORD.sub(joined, text)


def _is_compound(first: str, second: str, spellings: set[str]) -> bool:
    """By the text's own spelling elsewhere, or else by the dictionary's."""
    in_chain = "-" in first + second  # year-to-date
    first, second = first.strip("-"), second.strip("-")
    start, solid = first.lower(), (first + second).lower()
    if f"{first}-{second}".lower() in spellings:
        return True
    if solid in spellings or wordnet.is_word(solid) or start in _SOLID:
        return False
    if in_chain or not second.islower():
        return True
    if start in _PREFIXES:
        return wordnet.is_word(second)
    if first[0].isupper():  # Acme-owned, but Wakefield
        is_verb_form = wordnet.lemma(second, "v") != second
        return is_verb_form and (second.endswith("ed") or wordnet.can_be(second, "a"))
    return min(len(first), len(second)) > 2 and wordnet.is_word(start) and wordnet.is_word(second)
