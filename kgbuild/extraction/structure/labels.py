"""The name of a field or a column, as English words."""

import re
from functools import lru_cache
from typing import NamedTuple

from kgbuild.language import wordnet
from kgbuild.language.word_lists import PREPOSITIONS, word_list


def word_table(name: str) -> dict[str, str]:
    """A word list whose entries are written `key=value`."""
    return dict(entry.split("=") for entry in word_list(name))


_SPELT_OUT = word_table("fields.spelt_out")
_REPHRASED = word_table("fields.rephrased")
_KNOWN = word_list("fields.known")
_LAYOUT = word_list("fields.layout")
_NOT_LAYOUT = word_list("fields.not_layout")
_VAGUE = word_list("fields.vague")
_NOT_VAGUE = word_list("fields.not_vague")
_POSTPOSED = word_list("fields.postposed")
_TIMES = word_list("fields.times")
_MOMENTS = word_list("fields.moments")
MEASURES = word_list("fields.measures")
COUNTS = word_list("fields.counts")
_PARTICIPLES = word_list("fields.participles")
_UNCOUNTED = word_list("fields.uncounted")
_CRYPTIC = word_list("fields.cryptic")
_LEADING = (MEASURES | _TIMES | {"population"}) - {"term"}
_ASPECTS = {"date": "date", "year": "date", "place": "place", "city": "place", "country": "place"}

_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_UNIT = re.compile(
    r"(.+?) ?\(?(km2|km²|sq mi|sqmi|m2|acres?|ha|km|mi|cm|m|ft|f|inch|in|kg|lbs?|st)\)?"
)
_TOKEN = re.compile(r"\b[ab] side\b|[^\W\d_]+|\d+")
_LONGEST_WORD = 30


class Label(NamedTuple):
    words: tuple[str, ...]
    number: str = ""
    """Of its group: the 2 of "office2"."""
    unit: str = ""
    """That which its name gives: the km2 of "area_km2"."""

    @property
    def phrase(self) -> str:
        return " ".join(self.words)

    @property
    def shown(self) -> str:
        return self.phrase.capitalize() + (f" ({self.unit})" if self.unit else "")


@lru_cache(maxsize=50_000)
def read_label(name: str) -> Label:
    """
    >>> read_label("dateofbirth").phrase, read_label("youthclubs2")[:2]
    ('birth date', (('youth', 'clubs'), '2'))
    >>> read_label("area_land_km2")
    Label(words=('land', 'area'), number='', unit='km2')
    """
    spaced = _CAMEL.sub(" ", name[:100]).lower().replace("(s)", "s")
    spaced, unit = " ".join(re.split(r"[\s_-]+", spaced)).strip(), ""
    if (measured := _UNIT.fullmatch(spaced)) and MEASURES.intersection(measured[1].split()):
        spaced, unit = measured[1], {"f": "ft", "inch": "in"}.get(measured[2], measured[2])
    tokens = [token.replace(" ", "-") for token in _TOKEN.findall(spaced)]
    numbers = [token for token in tokens if token.isdigit()]
    if tokens[1:] and tokens[-1] in ("a", "b"):  # terminus_a
        numbers.append(tokens.pop())
    parts = (part for token in tokens if not token.isdigit() for part in _unglued(token))
    words = " ".join(_SPELT_OUT.get(part, part) for part in parts).split()
    return Label(in_english_order(words), " ".join(numbers), unit)


def in_english_order(words: list[str]) -> tuple[str, ...]:
    """Names of fields often put the noun first, so that they sort together: "area land"."""
    match words:
        case [head, "total"]:
            words = [head]
        case [head, modifier] if modifier in _POSTPOSED and head in _LEADING:
            words = [modifier, head]
        case ["number", *things] if things and things[0] != "of" and is_plural(things[-1]):
            words = ["number", "of", *things]
        case [aspect, *of, "birth" | "death" | "burial" as event] if of in ([], ["of"]):
            words = [event, _ASPECTS[aspect]] if aspect in _ASPECTS else words
        case [head, "other" | "left" | "right" | "local" as modifier] if head != "significant":
            words = [modifier, head]
        case ["title", holder] if wordnet.is_kind_of(holder, "person.n.01"):
            words = [holder, "title"]
        case [*stem, "location", "city" | "town" | "country"] if stem:
            words = stem if stem[-1] == "headquarters" else [*stem, "location"]
        case ["unranked", _]:
            words = ["clade"]
    phrase = " ".join(words)
    return tuple(_REPHRASED.get(phrase, phrase).split())


@lru_cache(maxsize=50_000)
def _unglued(token: str) -> tuple[str, ...]:
    """The fewest words that spell it: "years active" for "yearsactive"."""
    if len(token) > _LONGEST_WORD or _is_part(token):
        return (token,)
    splits = (
        (token[:cut], *_unglued(token[cut:]))
        for cut in range(len(token) - 2, 1, -1)
        if _is_part(token[:cut])
    )
    whole = [parts for parts in splits if len(parts) <= 4 and all(map(_is_part, parts))]
    likely = (parts for parts in whole if max(map(len, parts)) > 3)
    return min(likely, key=_oddness, default=(token,))


def _oddness(parts: tuple[str, ...]) -> tuple[int, int]:
    """ "top scorer" is likelier than "tops corer"."""
    return len(parts), sum(part.endswith("s") for part in parts[:-1])


def _is_part(token: str) -> bool:
    return token in _SPELT_OUT or token in _LAYOUT or is_english(token)


@lru_cache(maxsize=50_000)
def is_english(word: str) -> bool:
    is_listed = word in _KNOWN or word.removesuffix("s") in _KNOWN
    bases = (word[:-2], word[:-3]) if word.endswith("est") else ()
    is_superlative = any(wordnet.can_be(base, "a") for base in bases)
    return is_listed or (len(word) > 3 and (wordnet.is_word(word) or is_superlative))


@lru_cache(maxsize=50_000)
def is_layout(words: tuple[str, ...]) -> bool:
    """Whether a field is for pictures, maps, colours or notes."""
    phrase = " ".join(words)
    if words[-1] == "round" and words[0] in MEASURES - {"draft"}:
        return True
    has_word = not _LAYOUT.isdisjoint(word for word in words if not word.startswith("source"))
    return (has_word or phrase in _LAYOUT) and phrase not in _NOT_LAYOUT


def is_cryptic(words: tuple[str, ...]) -> bool:
    """Whether its words are English but its sense is its template's: "most laps", "fast time"."""
    return not _CRYPTIC.isdisjoint(words) and words[-1] != "place"


@lru_cache(maxsize=50_000)
def is_vague(words: tuple[str, ...]) -> bool:
    """Whether the words say nothing alone: "total", or a bare adjective such as "European"."""
    if len(words) == 1 and wordnet.can_be(words[0], "a") and not is_participle(words[0]):
        return words[0] in _VAGUE or not (
            wordnet.can_be(words[0], "n") or words[0] in _MOMENTS or words[0].endswith("ing")
        )
    return _VAGUE.issuperset(words) and " ".join(words) not in _NOT_VAGUE


def is_plural(word: str) -> bool:
    return singular(word) != word


@lru_cache(maxsize=50_000)
def singular(word: str) -> str:
    """
    >>> [singular(word) for word in ("alumni", "people", "spinoffs", "stamina", "series")]
    ['alumnus', 'person', 'spinoff', 'stamina', 'series']
    """
    if word == "people":
        return "person"
    if word in _UNCOUNTED or (word[-1:] != "s" and wordnet.can_be(word, "n")):
        return word
    return word[:-1] if word[-1:] == "s" and word[:-1] in _KNOWN else wordnet.lemma(word, "n")


@lru_cache(maxsize=50_000)
def _head(words: tuple[str, ...]) -> int:
    """Where the main noun stands: before any preposition, or else at the end."""
    before = (place - 1 for place, word in enumerate(words) if place and word in PREPOSITIONS)
    return next(before, len(words) - 1)


def head_noun(words: tuple[str, ...]) -> str:
    return words[_head(words)]


@lru_cache(maxsize=50_000)
def for_one(words: tuple[str, ...]) -> str:
    """The phrase for one of a field's values.

    >>> for_one(("notable", "works")), for_one(("routes", "of", "administration"))
    ('notable work', 'route of administration')
    """
    head = _head(words)
    return " ".join(singular(word) if place == head else word for place, word in enumerate(words))


def is_event(word: str) -> bool:
    """Whether it can name something that happens: "debut", "coronation", "draft"."""
    is_verbal = wordnet.can_be(word, "v") or bool(wordnet.derived(word, "n"))
    return is_verbal or word in _MOMENTS or is_participle(word)


def is_participle(word: str) -> bool:
    return word in _PARTICIPLES or (word.endswith("ed") and wordnet.lemma(word, "v") != word)


@lru_cache(maxsize=50_000)
def asks_when(words: tuple[str, ...]) -> bool:
    """Whether the field is for a time: "release date", "founded", "first flight"."""
    if words[-1] in PREPOSITIONS - {"of", "until"} or words[0] == "number":
        return False
    happens = words[-1] in _MOMENTS or is_participle(words[-1]) or words[0] in _PARTICIPLES
    return happens or not _TIMES.isdisjoint(words)
