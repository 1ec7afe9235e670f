"""What may be shown of a web address."""

import re

_CREDENTIALS = re.compile(r"(?<=//)[^/?#]*@")
_SESSION = re.compile(r";[\w.-]+=[^/]*")
_PAGE_PARAMETER = re.compile(r"(?i)(?:id|p|page|(?:article|cur|old|page)_?id)=\d{1,9}|title=[^;=]*")
_TRACKING = re.compile(r"utm_\w+=.*|")


def is_web(location: str) -> bool:
    return location.lower().startswith(("http://", "https://"))


def without_password(url: str) -> str:
    """For messages to the user, and for the graph's own record of its sources."""
    return _CREDENTIALS.sub("", url, count=1)


def published_url(url: str) -> str:
    """A web address with nothing that could be a key. Any other may name a local file.

    A token may go by any name, so only the parameters that plainly select a page are kept.

    >>> published_url("https://ann:secret@example.org/a;sid=x?id=7&sig=x#token=x")
    'https://example.org/a?id=7'
    >>> published_url("https://example.org/a#History"), published_url("file:///home/ann/a")
    ('https://example.org/a#History', '')
    """
    if not is_web(url):
        return ""
    address, _, fragment = without_password(url).partition("#")
    path, _, query = address.partition("?")
    query = "&".join(filter(_PAGE_PARAMETER.fullmatch, query.split("&")))
    fragment = "" if "=" in fragment else fragment
    return _SESSION.sub("", path) + (query and f"?{query}") + (fragment and f"#{fragment}")


def may_hold_key(url: str) -> bool:
    """
    >>> [may_hold_key(f"https://example.org/{x}") for x in ("?p=7&utm_source=a", "?s=x", "a")]
    [False, True, False]
    """
    path, _, query = url.partition("#")[0].partition("?")
    unknown = (p for p in query.split("&") if not _PAGE_PARAMETER.fullmatch(p))
    return published_url(path) != path or not all(map(_TRACKING.fullmatch, unknown))
