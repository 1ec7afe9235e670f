"""Whether a phrase and a property's label say the same, by the normal forms of `relations`."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple, get_args

from kgbuild.language import wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.relations.core import Tense, Value, load_core
from kgbuild.relations.fields import field_wording, read_field
from kgbuild.relations.meanings import Meanings, Sense
from kgbuild.relations.phrasing import normalise
from kgbuild.search.relation_ranking import split_words

CORE = "rel:"
"""It starts the keys that name a core relation."""


class Key(NamedTuple):
    """The subject `key` the object; or, where `turned`, the object `key` the subject."""

    key: str
    turned: bool


@lru_cache(maxsize=1 << 16)
def keys(text: str) -> frozenset[Key]:
    """Its words as a phrase and as a field's name, and the core relations that those stand for.

    >>> pairs = [("was directed by", "director"), ("was born in", "birthPlace")]
    >>> pairs += [("is the mascot of", "mascotOf"), ("was born on", "date_of_birth")]
    >>> [bool(keys(phrase) & keys(label)) for phrase, label in pairs]
    [True, True, True, True]
    >>> Key("be mascot of", turned=True) in keys("hasMascot")
    True
    """
    words = split_words(text)
    if not words:
        return frozenset()
    is_having = words[0] == "has" and len(words) > 1 and words[-1] not in FUNCTION_WORDS
    field = read_field(" ".join(words[is_having:]))
    found = {Key(verb, turned=True) for verb in _deeds(field.key)}
    for wording in (field_wording(field, "entity"), normalise(" ".join(words))):
        found.add(Key(" ".join(wording.words), wording.passive))
        for value in get_args(Value):
            senses = _meanings().wordings.get((wording.words, value), [])
            found.update(_core_keys(senses, wording.passive, "past" if wording.past else None))
    for value in get_args(Value):
        found.update(_core_keys(_meanings().fields.get((field.key, value), []), False, field.tense))
    return frozenset(found)


@lru_cache(maxsize=1 << 16)
def roots(text: str) -> frozenset[str]:
    """The content words with their lemmas and verbs, for a looser comparison."""
    return frozenset(
        root
        for word in set(split_words(text)) - FUNCTION_WORDS
        for root in (
            wordnet.lemma(word, "n"),
            *wordnet.lemmas(word, "v")[:1],
            *wordnet.derived(word, "n"),
        )
    )


def _deeds(noun: str) -> list[str]:
    """A film's director is the one who directed it."""
    verbs = wordnet.derived(noun, "n") if noun.endswith(("er", "or")) else ()
    return [verb for verb in verbs if len(verb) < len(noun)]


def _core_keys(senses: list[Sense], passive: bool, tense: Tense) -> Iterator[Key]:
    """Words with several senses, such as "played", stand for none without their arguments."""
    exact = [sense for sense in senses if not sense.narrower]
    if len({sense.relation for sense in exact}) == 1:
        relation = exact[0].relation
        name = relation.past if tense == "past" and relation.past else relation.name
        yield Key(f"{CORE}{name}", exact[0].reversed != passive)


@cache
def _meanings() -> Meanings:
    return Meanings(load_core())
