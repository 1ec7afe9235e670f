"""How things are named, and the prefixes that are declared for the user."""

import re
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote, unquote

from pyoxigraph import NamedNode

from kgbuild.errors import GraphError

KG = "https://w3id.org/kgbuild#"
DBPEDIA = "http://dbpedia.org/resource/"

VOCABULARIES = {
    "kg": KG,
    "dbr": DBPEDIA,
    "dct": "http://purl.org/dc/terms/",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "owl": "http://www.w3.org/2002/07/owl#",
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "void": "http://rdfs.org/ns/void#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}

TURTLE_PREFIXES = "".join(
    f"@prefix {name}: <{iri}> .\n" for name, iri in VOCABULARIES.items()
).encode()

# RFC 3987's `ucschar`: what an IRI may hold beyond ASCII.
_WIDE = "\xa0-\ud7ff\uf900-\ufdcf\ufdf0-\uffef\U000e1000-\U000efffd" + "".join(
    f"{chr(plane << 16)}-{chr((plane << 16) + 0xFFFD)}" for plane in range(1, 14)
)
# Parsers also split on any white space, forbid direction marks, and drop `.` and `..` from paths.
_ENCODED = (
    rf"[^A-Za-z0-9_.~!$&'()*+,;=:@/\-{_WIDE}]|[\s\u200e\u200f\u202a-\u202e]"
    r"|(?<![^/])\.\.?(?![^/])"
)
# The store's parser takes at most one full stop in a prefixed name.
_PLAIN_NAME = re.compile(r"\w[\w\-]*(\.[\w\-]+)?", re.ASCII)


def local_name(title: str) -> str:
    """A title as DBpedia spells it in an IRI.

    >>> local_name('Who? (AC/DC "café" song)')
    'Who%3F_(AC/DC_%22café%22_song)'
    """
    return _encoded().sub(_percent_encoded, title.replace(" ", "_"))


def title_of(name: str) -> str:
    """The title that a local name spells, however much of it is percent-encoded.

    >>> title_of("Who%3F_%28song%29")
    'Who? (song)'
    """
    return unquote(name).replace("_", " ")


def web_iri(url: str) -> str | None:
    """A web address as a valid IRI. Anything else, such as a local file, gives None."""
    if not re.match("https?://", url):
        return None
    spellings = (url, quote(url, safe="%/:?#@!$&'()*+,;="))
    return next(filter(_is_iri, spellings), None)


def checked_base(base: str) -> str:
    """A base IRI as the user typed it, with its final slash.

    >>> checked_base("https://example.org/graph")
    'https://example.org/graph/'
    """
    if not re.fullmatch(r"https?://[^/?#][^?#]*", base) or not _is_iri(base):
        raise GraphError(f"{base!r} cannot be a base IRI; give one like https://example.org/graph/")
    return base if base.endswith("/") else base + "/"


@dataclass(frozen=True, slots=True)
class Iris:
    """The IRIs of one graph."""

    base: str

    def named(self, kind: str, name: str) -> str:
        return f"{self.base}{kind}/{name and local_name(name)}"

    def entity(self, title: str) -> str:
        return self.named("resource", title)

    def relation(self, name: str) -> str:
        return f"{self.base}relation/{name}"

    def owl_class(self, name: str) -> str:
        return self.named("class", name)

    @property
    def prefixes(self) -> dict[str, str]:
        own = {"res": self.entity(""), "rel": self.relation(""), "cls": self.owl_class("")}
        return own | VOCABULARIES

    @property
    def dump_prefixes(self) -> dict[str, str]:
        """Titles keep their full IRIs, as some parsers misread punctuation in prefixed names."""
        return {name: iri for name, iri in self.prefixes.items() if name not in ("res", "dbr")}

    def short(self, iri: str) -> str:
        """An IRI as it can be typed in a query, where titles are relative IRIs.

        >>> iris = Iris("http://example.org/")
        >>> [iris.short(iris.entity(title)) for title in ("Paris", "R.E.M.", "Alien: 3")]
        ['res:Paris', '<R.E.M.>', '<./Alien:_3>']
        """
        for prefix, namespace in self.prefixes.items():
            if iri.startswith(namespace):
                name = iri.removeprefix(namespace)
                if _PLAIN_NAME.fullmatch(name):
                    return f"{prefix}:{name}"
                if prefix == "res":
                    return f"<./{name}>" if ":" in name or name.startswith("/") else f"<{name}>"
        return f"<{iri}>"


@cache
def _encoded() -> re.Pattern[str]:
    """Compiled on first use, as its wide ranges take longer than a small query."""
    return re.compile(_ENCODED)


def _percent_encoded(match: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in match[0].encode(errors="replace"))


def _is_iri(text: str) -> bool:
    try:
        NamedNode(text)
    except ValueError:
        return False
    return True
