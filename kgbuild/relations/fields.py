"""The name of a field, a heading or a column, read as a phrase."""

from functools import lru_cache
from typing import NamedTuple

from kgbuild.language import wordnet
from kgbuild.language.word_lists import AUXILIARIES, PREPOSITIONS, word_list
from kgbuild.relations.core import Tense, Value
from kgbuild.relations.phrasing import ARTICLES, Wording, is_participle, normalise, singular

_PAST, _PRESENT = word_list("relations.past_fields"), word_list("relations.present_fields")
_IDLE = word_list("relations.idle_in_fields")


class Field(NamedTuple):
    key: str
    """What the spellings of one name share."""
    tense: Tense
    """What the name itself says."""
    words: tuple[str, ...]
    """The rest of it."""


@lru_cache(maxsize=1 << 12)
def read_field(name: str) -> Field:
    """
    >>> {read_field(name).key for name in ("place of birth", "birthplace", "birth places")}
    {'birthplace'}
    >>> read_field("past members")
    Field(key='member', tense='past', words=('members',))
    """
    first, *rest = words = name.lower().replace(":", " :").split() or [name]
    tense: Tense = "past" if first in _PAST else "present" if first in _PRESENT else None
    words, tense = (rest, tense) if tense and rest else (words, None)
    nouns = [_singular(word) for word in words if word not in ARTICLES]
    nouns = nouns[1:] if len(nouns) > 1 and nouns[0] in _IDLE else nouns
    if len(nouns) > 2 and nouns[1] == "of" and nouns[0] != "number":  # which is no episode number
        nouns = [*nouns[2:], nouns[0]]
    return Field("".join(nouns).replace("-", ""), tense, tuple(words))


def field_wording(field: Field, value: Value) -> Wording:
    """The prose that would say the same. It has no tense of its own.

    >>> field_wording(read_field("mascot"), "entity")
    Wording(words=('be', 'mascot', 'of'), past=False, passive=True)
    >>> field_wording(read_field("scrapped"), "date").words
    ('be', 'scrapped', 'on')
    """
    name, first = " ".join(field.words), field.words[0]
    turned = False
    if first in AUXILIARIES:
        phrase = name
    elif field.words[-1] in PREPOSITIONS:
        phrase = name if _is_finite(first) else f"is {name}"
    elif _is_verbal(field.words):
        phrase = f"is {name} on" if value == "date" else name
    elif value == "entity":
        phrase, turned = f"is the {' '.join(map(_singular, field.words))} of", True
    else:
        phrase = f"has a {name} of"
    wording = normalise(phrase)
    return Wording(wording.words, field.tense == "past", wording.passive or turned)


def is_noun_field(name: str) -> bool:
    """Whether it says what the object is to the subject, as "mascot" does and "owned by" not."""
    words = read_field(name).words
    return words[0] not in AUXILIARIES and words[-1] not in PREPOSITIONS and not _is_verbal(words)


def _is_verbal(words: tuple[str, ...]) -> bool:
    """ "Scrapped", "laid down", "carries"."""
    head = words[0] if words[-1] in ("down", "up", "out") else words[-1]
    return not wordnet.can_be(head, "n") and (is_participle(head) or _is_finite(head, alone=True))


def _is_finite(word: str, alone: bool = False) -> bool:
    is_verb = word.endswith("s") and wordnet.lemma(word, "v") != word
    return is_verb and not (alone and wordnet.lemmas(word, "n"))


def _singular(word: str) -> str:
    """Irregular plurals too, which prose seldom has in a phrase: children, alumni."""
    return singular(word if word.endswith("s") else wordnet.lemma(word, "n"))
