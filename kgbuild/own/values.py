"""What a user's property takes: entities, or values of some type and in some unit."""

import re
from typing import NamedTuple

from kgbuild.classes import CLASSES, phrase_class
from kgbuild.language.amounts import CURRENCIES, quantity
from kgbuild.language.word_lists import PREPOSITIONS
from kgbuild.mentions.names import is_common_word
from kgbuild.own.class_matching import ClassMatches
from kgbuild.own.labels import DATES
from kgbuild.own.ontology import OwnProperty, words_of
from kgbuild.own.rdf_file import local_name, short
from kgbuild.relations.core import Value

LITERALS: tuple[Value, ...] = ("date", "number", "string")

_IN_A_UNIT = re.compile(r"\bin ((?:square )?\w+)")
_BRACKETED = re.compile(r"\((?:in )?(.+)\)")


class Form(NamedTuple):
    """How its values must be written, where ours would not do."""

    datatype: str
    """Either gYear or string, or else empty."""
    unit: str
    """The unit that our numbers must be in; empty for any."""
    scale: float
    """How many of that make one of the property's."""


def form_of(own: OwnProperty) -> Form:
    is_year = set(map(short, own.range)) == {"xsd:gYear"}
    is_text = set(map(datatype_value, own.range)) == {"string"}
    bracketed = _BRACKETED.findall(own.label)
    named = [
        *bracketed,
        *_IN_A_UNIT.findall(f"{own.label}. {own.definition}"),
        *(words_of(local_name(iri)) for iri in own.range if own.literal),
    ]
    # What stands in brackets after the name of a number is its unit, even one that we lack.
    unit = next(filter(None, map(_unit, named)), ("unknown" if bracketed else "", 1))
    return Form("gYear" if is_year else "string" if is_text else "", *unit)


def without_unit(label: str) -> str:
    """
    >>> without_unit("length in feet"), without_unit("born in")
    ('length', 'born in')
    """
    return _IN_A_UNIT.sub(lambda found: "" if _unit(found[1]) else found[0], label).strip() or label


def _unit(words: str) -> tuple[str, float] | None:
    if words.upper() in CURRENCIES and (words.isupper() or not is_common_word(words)):
        return words.upper(), 1
    one = quantity("1", words)
    return (one.unit, float(one.value)) if one and one.unit else None


def datatype_value(iri: str) -> Value | None:
    """
    >>> datatype_value("http://www.w3.org/2001/XMLSchema#nonNegativeInteger")
    'number'
    """
    prefix, _, name = short(iri).lower().partition(":")
    if prefix not in ("xsd", "schema", "rdf", "owl"):
        return None
    if name.startswith(("date", "gyear")):
        return "date"
    numbers = ("integer", "int", "decimal", "float", "double", "long", "short", "number", "real")
    if name.endswith(numbers) and name != "point":
        return "number"
    return "string" if name in ("string", "langstring", "text", "anyuri", "url") else None


def kinds_of_value(own: OwnProperty, classes: ClassMatches) -> list[tuple[Value, ...]]:
    """What its objects may be, the likeliest first. Many ontologies declare dates as objects."""
    declared = tuple(dict.fromkeys(filter(None, map(datatype_value, own.range))))
    if declared == ("string",):
        return [LITERALS, ("entity",)]  # then an entity's label is the value
    if declared:
        return [declared]
    if own.literal:
        is_other = any(short(iri).startswith("xsd:") for iri in own.range)  # such as a boolean
        return [() if is_other else LITERALS]
    if own.range and DATES.isdisjoint(classes.words(own.range)):
        return [("entity",)]
    label = next(iter(own.wordings), "of")
    if label.split()[-1] in PREPOSITIONS - {"on", "in"} or CLASSES.is_within(
        phrase_class(label), "Agent"
    ):
        return [("entity",)]  # "student" is no number of students
    says_when = any(not DATES.isdisjoint(label.split()) for label in own.wordings)
    return [LITERALS, ("entity",)] if says_when or own.range else [("entity",), LITERALS]
