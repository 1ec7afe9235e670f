"""HTTP with a name, limits, retries, and redirects that are checked one by one."""

import io
import socket
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib.metadata import version
from typing import IO, Any, TypeVar
from urllib.parse import quote, urljoin

import requests
import urllib3

from kgbuild.errors import SourceError
from kgbuild.sources.origin import published_url
from kgbuild.sources.web.guard import PrivateAddress, PublicAdapter, host_of

AGENT = "kgbuild"
SILENCE_SECONDS = 20.0
TOTAL_SECONDS = 60.0
MAX_BYTES = 50 * 2**20
MAX_REDIRECTS = 10
PAUSES = (0.5, 2.0, 5.0)
"""Seconds before each new attempt, where the server does not say how long to wait."""
LONGEST_PAUSE = 120.0

_PASSING = (408, 429, 500, 502, 503, 504)

Result = TypeVar("Result")


class FetchError(SourceError):
    """Its message is a clause, which the caller sets in a sentence of its own."""

    def __init__(self, cause: str, status: int = 0) -> None:
        super().__init__(cause)
        self.status = status


class PassingError(FetchError):
    """Another attempt may succeed."""

    pause = 0.0


def user_agent(contact: str | None = None) -> str:
    """Wikimedia asks for the tool, its version and a way to reach whoever runs it."""
    reach = f" ({quote(contact.strip(), safe='@:/+;,<> ')})" if contact else ""
    return f"{AGENT}/{version('kgbuild')}{reach}"


def retried(attempt: Callable[[], Result]) -> Result:
    for pause in PAUSES:
        try:
            return attempt()
        except PassingError as error:
            if error.pause > LONGEST_PAUSE:
                raise
            time.sleep(error.pause or pause)
    return attempt()


class Client:
    """Only the hosts of the URLs in `typed` may be in a private network."""

    def __init__(
        self, typed: Iterable[str] = (), contact: str | None = None, *, allow_private: bool = False
    ) -> None:
        with _explained():
            self._typed = {host_of(_prepared(url)) for url in typed}
        self._open = _Session(contact)
        self._guarded = self._open if allow_private else _Session(contact, PublicAdapter())

    def read(self, url: str, headers: Mapping[str, str] | None = None) -> bytes:
        def attempt() -> bytes:
            with self.request(url, headers) as response, io.BytesIO() as body:
                copy_body(response, body)
                return body.getvalue()

        return retried(attempt)

    @contextmanager
    def request(
        self,
        url: str,
        headers: Mapping[str, str] | None = None,
        method: str = "GET",
        before: Callable[[str], None] = lambda url: None,
    ) -> Iterator[requests.Response]:
        """One attempt, whose body is yet to be read. `before` may refuse each address in turn."""
        with _explained():
            first = host_of(_prepared(url))
            for _ in range(MAX_REDIRECTS + 1):
                if not published_url(url):
                    raise FetchError("it leads to an address that is not HTTP")
                url = _prepared(url)
                before(url)
                session = self._open if host_of(url) in self._typed else self._guarded
                own = headers if host_of(url) == first else None  # they may hold a key
                with session.request(
                    method, url, headers=own, stream=True, timeout=SILENCE_SECONDS
                ) as response:
                    if not response.is_redirect:
                        _check_status(response)
                        yield response
                        return
                location = response.headers["Location"].encode("latin-1")
                url = urljoin(url, quote(location, safe="%/:?#[]@!$&'()*+,;="))
            raise FetchError("it redirects without end")


def chunks(response: requests.Response) -> Iterator[bytes]:
    """The body as it arrives, unpacked in steps of bounded size."""
    return iter(lambda: response.raw.read1(2**18, decode_content=True), b"")


def copy_body(response: requests.Response, sink: IO[bytes]) -> None:
    deadline = time.monotonic() + TOTAL_SECONDS
    declared = response.headers.get("Content-Length", "")
    size = 0
    for chunk in chunks(response):
        size += sink.write(chunk)
        if max(size, int(declared) if declared.isdecimal() else 0) > MAX_BYTES:
            raise FetchError(f"it is larger than {MAX_BYTES // 2**20} MB")
        if time.monotonic() > deadline:
            raise FetchError(f"it takes longer than {TOTAL_SECONDS:g} s")


class _Session(requests.Session):
    def __init__(self, contact: str | None, adapter: PublicAdapter | None = None) -> None:
        super().__init__()
        self.headers["User-Agent"] = user_agent(contact)
        if adapter:
            self.mount("http://", adapter)
            self.mount("https://", adapter)

    def get_redirect_target(self, resp: Any) -> None:
        """Otherwise requests reads a redirect's whole body, even when it does not follow it."""


def _prepared(url: str) -> str:
    """A host is judged as the connection will read it, not as it is written."""
    return requests.Request("GET", url).prepare().url or url


def _check_status(response: requests.Response) -> None:
    status = response.status_code
    cause = f"the server answers {status} {response.reason}".strip()
    if status in _PASSING:
        error = PassingError(cause, status)
        with suppress(KeyError, ValueError, urllib3.exceptions.InvalidHeader):
            error.pause = urllib3.Retry().parse_retry_after(response.headers["Retry-After"])
        raise error
    if status >= 400:
        raise FetchError(cause, status)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except PrivateAddress as error:
        raise FetchError(str(error)) from error
    except (requests.exceptions.SSLError, urllib3.exceptions.SSLError) as error:
        raise FetchError("no secure connection can be made, or trusted") from error
    except (requests.Timeout, urllib3.exceptions.TimeoutError) as error:
        raise PassingError(f"the server is silent for {SILENCE_SECONDS:g} s") from error
    except (requests.ConnectionError, socket.gaierror) as error:
        raise PassingError("the server cannot be reached") from error
    except ValueError as error:
        raise FetchError("it is not a valid address") from error
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise PassingError("the answer breaks off") from error
