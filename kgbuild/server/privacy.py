"""Who may see the sentences from the user's own files."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from kgbuild.server.options import Options

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


def is_loopback(host: str | None) -> bool:
    """
    >>> [is_loopback(host) for host in ("localhost", "::1", "0.0.0.0", "example.org")]
    [True, True, False, False]
    """
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def is_local_url(url: str) -> bool:
    try:
        return is_loopback(urlsplit(url).hostname)
    except ValueError:
        return False


def is_personal(options: Options, base: str) -> bool:
    """A public base IRI means that a proxy publishes the server, even one bound to loopback."""
    return is_loopback(options.host) and is_local_url(base)


def may_see_private(headers: Headers, options: Options, base: str) -> bool:
    """Proxies, and other sites' scripts in the user's browser, also connect from loopback."""
    host = headers.get("host", "")
    return options.private or (
        is_personal(options, base)
        and is_local_url(f"//{host}")
        and headers.get("origin") in (None, f"http://{host}")
        and not any(name in headers for name in _PROXY_HEADERS)
    )
