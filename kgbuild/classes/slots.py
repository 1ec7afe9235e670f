"""What the slots that an entity fills show of its class. A slot is a phrase's subject or object."""

import re
from collections.abc import Iterator

from kgbuild.classes.hierarchy import CLASSES, data_lines
from kgbuild.classes.nouns import phrase_class

_LISTED = {slot: name for name, slots in data_lines("slots.txt") for slot in slots}

_COPULA = re.compile(
    r"(?:is|was|became|served as) (?:an?|the) (.+?) (of|in|by|for|from|at|on|near)"
)


def slot_classes(phrase: str) -> Iterator[tuple[str, str]]:
    """The sides of a phrase whose class its wording gives, each with that class.

    Thing is for a side that has several classes, although its known fillers may hide that.

    >>> list(slot_classes("was the drummer of")), list(slot_classes("died in"))
    ([('subject', 'Musician'), ('object', 'Band')], [('object', 'Place')])
    """
    forms = [f"is {phrase[4:]}" if phrase.startswith("was ") else phrase]
    described = None
    if copula := _COPULA.fullmatch(phrase):
        noun, preposition = copula.groups()
        described = phrase_class(noun)
        kinds = [f"{{{name}}}" for name in CLASSES[described].lineage[::-1]] if described else []
        forms = [f"is a {word} {preposition}" for word in (noun.rpartition(" ")[2], *kinds)]
    for side, shape, fallback in (("subject", "x {}", described), ("object", "{} x", None)):
        slots = map(shape.format, forms)
        if found := next((_LISTED[slot] for slot in slots if slot in _LISTED), fallback):
            yield side, found
