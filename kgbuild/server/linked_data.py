"""Every IRI of the graph resolves: to a page for people, to RDF for programs."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from pyoxigraph import NamedNode, Quad, RdfFormat, Store, parse, serialize
from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse, Response

from kgbuild.rdf.iris import KG, VOCABULARIES
from kgbuild.rdf.sparql import SYNTAXES
from kgbuild.server.negotiation import GRAPH_TYPES, Format, negotiate, wants_page
from kgbuild.server.visit import Visit

MAX_INCOMING = 1000
"""Triples that point to a resource and are listed in its description."""

_PARTS = {
    NamedNode(VOCABULARIES["prov"] + "wasDerivedFrom"),
    NamedNode(KG + "domainSignature"),
    NamedNode(KG + "rangeSignature"),
}
"""Their objects are described with their subjects."""

_IN_TABLES = ("statement", "claim", "evidence", "document")
"""Their pages need no store."""

Handler = Callable[[Visit], Response]


def resolver(kind: str, page: Handler | None) -> Handler:
    """Resolves the IRIs under `kind`. Those with no page lead people to what they are part of."""

    def resolve(visit: Visit) -> Response:
        if page and kind in _IN_TABLES and wants_page(visit.request):
            return page(visit)
        store = visit.dataset.open()
        node = NamedNode(visit.edition.iris.named(kind, visit.name))
        if not any(store.quads_for_pattern(node, None, None)):
            return _beyond_the_store(visit, kind, page)
        if not wants_page(visit.request):
            return _graph_response(visit, _description(store, node))
        if page:
            return page(visit)
        whole = next(store.quads_for_pattern(None, None, node)).subject
        assert isinstance(whole, NamedNode)
        return _redirect(visit, whole.value)

    return resolve


def dataset(visit: Visit) -> Response:
    return turtle_response(visit, visit.index.void(visit.home))


def turtle_response(visit: Visit, turtle: bytes) -> Response:
    return _graph_response(visit, parse(turtle, RdfFormat.TURTLE))


def graph_format(visit: Visit) -> Format:
    if chosen := negotiate(visit.request, GRAPH_TYPES, visit.parameter("format")):
        return chosen
    raise HTTPException(406, f"Accept one of {', '.join(islice(GRAPH_TYPES, 4))}.")


def _beyond_the_store(visit: Visit, kind: str, page: Handler | None) -> Response:
    """An entity under another name or a user's own IRI, or what `--store facts` has left out."""
    index, iris = visit.index, visit.edition.iris
    if kind == "resource" and (title := index.catalogue.title(visit.name)):
        if iris.entity(title) != iris.entity(visit.name):
            return _redirect(visit, iris.entity(title))
        if page and wants_page(visit.request):
            return page(visit)
        own = NamedNode(index.catalogue.iri(title))
        return _graph_response(visit, _description(visit.dataset.open(), own))
    exporter = index.exporter if kind in _IN_TABLES and kind != "claim" else None
    if turtle := exporter and exporter.describe(kind, visit.name, visit.private):
        return turtle_response(visit, turtle)
    raise visit.not_found


def _description(store: Store, node: NamedNode) -> Iterator[Quad]:
    own = list(store.quads_for_pattern(node, None, None))
    yield from own
    for quad in own:
        if quad.predicate in _PARTS and isinstance(quad.object, NamedNode):
            yield from store.quads_for_pattern(quad.object, None, None)
    yield from islice(store.quads_for_pattern(None, None, node), MAX_INCOMING)


def _graph_response(visit: Visit, quads: Iterable[Quad]) -> Response:
    chosen = graph_format(visit)
    prefixes = visit.edition.iris.dump_prefixes
    body = serialize(quads, format=SYNTAXES[chosen.name], prefixes=prefixes)
    return Response(body, media_type=chosen.media_type)


def _redirect(visit: Visit, iri: str) -> Response:
    query = visit.request.scope["query_string"].decode(errors="replace")
    path = iri.removeprefix(visit.dataset.base)
    return RedirectResponse(f"{visit.root}{path}{query and '?'}{query}", 303)
