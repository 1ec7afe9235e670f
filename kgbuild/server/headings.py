"""Under which heading an entity's page shows each relation, and how that reads from either end."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kgbuild.server.rows import Row

_LARGE = 10
"""In a graph with no core relations, those with this many facts lead."""

Implied = Mapping[str, Mapping[str, bool]]
"""For each relation, those that follow from it, and whether each then reads the other way."""


class Heading(NamedTuple):
    relation: str
    heading: str
    turned: bool
    """The relation's subject is the heading's object."""
    forward: str
    backward: str | None
    """The heading as its object would put it, if there is a way."""


def headings(relations: Mapping[str, Row], implied: Implied) -> Iterator[Heading]:
    """Drummers, members and former members all stand under "is or was a member of"."""
    has_core = any(relation["core"] for relation in relations.values())
    for name, relation in relations.items():
        line = [relations[above] for above in lineage(name, relations)]
        if has_core:
            states = [above["any_time"] for above in line if above["any_time"] in implied[name]]
            heading = states[-1] if states else relation["core"]
        else:
            heading = line[-1]["name"] if line[-1]["facts"] >= _LARGE else None
        if heading in implied[name]:
            chosen = relations[heading]
            backward = _backward(chosen, relations)
            yield Heading(name, heading, implied[name][heading], chosen["label"], backward)


def lineage(name: str, relations: Mapping[str, Row]) -> list[str]:
    """The relation and those above it, the nearest first."""
    found = [name]
    while (parent := relations[found[-1]]["parent"]) in relations and parent not in found:
        found.append(parent)
    return found


def _backward(relation: Row, relations: Mapping[str, Row]) -> str | None:
    if relation["is_symmetric"]:
        return str(relation["label"])
    inverse = relations.get(relation["inverse"], {})
    known = relation["inverse_label"] or inverse.get("label") or relation["reversed_phrase"]
    return known or _having(relation["label"])


def _having(label: str) -> str | None:
    """
    >>> _having("is a member of"), _having("was the capital of"), _having("was born in")
    ('has as member', 'had as capital', None)
    """
    match = re.fullmatch(r"(is|was) (?:an?|the) (.+) of", label)
    return match and f"{'has' if match[1] == 'is' else 'had'} as {match[2]}"
