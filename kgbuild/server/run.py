"""Listening on a port."""

import secrets
import socket
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn

from kgbuild.errors import KgbuildError
from kgbuild.server.app import application
from kgbuild.server.options import Options
from kgbuild.server.privacy import is_local_url, recognising_owner
from kgbuild.server.site import Site


def serve(
    folder: str | PathLike[str],
    options: Options = Options(),  # noqa: B008
    say: Callable[[str], None] = print,
) -> None:
    """Serve until interrupted. `say` is told the addresses once requests are accepted."""
    with _listener(options) as listener:
        site = Site(Path(folder), options)
        token = secrets.token_urlsafe(24)
        config = uvicorn.Config(
            recognising_owner(application(site), token),
            http="h11",
            ws="none",
            log_level="warning",
            h11_max_incomplete_event_size=2 * options.max_request * 1024,  # so that we can say 414
            timeout_graceful_shutdown=1,
        )
        port = listener.getsockname()[1]
        host = f"[{options.host}]" if ":" in options.host else options.host
        say(f"Explorer at http://{host}:{port}/ and SPARQL at http://{host}:{port}/sparql")
        if options.private:
            say("Every client sees the sentences from your own files.")
        else:
            say(f"To see sentences from your own files, open http://{host}:{port}/?token={token}")
        if is_local_url(site.base) and urlsplit(site.base).port != port:
            say(f"The graph's IRIs start with {site.base}; --base-iri in a build changes that.")
        uvicorn.Server(config).run([listener])


def _listener(options: Options) -> socket.socket:
    family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
    try:
        listener = socket.create_server((options.host, options.port), family=family, backlog=1024)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise KgbuildError(
            f"Cannot listen on {options.host}:{options.port} ({cause}); change --host or --port."
        ) from None
    # Connections inherit this. Without it, each response waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
