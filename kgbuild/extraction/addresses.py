"""Tell an address, "Leeds, Yorkshire, England", from a list, "Poland, Hungary and Austria"."""

import re
from functools import lru_cache
from itertools import pairwise

from kgbuild.language import wordnet
from kgbuild.language.word_lists import ADVERBS, FUNCTION_WORDS, PREPOSITIONS, PRONOUNS
from kgbuild.mentions import names, nearby_words
from kgbuild.mentions.mention import Kind, Mention, Sentence

UNCOLLAPSED = (Kind.CONCEPT, Kind.DESCRIPTION, Kind.PRONOUN)
"""Mentions that are ordinary words."""

_LIST_GOES_ON = re.compile(
    r"(?:,? (?:and|or|&|as well as) |, )(?:the )?(?=[A-Z])|,? (?:and other|etc)"
)
_COMMA_NAME = re.compile(r", [^a-z]")
_LOCATIVES = ("in", "at", "near", "from", "to", "of", "outside")
_CLAUSE_OPENERS = ADVERBS | PREPOSITIONS | PRONOUNS
_UNKNOWN, _CITY, _REGION, _COUNTRY, _CONTINENT = range(5)


def addresses(sentence: Sentence) -> list[list[Mention]]:
    """Places followed by those that contain them."""
    text = sentence.text
    if len(sentence.mentions) < 2 or not _COMMA_NAME.search(text):
        return []
    chains: list[list[Mention]] = []
    for mention in filter(_may_be_place, sentence.mentions):
        if chains and text[chains[-1][-1].end : mention.start] in (", ", " , "):
            chains[-1].append(mention)
        else:
            chains.append([mention])
    starts = {chain[0].start: chain for chain in chains}
    trimmed = (chain[:-1] if _is_subject(text, chain) else chain for chain in chains)
    return [chain for chain in trimmed if len(chain) > 1 and _is_address(text, chain, starts)]


def may_contain(outer: str, inner: str) -> bool:
    """No country is in a country, nor a city in a city.

    >>> may_contain("Hungary", "Poland"), may_contain("Ohio", "Dayton")
    (False, True)
    """
    outside, inside = _sizes(outer), _sizes(inner)
    if inside[0] >= _COUNTRY:
        return outside[0] > inside[0]
    return _UNKNOWN in (outside[0], inside[0]) or max(outside) > min(inside)


@lru_cache(maxsize=1 << 16)
def _sizes(name: str) -> tuple[int, ...]:
    """Of the places of this name, the best known first."""
    ranks = {"continent.n.01": _CONTINENT, "landmass.n.01": _CONTINENT, "country.n.02": _COUNTRY}
    ranks |= {"state.n.01": _REGION, "county.n.01": _REGION, "county.n.02": _REGION}
    ranks |= {"municipality.n.01": _CITY}
    found = (
        max(ranks.get(above, _UNKNOWN) for above in wordnet.ancestors(kind))
        for kind in wordnet.named(name)
    )
    return tuple(filter(None, found)) or (_UNKNOWN,)


def _may_be_place(mention: Mention) -> bool:
    referent = mention.referent
    return bool(referent and not referent.work and mention.kind not in UNCOLLAPSED)


def _is_subject(text: str, chain: list[Mention]) -> bool:
    """While in Leeds, *Smith* wrote..."""
    return chain[-1].acts and not text.startswith(",", chain[-1].end)


def _is_address(text: str, chain: list[Mention], starts: dict[int, list[Mention]]) -> bool:
    first, *_, last = spelled = [text[m.start : m.end] for m in chain]
    inner, outer = chain[0].referent, chain[-1].referent
    title = inner.name if inner else ""
    if title.endswith(f", {last}") and len(chain) == 2:
        return True
    if any(map(names.is_office, spelled[1:])):  # Alan, Duke of Brittany
        return False
    if len(chain) > 6 or (inner and inner.gender) or _sizes(first)[0] >= _COUNTRY:
        return False
    if _sizes(last)[0] == _CONTINENT and _sizes(spelled[-2])[0] != _COUNTRY:
        return False
    # An address may end "England, United Kingdom".
    nested = spelled[:-1] if len(chain) > 2 and _sizes(spelled[-2])[0] == _COUNTRY else spelled
    if not all(may_contain(b.rpartition(", ")[2], a) for a, b in pairwise(nested)):
        return False
    regional = names.is_region(last.rpartition(", ")[2])
    if goes_on := _LIST_GOES_ON.match(text, chain[-1].end):
        return regional and _leaves_list(starts.get(goes_on.end(), []))
    if _is_left_open(text, chain):
        return False
    elsewhere = ", " in title and title.rpartition(", ")[2] not in spelled
    if len(chain) == 2 and elsewhere and not names.is_country(last):
        return False
    ends = text[chain[-1].end : chain[-1].end + 1] in ".,;"
    located = nearby_words.word_before(text, chain[0].start) in _LOCATIVES
    return regional or (ends and located and bool(outer and outer.gender is None))


def _is_left_open(text: str, chain: list[Mention]) -> bool:
    """Denver, Utah and most of Idaho is a list. In Chicago, Ohio native A... is two phrases."""
    following = nearby_words.word_after(text, chain[-1].end)
    if following == "and":
        next_ = nearby_words.word_after(text, chain[-1].end + len(" and"))
        return not (nearby_words.is_finite_verb(next_) or next_ in _CLAUSE_OPENERS)
    fronted = " " not in text[: chain[0].start].removesuffix(" the ").strip() and chain[0].start > 0
    return fronted and following[:1].isalpha() and following not in FUNCTION_WORDS


def _leaves_list(following: list[Mention]) -> bool:
    """Whether what comes after "Dayton, Ohio, and" is another address, or a new clause."""
    acting = (mention.referent for mention in following if mention.acts)
    return len(following) > 1 or any(one and not names.is_region(one.name) for one in acting)
