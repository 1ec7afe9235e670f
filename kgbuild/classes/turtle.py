"""The Turtle files of the core ontology, read as plain descriptions."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from pyoxigraph import parse

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the folder inside the package; a checkout holds it beside it.
CORE_FOLDER = (_PACKAGE if (_PACKAGE / "ontology").is_dir() else _PACKAGE.parent) / "ontology/core"

_BASE = "http://localhost/"
_OWN = re.compile(f"{_BASE}(?:class|relation)/")

Description = defaultdict[str, list[str]]
"""The objects of one subject, by the local name of their predicate. Our own terms are names."""


class Match(NamedTuple):
    """A term of another vocabulary."""

    kind: Literal["exact", "broad", "inverse"]
    """Whether it means the same, says less, or runs the other way."""
    iri: str


def read_descriptions(files: Iterable[Path]) -> dict[str, Description]:
    """By the names of their subjects, in the order of the files."""
    found: dict[str, Description] = defaultdict(lambda: defaultdict(list))
    for file in files:
        for triple in parse(path=file, base_iri=_BASE):
            subject, predicate, object_ = (getattr(term, "value", "") for term in triple.triple)
            term = predicate.replace("#", "/").rpartition("/")[2]
            found[_OWN.sub("", subject)][term].append(_OWN.sub("", object_))
    return dict(found)


def one(description: Description, term: str) -> str | None:
    return next(iter(description[term]), None)


def matches(description: Description) -> Iterator[Match]:
    for kind in ("exact", "broad", "inverse"):
        yield from (Match(kind, iri) for iri in description[f"{kind}Match"])
