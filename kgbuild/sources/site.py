"""A wiki's identity, and its rules for titles."""

import html
import re
import unicodedata
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from kgbuild.document import Link, entity_key
from kgbuild.sources.urls import is_web, without_password

ARTICLE, FILE, CATEGORY = 0, 6, 14

_CANONICAL_NAMESPACES = {
    "media": -2, "special": -1, "talk": 1, "user": 2, "user talk": 3, "project": 4, "wp": 4,
    "wikipedia": 4, "wikipedia talk": 5, "file": FILE, "image": FILE, "file talk": 7,
    "mediawiki": 8, "template": 10, "template talk": 11, "help": 12, "category": CATEGORY,
    "category talk": 15, "portal": 100, "draft": 118, "module": 828,
}  # fmt: skip
_WIKIPEDIA_HOST = re.compile(r"(?!www\.)([a-z-]+)\.(?:m\.)?wikipedia\.org")
_WIKIMEDIA_HOST = re.compile(
    r".+\.(?:wiki(?:pedia|media|books|news|quote|source|versity|voyage)|wiktionary)\.org"
)
WIKIMEDIA_NAME = re.compile(
    r"([a-z][a-z0-9_]+)(wiki(?:books|news|quote|source|versity|voyage)?|wiktionary)"
)
"""Such as enwiki or enwikinews."""
_WIKIMEDIA_LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/"
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e]")


@dataclass(frozen=True, slots=True)
class Site:
    wiki: str = "enwiki"
    """The key space of its pages."""
    language: str = "en"
    pages_url: str = "https://en.wikipedia.org/wiki/"
    """What comes before a title in a page's URL; empty where that is unknown."""
    namespaces: tuple[tuple[str, int], ...] = ()
    """Its own names for namespaces, in lower case, with their numbers."""
    capitalises: bool = True

    @property
    def is_wikimedia(self) -> bool:
        return is_wikimedia(self.pages_url)

    @property
    def credit(self) -> tuple[str, str]:
        """The licence of its text and whom to name, where those are known."""
        contributors = f"The contributors to {urlsplit(self.pages_url).hostname}"
        return (_WIKIMEDIA_LICENCE, contributors) if self.is_wikimedia else ("", "")

    def namespace_numbers(self) -> dict[str, int]:
        return _CANONICAL_NAMESPACES | dict(self.namespaces)

    def namespace(self, title: str) -> int:
        prefix, colon, _ = title.partition(":")
        return self.namespace_numbers().get(prefix.strip().lower(), ARTICLE) if colon else ARTICLE

    def title(self, written: str) -> str:
        """The title that MediaWiki makes of a link's target.

        >>> Site().title(" new_york  city")
        'New york city'
        """
        if "%" in written:
            written = unquote(written)
        if "&" in written and ";" in written:
            written = html.unescape(written)
        if not written.isascii():
            written = unicodedata.normalize("NFC", _DIRECTION_MARKS.sub("", written))
        title = " ".join(written.replace("_", " ").split())
        first = title[:1].upper()
        # "ß" has no capital of one letter, and MediaWiki leaves it.
        return first + title[1:] if self.capitalises and len(first) == 1 else title

    def key(self, title: str) -> str:
        return entity_key(self.wiki, title)

    def url(self, title: str) -> str:
        path = quote(title.replace(" ", "_"), safe=";@$!*(),/~:")
        return self.pages_url + path if self.pages_url else ""


def is_wikimedia(url: str) -> bool:
    return bool(_WIKIMEDIA_HOST.fullmatch(urlsplit(url).hostname or ""))


def wikipedia(subdomain: str) -> Site:
    """The Wikipedia at `subdomain`.wikipedia.org."""
    return Site(
        wiki=subdomain.replace("-", "_") + "wiki",
        language="en" if subdomain == "simple" else subdomain,
        pages_url=f"https://{subdomain}.wikipedia.org/wiki/",
    )


def wikipedia_at(url: str) -> Site | None:
    """The Wikipedia that serves a URL, if one does."""
    try:
        host = _WIKIPEDIA_HOST.fullmatch(urlsplit(url).hostname or "")
    except ValueError:
        return None
    return wikipedia(host[1]) if host else None


def site_at(url: str, wiki: str = "", language: str = "en") -> Site:
    """The wiki that has a page at this address, whose title follows the last "/" or "=".

    >>> site_at("https://wiki.example.org/index.php?title=Home").url("Ann Lee")
    'https://wiki.example.org/index.php?title=Ann_Lee'
    >>> site_at("https://en.wikinews.org/wiki/AC/DC").wiki
    'enwikinews'
    """
    parts = urlsplit(url := without_password(url))
    if known := wikipedia_at(url):
        return known
    if is_wikimedia(url):
        name = "".join(str(parts.hostname).split(".")[:2])
        return Site(wiki or name, language, f"https://{parts.hostname}/wiki/")
    pages_url = re.sub(r"[^/=]*$", "", url) if parts.path else ""
    return Site(re.sub(r"[\s:]", "_", wiki or parts.hostname or "wiki"), language, pages_url)


def named_site(name: str, language: str) -> Site:
    """The wiki that the user names, or gives an address of. An unknown one is a private one.

    >>> [named_site(name, "en").is_wikimedia for name in ("enwiki", "enwikinews", "ourwiki", "")]
    [True, True, False, False]
    """
    if is_web(name):
        return site_at(name, language=language)
    if (known := WIKIMEDIA_NAME.fullmatch(name)) and known[1] in ("en", "simple"):
        project = "wikipedia" if known[2] == "wiki" else known[2]
        return site_at(f"https://{known[1]}.{project}.org/wiki/", language=language)
    return site_at("", name, language)


def names_page(text: str, title: str) -> bool:
    """Whether a link's text is the page's own name, with or without its qualifier.

    >>> names_page("Genesis", "Genesis (band)"), names_page("weather", "Paris")
    (True, False)
    """
    return text.casefold() in (title.casefold(), title.partition(" (")[0].casefold())


def wikipedia_link(url: str, text: str, start: int = 0) -> Link | None:
    """The link that `text` makes at `start`, if the URL is that of a Wikipedia article.

    >>> wikipedia_link("https://en.m.wikipedia.org/wiki/AC/DC", "the band")
    Link(start=0, end=8, target='enwiki:AC/DC', section=False)
    """
    site = wikipedia_at(url)
    if site is None:
        return None
    parts = urlsplit(url)
    title = site.title(parts.path.removeprefix("/wiki/"))
    if not parts.path.startswith("/wiki/") or not title or site.namespace(title) != ARTICLE:
        return None
    # Browsers add ":~:text=" to scroll to a passage; it is no section.
    section = bool(parts.fragment.partition(":~:")[0]) and not names_page(text, title)
    return Link(start, start + len(text), site.key(title), section)
