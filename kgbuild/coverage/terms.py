"""What the references' predicates and literals mean to a comparison."""

import re
from enum import Enum, auto
from functools import lru_cache

from pyoxigraph import Literal

from kgbuild.rdf.iris import VOCABULARIES

XSD = VOCABULARIES["xsd"]
YAGO = "http://yago-knowledge.org/resource/"

Triple = tuple[str, str, str | Literal]
"""A string is an IRI, which need not be valid, or a bare name from a TSV file."""


class Role(Enum):
    FACT = auto()
    TYPE = auto()
    SUBCLASS = auto()
    LABEL = auto()
    REDIRECT = auto()
    PAGE = auto()
    """May give the subject's Wikipedia page."""
    IGNORED = auto()
    """Is about a page, an image or the vocabulary, not about the world."""


_ROLES = {
    Role.TYPE: r"(?:.*rdf-syntax-ns#|rdf:)type|.*/prop/direct/P31",
    Role.SUBCLASS: r".*[#:]subClassOf",
    Role.LABEL: r"(?:.*rdf-schema#|rdfs:)label",
    Role.REDIRECT: r".*/(?:wikiPageRedirects|redirect)",
    Role.PAGE: r"(?:.*[/#:])?(?:mainEntityOfPage|url|sameAs|isPrimaryTopicOf|page|hasWikipediaUrl)",
    Role.IGNORED: r"(?:https?://www\.w3\.org/|(?:rdfs?|owl|skos):).*|.*/(?:dc/terms|gold)/.*"
    r"|(?:.*[/#:])?(?:wiki[Pp]age\w*|linksTo|hasWikipedia\w*|thumbnail|depiction|image|logo"
    r"|homepage|website|hasWebsite|primaryTopic|hasPhotoCollection|extractionSource)",
}

_DATES = frozenset(XSD + name for name in ("date", "dateTime", "gYear", "gYearMonth"))
_DATE = re.compile(r"-?\d{4}(?![\d#])(?:-(?!00)\d\d){0,2}")
_NUMBER = re.compile(r"[+-]?\d+(?:\.\d*)?(?:[eE][+-]?\d+)?")


def role(predicate: str) -> Role:
    """
    >>> role("http://dbpedia.org/ontology/wikiPageWikiLink"), role("http://schema.org/actor")
    (<Role.IGNORED: 7>, <Role.FACT: 1>)
    """
    return next((r for r, pattern in _ROLES.items() if re.fullmatch(pattern, predicate)), Role.FACT)


def value_of(literal: Literal) -> tuple[str, str] | None:
    """A date or a number, with which of the two it is. A graph holds no other literals.

    >>> from pyoxigraph import NamedNode
    >>> value_of(Literal("1962-03-##", datatype=NamedNode(XSD + "date")))
    ('1962-03', 'date')
    """
    datatype = literal.datatype.value
    if datatype in _DATES:
        date = _DATE.match(literal.value)
        return (date[0], "date") if date else None
    if literal.language or datatype == XSD + "string" or not _NUMBER.fullmatch(literal.value):
        return None
    return literal.value, "number"


@lru_cache(maxsize=1 << 12)
def last_part(iri: str) -> str:
    """
    >>> last_part("http://dbpedia.org/ontology/birthPlace")
    'birthPlace'
    """
    return re.split("[/#]", iri.rstrip("/#"))[-1]
