"""The query operation of the SPARQL 1.1 Protocol, and the service description."""

import asyncio
from urllib.parse import parse_qs

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from kgbuild.errors import QueryError
from kgbuild.rdf.iris import TURTLE_PREFIXES
from kgbuild.rdf.sparql import READ_ONLY, RESULT_FORMATS, SYNTAXES, Query, Refused, public_answer
from kgbuild.search.advice import advice as why_empty
from kgbuild.search.cautions import cautions
from kgbuild.server.linked_data import turtle_response
from kgbuild.server.negotiation import GRAPH_TYPES, TABLE_TYPES, negotiate, wants_page
from kgbuild.server.options import Options
from kgbuild.server.visit import Visit

Parameters = dict[str, list[str]]


async def sparql(visit: Visit) -> Response:
    request, options = visit.request, visit.site.options
    if request.method != "POST" and set(request.query_params) <= {"format"}:
        if wants_page(request):
            return RedirectResponse(f"{visit.root}query", 303)
        return turtle_response(visit, _service_description(visit))
    parameters = await _parameters(request, options)
    if "update" in parameters:
        raise Refused(READ_ONLY)
    if len(parameters.get("query", ())) != 1:
        raise QueryError("Send exactly one parameter named query.")
    asked = parameters.get("format", [""])[0]
    table, graph = (negotiate(request, types, asked) for types in (TABLE_TYPES, GRAPH_TYPES))
    query = Query(
        parameters["query"][0].removeprefix("\ufeff"),
        table.name if table else None,
        graph.name if graph else None,
        tuple(parameters.get("default-graph-uri", ())),
        tuple(parameters.get("named-graph-uri", ())),
    )
    pool = visit.site.queries
    body, is_graph = await pool.call(public_answer, visit.dataset, query, options.max_result)
    chosen = graph if is_graph else table
    return Response(body, media_type=chosen and chosen.media_type)


async def advice(visit: Visit) -> Response:
    """What `kgbuild query` would add to the answer, which was `empty` or not."""
    parameters = await _parameters(visit.request, visit.site.options)
    query = parameters.get("query", [""])[0]
    advise = why_empty if "empty" in parameters else cautions
    index = await visit.indexed()
    return JSONResponse(await run_in_threadpool(advise, query, index.catalogue))


async def _parameters(request: Request, options: Options) -> Parameters:
    """Those of the URL and of the body. Empty ones, which HTML forms send, are left out."""
    encoded = request.scope["query_string"]
    if len(encoded) > options.max_request * 1024:
        raise HTTPException(414, f"The URL is over the limit of {options.max_request} KB.")
    try:
        if request.method != "POST":
            return _decoded(encoded)
        match request.headers.get("content-type", "").partition(";")[0].strip().lower():
            case "application/x-www-form-urlencoded":
                return _decoded(encoded + b"&" + await _body(request, options))
            case "application/sparql-query":
                parameters = _decoded(encoded)
                parameters.setdefault("query", []).append((await _body(request, options)).decode())
                return parameters
            case "application/sparql-update":
                raise Refused(READ_ONLY)
    except UnicodeDecodeError:
        raise QueryError("The request is not in UTF-8; encode it so.") from None
    raise HTTPException(
        415, "Set Content-Type to application/sparql-query or application/x-www-form-urlencoded."
    )


def _decoded(form: bytes) -> Parameters:
    return parse_qs(form.decode(), errors="strict")


async def _body(request: Request, options: Options) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(options.timeout):
            async for chunk in request.stream():
                body += chunk
                if len(body) > options.max_request * 1024:
                    limit = f"the limit of {options.max_request} KB"
                    raise HTTPException(413, f"The request is over {limit}; split the query.")
    except TimeoutError:
        raise HTTPException(
            408, f"The request took over {options.timeout:g} s to arrive."
        ) from None
    return bytes(body)


def _service_description(visit: Visit) -> bytes:
    options, home = visit.site.options, visit.home
    formats = ", ".join(
        f"<{k.iri}>" for known in (RESULT_FORMATS, SYNTAXES) for k in known.values()
    )
    description = f"""
        @prefix sd: <http://www.w3.org/ns/sparql-service-description#> .
        <{home}sparql> a sd:Service ; sd:endpoint <{home}sparql> ;
            sd:supportedLanguage sd:SPARQL11Query ; sd:resultFormat {formats} ;
            sd:defaultDataset [ a sd:Dataset ; sd:defaultGraph <{visit.dataset.base}dataset> ] ;
            rdfs:comment '''Read-only, without SERVICE. A query may take {options.timeout:g} s and \
{options.memory} MB, and return {options.max_result} MB.'''@en .
        <{visit.dataset.base}dataset> a sd:Graph .
    """
    return TURTLE_PREFIXES + description.encode()
