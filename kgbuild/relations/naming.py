"""Names that a person would choose for relations, and that are valid XML names."""

import re
import unicodedata

from kgbuild.language.word_lists import PREPOSITIONS
from kgbuild.relations.synset import Classes, Value
from kgbuild.relations.wording import ARTICLES, is_participle

VALID_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]*")

_LONGEST = 8
"""Words in a name."""


def phrase_name(phrase: str, value: Value = "entity") -> str:
    """The copula stays only where it shows that a state has ended, or a voice.

    >>> [phrase_name(p) for p in ("is a member of", "was a member of", "was born in", "owns")]
    ['memberOf', 'wasMemberOf', 'bornIn', 'owns']
    >>> phrase_name("was scrapped in", "date"), phrase_name("has a depth in feet of", "number")
    ('scrappedDate', 'depthInFeet')
    """
    words = _words(phrase)
    if value != "entity" and len(words) > 1 and words[-1] in PREPOSITIONS:
        words.pop()
    if len(words) > (2 if value == "entity" else 1) and _is_idle(words[0], words[1], value):
        words.pop(0)
    return _camel([*words[:_LONGEST], *(["date"] if value == "date" else [])])


def full_name(phrase: str) -> str:
    """With the copula, for where the usual name is taken."""
    return _camel(_words(phrase)[:_LONGEST])


def sense_name(name: str, classes: Classes, main: Classes = (None, None)) -> str:
    """A name with the classes in which a sense differs from the `main` one.

    >>> sense_name("partOf", ("Place", "Event"), ("Place", "Place"))
    'partOfEvent'
    >>> sense_name("partOf", ("Work", None)), sense_name("partOf", (None, None))
    ('workPartOf', 'partOfThing')
    """
    subject, object_ = (
        own if own != other else None for own, other in zip(classes, main, strict=True)
    )
    if subject:
        name = subject[0].lower() + subject[1:] + name[0].upper() + name[1:]
    return name + (object_ or ("" if subject else "Thing"))


def _is_idle(first: str, second: str, value: Value) -> bool:
    if first in ("was", "were"):
        return is_participle(second)
    return first in ("is", "are") or (first == "has" and value == "number")


def _words(phrase: str) -> list[str]:
    """In ASCII, and with no article but a final one: "became a" is not "became"."""
    plain = unicodedata.normalize("NFKD", phrase.lower()).encode("ascii", "ignore").decode()
    found = re.findall(r"[a-z0-9]+", plain.replace("'", ""))
    return [word for word in found[:-1] if word not in ARTICLES] + found[-1:]


def _camel(words: list[str]) -> str:
    if not words or words[0][0].isdigit():
        words = ["relation", *words]
    return words[0] + "".join(word.capitalize() for word in words[1:])
