"""Look-ups in a compact extract of WordNet 3.0, which scripts/make_wordnet_table.py makes.

Words are lower-case lemmas, with spaces between the parts of a compound, unless a function says
otherwise. A synset goes by its NLTK name, such as person.n.01. An unknown word has no results.
"""

import gzip
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

TABLE = Path(__file__).with_name("wordnet.txt.gz")
"""Sorted lines of `section key value...`. Each section is indexed when it is first needed."""

PartOfSpeech = Literal["n", "v", "a", "r"]

_ENDINGS = {
    "n": (
        *(("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh")),
        *(("men", "man"), ("ies", "y")),
    ),
    "v": (
        *(("s", ""), ("ies", "y"), ("es", "")),
        *(("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    ),
}

_remembered = lru_cache(maxsize=1 << 16)


@cache
def _table() -> str:
    return f"\n{gzip.decompress(TABLE.read_bytes()).decode()}\n"


@cache
def _section(name: str) -> dict[str, str]:
    table = _table()
    start = table.index(f"\n{name} ")
    end = table.index("\n", table.rindex(f"\n{name} ") + 1)
    return dict(re.findall(r"\n\S+ (\S+) ?(.*)", table[start:end]))


def _values(section: str, key: str) -> tuple[str, ...]:
    return tuple(_section(section).get(key.replace(" ", "_"), "").split())


def _words(section: str, key: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in _values(section, key))


def can_be(word: str, pos: PartOfSpeech) -> bool:
    """Whether this lemma is a noun (n), verb (v), adjective (a) or adverb (r).

    >>> can_be("found", "v"), can_be("city", "v")
    (True, False)
    """
    return word.replace(" ", "_") in _section(pos)


@_remembered
def lemmas(form: str, pos: Literal["n", "v"]) -> tuple[str, ...]:
    """Every lemma of which this can be a form, those of an inflected reading first.

    >>> lemmas("found", "v"), lemmas("works", "n"), lemmas("xyzzy", "n")
    (('find', 'found'), ('work', 'works'), ())
    """
    regular = [
        form.removesuffix(ending) + base
        for ending, base in _ENDINGS[pos]
        if form.endswith(ending) and not form.endswith("ss") and len(form) > len(ending) + 1
    ]
    candidates = (*(_words(f"{pos}-irregular", form) or regular), form)
    return tuple(dict.fromkeys(word for word in candidates if can_be(word, pos)))


def irregular_forms(verb: str) -> tuple[str, ...]:
    """The forms of a verb that no plain ending makes.

    >>> irregular_forms("undertake")
    ('undertaken', 'undertook')
    """
    return _irregular_verbs().get(verb, ())


@cache
def _irregular_verbs() -> dict[str, tuple[str, ...]]:
    forms: dict[str, tuple[str, ...]] = {}
    for form, verbs in _section("v-irregular").items():
        for verb in verbs.split():
            forms[verb] = (*forms.get(verb, ()), form)
    return forms


def is_word(form: str) -> bool:
    """Whether it is a form of any noun or verb, or an adjective or an adverb."""
    return bool(lemmas(form, "n") or lemmas(form, "v")) or can_be(form, "a") or can_be(form, "r")


def lemma(form: str, pos: Literal["n", "v"]) -> str:
    """The likeliest lemma of an inflected noun or verb; the form itself if it has none.

    >>> lemma("founded", "v"), lemma("wrote", "v"), lemma("alumni", "n"), lemma("cities", "n")
    ('found', 'write', 'alumnus', 'city')
    """
    return next(iter(lemmas(form, pos)), form)


@_remembered
def senses(word: str, pos: Literal["n", "v"] = "n") -> tuple[str, ...]:
    """The word's synsets, the commonest first. Individuals, such as Paris, are under `named`.

    >>> senses("album")
    ('album.n.01', 'album.n.02')
    """
    return _values(pos, word)


def hypernyms(synset: str) -> tuple[str, ...]:
    """The synsets directly above a noun's or a verb's.

    >>> hypernyms("city.n.01")
    ('municipality.n.01',)
    """
    return _values("hypernyms", synset)


@_remembered
def ancestors(synset: str) -> tuple[str, ...]:
    """The synset itself and all above it, the nearest first.

    >>> ancestors("guitarist.n.01")[:3]
    ('guitarist.n.01', 'musician.n.01', 'performer.n.01')
    """
    found = [synset]
    for below in found:
        found.extend(above for above in hypernyms(below) if above not in found)
    return tuple(found)


def is_kind_of(noun: str, synset: str, first: int | None = 1) -> bool:
    """Whether one of the noun's `first` senses (None for all) is the synset or lies under it.

    >>> is_kind_of("guitarist", "person.n.01"), is_kind_of("guitar", "person.n.01")
    (True, False)
    """
    return any(synset in ancestors(sense) for sense in senses(noun)[:first])


@_remembered
def antonyms(word: str) -> tuple[str, ...]:
    """The opposites of every sense, in any part of speech.

    >>> antonyms("win"), antonyms("north")
    (('lose',), ('south',))
    """
    return _words("antonyms", word)


def verb_synonyms(verb: str, first: int | None = None) -> tuple[str, ...]:
    """The other verbs in the synsets of its `first` senses (None for all).

    >>> verb_synonyms("found", first=1)
    ('establish', 'set up', 'launch')
    """
    words = (word for synset in senses(verb, "v")[:first] for word in _words("words", synset))
    return tuple(dict.fromkeys(word for word in words if word != verb))


def derived(word: str, pos: Literal["n", "v"]) -> tuple[str, ...]:
    """The verbs that share a noun's root, or the nouns that share a verb's. `pos` is the word's.

    >>> derived("founder", "n")
    ('found',)
    """
    return _words(f"{pos}-derived", word)


@_remembered
def named(name: str) -> tuple[str, ...]:
    """What the individuals of this name (in its own letter case) are, the best known first.

    >>> named("Paris")[0]
    'national_capital.n.01'
    """
    return _values("named", name)


@cache
def proper_adjectives() -> frozenset[str]:
    """Demonyms and the other adjectives that are written with a capital.

    >>> {"French", "South African", "Victorian"} <= proper_adjectives()
    True
    """
    return frozenset(word.replace("_", " ") for word in _section("proper"))
