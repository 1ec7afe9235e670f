"""Who may see what comes from the user's own files: whoever holds the server's secret.

Nothing else tells the owner from a stranger, since a proxy's requests look like local ones.
"""

import hashlib
import secrets
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kgbuild.server.negotiation import wants_page

_OWNER = "kgbuild.owner"


def is_local_url(url: str) -> bool:
    """
    >>> [is_local_url(f"http://{host}/") for host in ("localhost", "[::1]", "0.0.0.0", "a.org")]
    [True, True, False, False]
    """
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def is_owner(request: Request) -> bool:
    return bool(request.scope.get(_OWNER))


def recognising_owner(app: ASGIApp, token: str) -> ASGIApp:
    """Mark the requests that bring the token, as a parameter, a bearer token or a cookie."""
    # Browsers share cookies between ports, so each server needs a name of its own.
    cookie = f"kgbuild-{hashlib.sha256(token.encode()).hexdigest()[:8]}"

    def is_token(given: str) -> bool:
        return secrets.compare_digest(given.encode(), token.encode())

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_uncached(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Cache-Control"] = "private, no-store"
            await send(message)

        if scope["type"] != "http":
            return await app(scope, receive, send)
        request = Request(scope)
        is_linked = is_token(request.query_params.get("token", ""))
        if is_linked and request.method == "GET" and wants_page(request):
            response = _without_token(request)
            response.set_cookie(cookie, token, httponly=True, samesite="lax")
            return await response(scope, receive, send_uncached)
        bearer = request.headers.get("authorization", "").rpartition(" ")[2]
        if is_linked or is_token(bearer) or is_token(request.cookies.get(cookie, "")):
            return await app({**scope, _OWNER: True}, receive, send_uncached)
        return await app(scope, receive, send)

    return serve


def _without_token(request: Request) -> RedirectResponse:
    """So that it is not passed on with an address. A relative one holds under any proxy."""
    page = request.scope["raw_path"].rpartition(b"/")[2].decode("latin-1")
    query = request.url.remove_query_params("token").query
    return RedirectResponse(f"./{page}?{query}".removesuffix("?"), 303)
