"""Capitals that make no name: those of a sentence's first word, of an adjective, of a post."""

import re
from functools import lru_cache

from kgbuild.language import given_names, wordnet
from kgbuild.language.word_lists import (
    DETERMINERS,
    FUNCTION_WORDS,
    PRONOUNS,
    TITLES,
)
from kgbuild.mentions import names, nearby_words
from kgbuild.mentions.extents import (
    is_generic,
    is_whole_at_start,
)
from kgbuild.mentions.referents import Referents

_NATIONAL = ("an", "ish", "ese", "ch", "ic", "i", "k")
_INTRODUCED = re.compile(
    r"(?:,| is) an? (?:[\w-]+ ){0,3}(?:company|firm|band|startup|brand|subsidiary)\b"
    r"| (?:was founded|is based|is headquartered|acquired|bought|owns|hired|employs)\b"
)
"""What follows the name of an organisation, even one that is an ordinary word."""


def is_capitalised_by_chance(text: str, start: int, name: str, referents: Referents) -> bool:
    """The first word of "Yesterday Smith left", or of a quotation."""
    opens = start == 0 or (text[start - 1] in '"“(' and not text[start - 2 : start - 1].isalnum())
    if not opens:
        return False
    first, _, rest = name.partition(" ")
    if rest[:1].islower():  # "Journal of Botany", but not "Construction of Heathrow"
        opening = names.is_common_word(first) and rest.partition(" ")[0] in FUNCTION_WORDS
        return opening and (referents.from_wiki or not is_whole_at_start(name))
    if not rest and name.istitle():
        labels = text.startswith(":", start + len(name)) and names.is_common_word(name)  # Myth:
        if labels or name.lower() in referents.inner_words:
            return not _INTRODUCED.match(text, start + len(name))
        if name in referents.inner_words:
            return False
        following = nearby_words.word_after(text, start + len(name))
        plural = wordnet.lemma(name.lower(), "n") != name.lower()
        if plural and not referents.from_wiki and not following.endswith("s"):
            return True  # Songs evoke memories.
        if not referents.from_wiki and _modifies(name, following):
            return True  # Early symptoms include fever.
    if not names.is_common_word(first) or given_names.gender(first) is not None:
        return False
    if rest and _is_only_verb(first.lower()):
        return True  # Suppose Acme wins.
    acts = rest or (nearby_words.acts(text, start, start + len(name)) and not name.endswith("ing"))
    if (acts and name in referents.sorts) or _INTRODUCED.match(text, start + len(name)):
        return False
    return (
        not rest
        or rest in referents.sorts
        or (rest in referents.inner_words and first.lower() in referents.inner_words)
        or bool(referents.identify(rest))
        or names.name_gender(rest) is not None
    )


def is_used_as_name(text: str, start: int, word: str, referents: Referents) -> bool:
    """Tells "joined Acme" from "joined the Senate"."""
    if names.is_institution(word) and text.endswith(("the ", "The "), 0, start):
        return False
    if (
        referents.from_wiki
        or word in referents.sorts
        or (not start and word in referents.inner_words)
    ):
        return not referents.from_wiki
    before = text[:start].rstrip().rpartition(" ")[2]
    bare = before.islower() and before not in DETERMINERS | PRONOUNS and word.lower() not in TITLES
    return (bare and len(word) > 2) or bool(_INTRODUCED.match(text, start + len(word)))


@lru_cache(maxsize=1 << 16)
def is_adjective(name: str) -> bool:
    """French; Greek-French; Spanish-language."""
    first, *rest = re.split("[ -]", name)
    if names.is_demonym(name) or not rest or not names.is_demonym(first):
        return names.is_demonym(name)
    if "-" in name and all(map(str.islower, rest)):
        return True
    return all(names.is_demonym(part) and part.endswith(_NATIONAL) for part in rest)


def is_post(name: str) -> bool:
    head = name.rpartition(" ")[2].lower()
    return is_generic(name) and (head == "head" or names.noun_gender(head) is not None)


def _modifies(word: str, following: str) -> bool:
    """An adjective before a noun, which is no verb of which a first name could be the subject."""
    nominal = bool(wordnet.lemmas(following, "n")) or following.endswith("ing")
    acts = given_names.gender(word) is not None and nearby_words.is_finite_verb(following)
    return wordnet.can_be(word.lower(), "a") and nominal and not acts


def _is_only_verb(word: str) -> bool:
    return not wordnet.lemmas(word, "n") and not wordnet.can_be(word, "a")
