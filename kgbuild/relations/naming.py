"""Names that a person would choose for relations, and that are valid XML names."""

import re
import unicodedata
from collections.abc import Iterator
from hashlib import sha256

from kgbuild.language import wordnet
from kgbuild.language.lexicon import PREPOSITIONS
from kgbuild.relations.synset import Classes, Synset, Value

VALID_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]*")

ARTICLES = frozenset({"a", "an", "the"})

_LONGEST = 8
"""Words in a name."""


def phrase_name(phrase: str, value: Value = "entity") -> str:
    """The copula stays only where it shows that a state has ended, or a voice.

    >>> [phrase_name(p) for p in ("is a member of", "was a member of", "was born in", "owns")]
    ['memberOf', 'wasMemberOf', 'bornIn', 'owns']
    >>> phrase_name("was scrapped in", "date"), phrase_name("has a depth in feet of", "number")
    ('scrappedDate', 'depthInFeet')
    """
    words = [word for word in _ascii_words(phrase) if word not in ARTICLES]
    if value != "entity" and len(words) > 1 and words[-1] in PREPOSITIONS:
        words.pop()
    if len(words) > (2 if value == "entity" else 1) and _is_idle(words[0], words[1], value):
        words.pop(0)
    return _camel([*words[:_LONGEST], *(["date"] if value == "date" else [])])


def sense_name(name: str, classes: Classes) -> str:
    """
    >>> sense_name("partOf", (None, "Organisation")), sense_name("partOf", ("Event", None))
    ('partOfOrganisation', 'eventPartOf')
    """
    subject, object_ = classes
    if subject:
        name = subject[0].lower() + subject[1:] + name[0].upper() + name[1:]
    return name + (object_ or "")


def candidate_names(synset: Synset, classes: Classes) -> Iterator[str]:
    """The names to try, best first. `classes` are its domain and range."""
    yield synset.name
    full = _camel(_ascii_words(synset.label)[:_LONGEST])
    yield full
    yield sense_name(synset.name, (None, classes[1]))
    yield sense_name(synset.name, classes)
    yield sense_name(full, classes)
    # Only phrases that differ in nothing that a name can hold come this far.
    usage = synset.members[0].usage
    yield f"{full}_{sha256(repr(usage[1:6]).encode()).hexdigest()[:10]}"


def _is_idle(first: str, second: str, value: Value) -> bool:
    if first in ("was", "were"):
        return second == "born" or second.endswith("ed") or _is_irregular_participle(second)
    return first in ("is", "are") or (first == "has" and value == "number")


def _is_irregular_participle(word: str) -> bool:
    return not word.endswith(("ing", "s")) and wordnet.lemma(word, "v") != word


def _ascii_words(phrase: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", phrase.lower()).encode("ascii", "ignore").decode()
    return re.findall(r"[a-z0-9]+", plain.replace("'", ""))


def _camel(words: list[str]) -> str:
    if not words or words[0][0].isdigit():
        words = ["relation", *words]
    return words[0] + "".join(word.capitalize() for word in words[1:])
