"""HTTP with a name, limits, retries, and redirects that are checked one by one."""

import io
import json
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
from kgbuild.sources.site import is_wikimedia
from kgbuild.sources.urls import is_web
from kgbuild.sources.web.guard import PrivateAddress, PublicAdapter, host_of
from kgbuild.sources.web.pacing import Rate, book_turn, wikimedia_rate

AGENT = "kgbuild"
SILENCE_SECONDS = 20.0
TOTAL_SECONDS = 60.0
MAX_BYTES = 50 * 2**20
MAX_REDIRECTS = 10
PAUSES = (0.5, 2.0, 5.0)
"""Seconds before each new attempt, where the server does not say how long to wait."""
LONGEST_PAUSE = 120.0

_PASSING = (408, 429, 500, 502, 503, 504)
_ERROR_FIELDS = ("exception", "message", "detail", "error")

Result = TypeVar("Result")


class FetchError(SourceError):
    """Its message is a clause, which the caller sets in a sentence of its own."""

    def __init__(self, cause: str, status: int = 0) -> None:
        super().__init__(cause)
        self.status = status


class PassingError(FetchError):
    """Another attempt may succeed."""

    pause = 0.0
    """Seconds to wait first, where that is known."""


def _user_agent(contact: str | None = None) -> str:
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
    """Only the hosts of the URLs in `typed` may be in a private network.

    Requests keep to the `rate`, or else to Wikimedia's on its hosts. A server that has to compute
    its answer may be given more seconds of `patience`.
    """

    def __init__(
        self,
        typed: Iterable[str] = (),
        contact: str | None = None,
        *,
        allow_private: bool = False,
        rate: Rate | None = None,
        patience: float = 0,
    ) -> None:
        self._contact, self._rate, self._silence = contact, rate, SILENCE_SECONDS + patience
        with _explained(self._silence):
            self._typed = {host_of(_prepared(url)) for url in typed}
        self._open = _Session(contact)
        self._guarded = self._open if allow_private else _Session(contact, PublicAdapter())

    def read(self, url: str, headers: Mapping[str, str] | None = None) -> bytes:
        return retried(lambda: self.read_once(url, headers)[1])

    def read_once(
        self, url: str, headers: Mapping[str, str] | None, form: Mapping[str, str] | None = None
    ) -> tuple[requests.Response, bytes]:
        """With a `form`, it is a POST."""
        method = "POST" if form else "GET"
        with self.request(url, headers, method, form=form) as response, io.BytesIO() as body:
            copy_body(response, body, self._silence - SILENCE_SECONDS)
            return response, body.getvalue()

    @contextmanager
    def request(
        self,
        url: str,
        headers: Mapping[str, str] | None = None,
        method: str = "GET",
        before: Callable[[str], None] = lambda url: None,
        form: Mapping[str, str] | None = None,
    ) -> Iterator[requests.Response]:
        """One attempt, whose body is yet to be read. `before` may refuse each address in turn."""
        with _explained(self._silence):
            first = host_of(_prepared(url))
            for _ in range(MAX_REDIRECTS + 1):
                if not is_web(url):
                    raise FetchError("it leads to an address that is not HTTP")
                url = _prepared(url)
                before(url)
                rate = self._await_turn(url)
                session = self._open if host_of(url) in self._typed else self._guarded
                own = headers if host_of(url) == first else None  # they may hold a key
                with session.request(
                    method, url, data=form, headers=own, stream=True, timeout=self._silence
                ) as response:
                    if not response.is_redirect:
                        _check_status(response, rate)
                        yield response
                        return
                location = response.headers["Location"].encode("latin-1")
                url = urljoin(url, quote(location, safe="%/:?#[]@!$&'()*+,;="))
            raise FetchError("it redirects without end")

    def _await_turn(self, url: str) -> Rate | None:
        is_shared = is_wikimedia(url)  # its limit counts the requests to all its hosts
        rate = wikimedia_rate(self._contact) if is_shared else self._rate
        if rate and (wait := book_turn("wikimedia" if is_shared else host_of(url), rate)):
            time.sleep(wait)
        return rate


def chunks(response: requests.Response) -> Iterator[bytes]:
    """The body as it arrives, unpacked in steps of bounded size."""
    return iter(lambda: response.raw.read1(2**18, decode_content=True), b"")


def copy_body(response: requests.Response, sink: IO[bytes], patience: float = 0) -> None:
    deadline = time.monotonic() + TOTAL_SECONDS + patience
    declared = response.headers.get("Content-Length", "")
    size = 0
    for chunk in chunks(response):
        size += sink.write(chunk)
        if max(size, int(declared) if declared.isdecimal() else 0) > MAX_BYTES:
            raise FetchError(f"it is larger than {MAX_BYTES // 2**20} MB")
        if time.monotonic() > deadline:
            raise FetchError(f"it takes longer than {TOTAL_SECONDS + patience:g} s")


class _Session(requests.Session):
    def __init__(self, contact: str | None, adapter: PublicAdapter | None = None) -> None:
        super().__init__()
        self.headers["User-Agent"] = _user_agent(contact)
        self.headers["Accept-Language"] = "en"  # SearXNG takes a client without it for a bot
        if adapter:
            self.mount("http://", adapter)
            self.mount("https://", adapter)

    def get_redirect_target(self, resp: Any) -> None:
        """Otherwise requests reads a redirect's whole body, even when it does not follow it."""


def _prepared(url: str) -> str:
    """A host is judged as the connection will read it, not as it is written."""
    return requests.Request("GET", url).prepare().url or url


def _check_status(response: requests.Response, rate: Rate | None) -> None:
    if (status := response.status_code) < 400:
        return
    cause = f"the server answers {status} {response.reason}".strip() + _own_words(response)
    if status not in _PASSING:
        raise FetchError(cause, status)
    error = PassingError(cause, status)
    if rate and status == 429:
        error.pause = rate.seconds / 2  # so that the attempts outlast the limit's period
    with suppress(KeyError, ValueError, urllib3.exceptions.InvalidHeader):
        error.pause = urllib3.Retry().parse_retry_after(response.headers["Retry-After"])
    raise error


def _own_words(response: requests.Response) -> str:
    """A service explains an error in plain text or JSON. An HTML page says little but its menus."""
    text = ""
    with suppress(urllib3.exceptions.HTTPError):
        text = next(chunks(response), b"").decode(errors="replace")
    with suppress(ValueError, TypeError, RecursionError):
        fields = json.loads(text)
        text = next((str(fields[name]) for name in _ERROR_FIELDS if name in fields), text)
    return "" if text.lstrip().startswith("<") else quoted(text)


def quoted(words: str) -> str:
    """A server's words, fit to end a clause in a terminal.

    >>> quoted("Out of\\n\\x1b memory"), quoted("")
    (' ("Out of memory")', '')
    """
    line = " ".join("".join(c if c.isprintable() else " " for c in words[:2000]).split())
    return line and f' ("{line[:200]}")'


@contextmanager
def _explained(silence: float) -> Iterator[None]:
    try:
        yield
    except PrivateAddress as error:
        raise FetchError(str(error)) from error
    except (requests.exceptions.SSLError, urllib3.exceptions.SSLError) as error:
        raise FetchError("no secure connection can be made, or trusted") from error
    except (requests.Timeout, urllib3.exceptions.TimeoutError) as error:
        raise PassingError(f"the server is silent for {silence:g} s") from error
    except (requests.ConnectionError, socket.gaierror) as error:
        raise PassingError("the server cannot be reached") from error
    except ValueError as error:
        raise FetchError("it is not a valid address") from error
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise PassingError("the answer breaks off") from error
