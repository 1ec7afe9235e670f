"""Keeps an address that the user did not type from leading into a private network."""

import socket
import threading
import time
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any
from urllib.parse import urlsplit

from requests.adapters import HTTPAdapter
from urllib3 import HTTPConnectionPool, HTTPSConnectionPool
from urllib3.connection import HTTPConnection, HTTPSConnection

from kgbuild.errors import SourceError

Host = tuple[str, int | None]
"""A name and a port. The usual ports count as none, so a site may move a visitor to HTTPS."""

_EMBEDS_IPV4 = tuple(map(ip_network, ("::ffff:0:0/96", "64:ff9b::/96", "::/96")))


class PrivateAddress(SourceError):
    def __init__(self, host: str) -> None:
        super().__init__(
            f"it leads to {host}, in a private network; name that address yourself if you mean it"
        )


def host_of(url: str) -> Host:
    """
    >>> host_of("https://Example.org:443/a"), host_of("http://example.org:8080")
    (('example.org', None), ('example.org', 8080))
    """
    parts = urlsplit(url)
    return parts.hostname or "", None if parts.port in (80, 443) else parts.port


def is_private(address: str) -> bool:
    """Whether an IP address is anything but one machine on the public internet."""
    ip = ip_address(address.partition("%")[0])
    if isinstance(ip, IPv6Address):
        if ip.is_site_local:
            return True
        embeds = any(ip in network for network in _EMBEDS_IPV4)
        ip = IPv4Address(ip.packed[-4:]) if embeds else ip.sixtofour or ip
    return ip.is_multicast or not ip.is_global


def resolves_privately(name: str) -> bool:
    """Raises OSError for a name that cannot be resolved."""
    found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
    return any(is_private(str(address[0])) for *_, address in found)


class PublicAdapter(HTTPAdapter):
    """Checks the name first, which is all that can be done behind a proxy.

    A name may resolve otherwise a moment later, so the peer is checked too, before a byte is sent.
    """

    def init_poolmanager(self, *args: Any, **kwargs: Any) -> None:
        super().init_poolmanager(*args, **kwargs)
        self.poolmanager.pool_classes_by_scheme = {"http": _Pool, "https": _SecurePool}

    def send(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        name = host_of(request.url)[0]
        if resolves_privately(name):
            raise PrivateAddress(name)
        return super().send(request, *args, **kwargs)


class _Connection(HTTPConnection):
    def _new_conn(self) -> socket.socket:
        connection = super()._new_conn()
        if is_private(connection.getpeername()[0]):
            connection.close()
            raise PrivateAddress(self.host)
        return connection

    def getresponse(self) -> Any:
        """A socket's timeout is for each read, so headers sent byte by byte would never end."""
        seconds, started = float(self.timeout), time.monotonic()  # type: ignore[arg-type]
        deadline = threading.Timer(seconds, self._hang_up)
        deadline.start()
        try:
            return super().getresponse()
        finally:
            expired = time.monotonic() - started >= seconds
            deadline.cancel()
            if expired:
                raise TimeoutError  # or the headers that came would pass for a whole answer

    def _hang_up(self) -> None:
        with suppress(OSError, AttributeError):
            self.sock.shutdown(socket.SHUT_RDWR)


class _SecureConnection(_Connection, HTTPSConnection):
    pass


class _Pool(HTTPConnectionPool):
    ConnectionCls = _Connection


class _SecurePool(HTTPSConnectionPool):
    ConnectionCls = _SecureConnection
