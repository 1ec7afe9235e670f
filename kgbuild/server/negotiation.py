"""Choosing a response's format from the Accept header."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import mimeparse
from starlette.requests import Request

# Media types with the names of their formats, the default first.
TABLE_TYPES = {
    "application/sparql-results+json": "json",
    "application/sparql-results+xml": "xml",
    "text/csv": "csv",
    "text/tab-separated-values": "tsv",
    "application/json": "json",
    "application/xml": "xml",
    "text/xml": "xml",
    "text/plain": "tsv",
}
GRAPH_TYPES = {
    "text/turtle": "turtle",
    "application/n-triples": "ntriples",
    "application/ld+json": "json",
    "application/rdf+xml": "xml",
    "application/x-turtle": "turtle",
    "text/n3": "turtle",
    "application/json": "json",
    "application/xml": "xml",
    "text/xml": "xml",
    "text/plain": "ntriples",
}
PAGE_OR_GRAPH_TYPES = {"text/turtle": "turtle", "text/html": "html"} | GRAPH_TYPES

_SPELLINGS = {"ttl": "turtle", "nt": "ntriples", "jsonld": "json", "json-ld": "json", "rdf": "xml"}


class Format(NamedTuple):
    media_type: str
    name: str


def negotiate(request: Request, offered: Mapping[str, str], asked: str = "") -> Format | None:
    """None if nothing on offer is acceptable. A format that is `asked` for by name comes first."""
    for media_type, name in offered.items():
        if name == _SPELLINGS.get(asked, asked):
            return Format(media_type, name)
    accept = ",".join(request.headers.getlist("accept"))
    best = _best_match(tuple(offered), accept[:2000].lower() or "*/*")
    return Format(best, offered[best]) if best else None


def wants_page(request: Request) -> bool:
    chosen = negotiate(request, PAGE_OR_GRAPH_TYPES, request.query_params.get("format", ""))
    return chosen is not None and chosen.name == "html"


@lru_cache(maxsize=256)
def _best_match(offered: tuple[str, ...], accept: str) -> str:
    try:
        return str(mimeparse.best_match(offered[::-1], accept))
    except mimeparse.MimeTypeParseException:
        return offered[0]
