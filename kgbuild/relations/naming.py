"""Names and labels that a person would choose for relations. The names are valid XML names."""

import re
import unicodedata
from collections.abc import Iterator

from kgbuild.language.word_lists import PREPOSITIONS, word_list
from kgbuild.relations.core import Value
from kgbuild.relations.fields import is_noun_field
from kgbuild.relations.phrasing import ARTICLES, is_participle

VALID_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]*")

_LONGEST = 8
"""Words in a name."""

_ROLE = re.compile(r"(is|was|is or was) (?:an?|the) ((?:[\w-]+ )+)of")
_PASSIVE = re.compile(r"was ([\w-]+ed) by")
_HAVING = {"is": "has", "was": "had", "is or was": "has or had"}
_UNITS = dict(pair.split("=") for pair in word_list("relations.units"))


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


def field_name(field: str, value: Value = "entity") -> str:
    """
    >>> field_name("home colours"), field_name("laid down", "date"), field_name("end date", "date")
    ('homeColours', 'laidDownDate', 'endDate')
    """
    words = _words(field)[:_LONGEST]
    says_when = not {"date", "year", "start", "end"}.isdisjoint(words)
    return _camel([*words, *(["date"] if value == "date" and not says_when else [])])


def split_words(name: str) -> list[str]:
    """
    >>> split_words("wasBornIn"), split_words("date_of_birth")
    (['was', 'born', 'in'], ['date', 'of', 'birth'])
    """
    return re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())


def full_name(phrase: str) -> str:
    """With the copula, for where the usual name is taken."""
    return _camel(_words(phrase)[:_LONGEST])


def qualified(name: str, qualifier: str) -> str:
    """
    >>> qualified("left", "place"), qualified("revenue", "in EUR"), qualified("rose", "in %")
    ('leftPlace', 'revenueInEUR', 'roseInPercent')
    >>> qualified("speed", "in m/s")
    'speedInMetresPerSecond'
    """
    spelt = " ".join(_UNITS.get(word, word) for word in qualifier.split())
    words = _ascii_words(spelt.replace("/", " per "))
    return name + "".join(word[0].upper() + word[1:] for word in words)


def inverse_label(label: str, is_field: bool = False) -> str | None:
    """How a label reads from the object, where that needs no new form of a verb.

    >>> [inverse_label(label) for label in ("was a patron of", "co-founded", "wrote")]
    ['had patron', 'was co-founded by', None]
    >>> inverse_label("mascot", is_field=True), inverse_label("was hired by")
    ('mascot of', 'hired')
    """
    if is_field:
        return f"{label} of" if is_noun_field(label) else None
    if (role := _ROLE.fullmatch(label)) and PREPOSITIONS.isdisjoint(role[2].split()):
        return f"{_HAVING[role[1]]} {role[2].strip()}"
    if passive := _PASSIVE.fullmatch(label):
        return passive[1]
    is_regular_verb = " " not in label and label.endswith("ed") and is_participle(label)
    return f"was {label} by" if is_regular_verb else None


def _is_idle(first: str, second: str, value: Value) -> bool:
    if first in ("was", "were"):
        return is_participle(second)
    return first in ("is", "are") or (first == "has" and value == "number")


def _ascii_words(text: str) -> Iterator[str]:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return (found[0] for found in re.finditer(r"[A-Za-z0-9]+", plain.replace("'", "")))


def _words(phrase: str) -> list[str]:
    """In ASCII, and with no article but a final one: "became a" is not "became"."""
    found = list(_ascii_words(phrase.lower()))
    return [word for word in found[:-1] if word not in ARTICLES] + found[-1:]


def _camel(words: list[str]) -> str:
    if not words or words[0][0].isdigit():
        words = ["relation", *words]
    return words[0] + "".join(word.capitalize() for word in words[1:])
