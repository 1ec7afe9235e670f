"""The routes, and the status that each kind of error gets."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from inspect import iscoroutinefunction
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from kgbuild.errors import KgbuildError, QueryError
from kgbuild.rdf.sparql import Refused, WrongFormat
from kgbuild.rdf.worker import TooLarge, TooSlow
from kgbuild.server import downloads, endpoint, linked_data, map_page, pages
from kgbuild.server.negotiation import wants_page
from kgbuild.server.pool import Busy
from kgbuild.server.rendering import render
from kgbuild.server.site import Site
from kgbuild.server.visit import Visit

STATUSES: dict[type[Exception], int] = {
    Refused: 403,
    WrongFormat: 406,
    TooLarge: 422,
    Busy: 503,
    TooSlow: 504,
    QueryError: 400,
}

_KINDS = {
    "resource": pages.entity,
    "relation": pages.relation,
    "class": pages.owl_class,
    "statement": pages.statement,
    "document": pages.document,
    "claim": pages.statement,
    "evidence": pages.evidence,
    "signature": None,
}
_HEADERS = {"Vary": "Accept", "X-Content-Type-Options": "nosniff"}

Handler = Callable[[Visit], Any]


def application(site: Site) -> Starlette:
    """The ASGI application, which closes the site when it stops."""

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        yield
        site.close()

    app = Starlette(
        routes=[
            _route("/sparql", endpoint.sparql, methods=["GET", "POST"]),
            _route("/sparql/", endpoint.sparql, methods=["GET", "POST"]),
            *(_route(f"/{k}/{{name:path}}", linked_data.resolver(k, p)) for k, p in _KINDS.items()),
            _route("/", pages.home),
            _route("/search", pages.search),
            _route("/suggest", pages.suggest),
            _route("/query", pages.query),
            _route("/advice", endpoint.advice, methods=["POST"]),
            _route("/claims", pages.claims),
            _route("/relations", pages.relations),
            _route("/ontology", downloads.ontology, page=pages.relations),
            _route("/dataset", linked_data.dataset, page=pages.dataset),
            _route("/.well-known/void", linked_data.dataset, page=pages.dataset),
            _route("/dump/{name}", downloads.download),
            _route("/map", map_page.page),
            _route("/map/picture", map_page.picture),
            Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
        ],
        middleware=[
            Middleware(
                CORSMiddleware,
                allow_origins=["*"],
                allow_methods=["GET", "HEAD", "POST"],
                allow_headers=["*"],
            ),
            Middleware(_under_base_path, site),
        ],
        exception_handlers=dict.fromkeys((KgbuildError, HTTPException, ClientDisconnect), _error),
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False  # its absolute redirects would lead past a proxy
    app.state.site = site
    return app


def _route(path: str, handler: Handler, page: Handler | None = None, **more: Any) -> Route:
    """People get `page` instead, where there is one."""

    async def respond(request: Request) -> Response:
        chosen = page if page and wants_page(request) else handler
        visit = Visit.of(request)
        response: Response = await (
            chosen(visit) if iscoroutinefunction(chosen) else run_in_threadpool(chosen, visit)
        )
        response.headers.update(_HEADERS)
        request.state.visit = visit  # its edition's files must last until they have been sent
        return response

    return Route(path, respond, **more)


def _under_base_path(app: ASGIApp, site: Site) -> ASGIApp:
    """Serve the same whether or not a proxy has taken the base IRI's path off the request."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        prefix = unquote(urlsplit(site.base).path).rstrip("/")
        if scope["type"] == "http" and prefix:
            if scope["path"] == prefix:
                return await RedirectResponse(f"{quote(prefix)}/", 308)(scope, receive, send)
            if scope["path"].startswith(f"{prefix}/"):
                rest = scope["raw_path"].split(b"/", prefix.count("/") + 1)[-1]
                scope = {**scope, "path": scope["path"][len(prefix) :], "raw_path": b"/" + rest}
        return await app(scope, receive, send)

    return serve


async def _error(request: Request, error: Exception) -> Response:
    headers = dict(_HEADERS)
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
        headers |= error.headers or {}
    elif isinstance(error, QueryError):
        status, message = next(n for k, n in STATUSES.items() if isinstance(error, k)), str(error)
    elif isinstance(error, ClientDisconnect):
        return Response(status_code=400)
    else:  # its message may name a local path, so only the operator reads it
        logging.getLogger(__name__).error("%s", error)
        return PlainTextResponse("The server cannot answer this now; its log says why.\n", 503)
    if status == 503:
        headers["Retry-After"] = "1"
    if wants_page(request) and not request.scope["path"].startswith("/sparql"):
        page = render(Visit.of(request), "error", status, code=status, message=message)
        page.headers.update(headers)
        return page
    return PlainTextResponse(f"{message}\n", status, headers)
