"""The marks of footnotes, which would otherwise join the names before them."""

import re

from kgbuild.language.word_lists import word_list
from kgbuild.sources.prose import BOLD, ITALIC, LINK_END

_EDITORIAL = "|".join(sorted(word_list("sources.editorial_marks")))
_BRACKETED = re.compile(
    r" ?\[(?:\^?\d{1,3}(?:[,–-] ?\d{1,3}){0,20}|(?:note|nb|n) ?\d{1,3}"
    rf"|(?:[a-z]{{1,15}} ){{0,3}}(?:{_EDITORIAL}|[a-z]{{1,15}}\?))\]"
    r"|(?<=\S)\[[a-r]\](?!\w)"  # "idea[s]" mends a quotation
)
_RAISED = re.compile(
    # Not after a unit, a variable or a base, as in km², x² and 10⁶.
    rf"(?:(?<=[^\W\d]{{3}})|(?<=[A-Z]{{2}})|(?<=\d{{4}})|(?<=[.,;:!?\"')%{LINK_END}{BOLD}{ITALIC}]))"
    r"(?<!mile)(?<!metre)(?<!meter)(?<!inch)"
    r"(?:[⁰¹²³⁴-⁹†‡][,˒⁻–]?){0,20}[⁰¹²³⁴-⁹†‡]"
)
_MAY_HOLD_ONE = re.compile(r"[\[⁰¹²³⁴-⁹†‡]")
_SUPERSCRIPTS = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻", " ")


def without_footnote_marks(text: str) -> str:
    """
    >>> without_footnote_marks("Rome², York[2][3] and Hull.[citation needed] It has 9 km².")
    'Rome, York and Hull. It has 9 km².'
    """
    return _RAISED.sub("", _BRACKETED.sub("", text)) if _MAY_HOLD_ONE.search(text) else text


def raised(text: str) -> str:
    """What superscript type stands for in plain text. A number may be a mark or a power.

    >>> [raised(text) for text in ("2", "1, 3", "th", "a", "*", "TM")]
    ['²', '¹,³', 'th', '', '', '']
    """
    if re.fullmatch(r"[-−]?\d[\d, –-]*", bare := text.strip()):
        return bare.translate(_SUPERSCRIPTS)
    return "" if len(bare) <= 3 and bare.lower() not in ("st", "nd", "rd", "th") else text
