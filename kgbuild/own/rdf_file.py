"""A user's RDF file, in whatever syntax it has. Nothing that it points to is fetched."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, cast
from urllib.parse import quote, unquote

from lxml import etree
from pyoxigraph import BlankNode, Literal, NamedNode, Quad, RdfFormat, parse

from kgbuild.errors import GraphError
from kgbuild.sources.prose import plain, unmarked
from kgbuild.sources.user_files import UserFile

Term = NamedNode | BlankNode | Literal

_PREFIXES = {
    "dct": ("http://purl.org/dc/terms/",),
    "oio": ("http://www.geneontology.org/formats/oboInOwl#",),
    "obo": ("http://purl.obolibrary.org/obo/",),
    "owl": ("http://www.w3.org/2002/07/owl#",),
    "rdf": ("http://www.w3.org/1999/02/22-rdf-syntax-ns#",),
    "rdfs": ("http://www.w3.org/2000/01/rdf-schema#",),
    "schema": ("http://schema.org/", "https://schema.org/"),
    "skos": ("http://www.w3.org/2004/02/skos/core#",),
    "skosxl": ("http://www.w3.org/2008/05/skos-xl#",),
    "xsd": ("http://www.w3.org/2001/XMLSchema#",),
}
_XML = re.compile(r"\s*<(?:\?xml|!--|!DOCTYPE|[\w:-]+\s)")
_JSON = re.compile(r"\s*(?:\{|\[\s*\{)")
_OTHER_OWL = re.compile(r"^(?:Prefix[(:]|Ontology[(:]|format-version:|<Ontology\s)", re.MULTILINE)
_DECLARATION = re.compile(r"\A\s*<\?xml[^>\n]*>")
_JSON_NESTING = re.compile(r'"(?:[^"\\]|\\.)*"?|(?P<opens>[\[{])|(?P<closes>[\]}])')
_TURTLE_NESTING = re.compile(r"(?P<opens><<\()|(?P<closes>\)>>)")
_DEEPEST = 200
_TURTLE_FAMILY = {".trig": RdfFormat.TRIG, ".nq": RdfFormat.N_QUADS}


def short(iri: str) -> str:
    """
    >>> short("http://www.w3.org/2002/07/owl#Class")
    'owl:Class'
    """
    for prefix, namespaces in _PREFIXES.items():
        for namespace in namespaces:
            if iri.startswith(namespace):
                return f"{prefix}:{iri.removeprefix(namespace)}"
    return iri


def local_name(iri: str) -> str:
    return unquote(re.split("[/#:]", iri.rstrip("/#"))[-1])


def one_line(text: str) -> str:
    """As the sources' texts are written."""
    return " ".join(
        (text if text.isascii() and text.isprintable() else plain(unmarked(text))).split()
    )


class RdfFile:
    """Predicates go by their `short` names."""

    def __init__(self, file: UserFile) -> None:
        self.file = file
        self._syntax = _syntax(file)
        self._objects: dict[str, dict[Term, list[Term]]] = defaultdict(dict)
        by_iri: dict[NamedNode, dict[Term, list[Term]]] = {}
        text = _DECLARATION.sub("", file.text)  # it names an encoding that the text has left
        if self._syntax == RdfFormat.RDF_XML:
            _check_xml(file, text)
        elif self._syntax == RdfFormat.JSON_LD:
            _check_depth(file, _JSON_NESTING)
        elif "<<(" in text:
            _check_depth(file, _TURTLE_NESTING)
        try:
            for subject, predicate, object_, _ in self._parse(io.BytesIO(text.encode())):
                if (known := by_iri.get(predicate)) is None:
                    known = by_iri[predicate] = self._objects[short(predicate.value)]
                if isinstance(object_, Term):
                    known.setdefault(subject, []).append(object_)
        except (SyntaxError, MemoryError) as error:  # the latter for one enormous token
            raise self._syntax_error(error, text) from None

    def subjects(self, *predicates: str) -> list[NamedNode]:
        found = dict.fromkeys(node for name in predicates for node in self._objects[name])
        return [node for node in found if isinstance(node, NamedNode)]

    def objects(self, subject: Term, *predicates: str) -> list[Term]:
        return [term for name in predicates for term in self._objects[name].get(subject, ())]

    def iris(self, subject: Term, *predicates: str) -> list[str]:
        terms = self.objects(subject, *predicates)
        return [term.value for term in terms if isinstance(term, NamedNode)]

    def texts(self, subject: Term, *predicates: str) -> list[str]:
        """Those in English or in no language."""
        return [
            text
            for term in self.objects(subject, *predicates)
            if isinstance(term, Literal)
            and (term.language or "en").partition("-")[0] == "en"
            and (text := one_line(term.value))
        ]

    def members(self, head: Term) -> list[Term]:
        """Of an RDF list, even one that loops."""
        cells = {head: None}
        while (rest := self.objects(head, "rdf:rest")) and rest[0] not in cells:
            cells[head := rest[0]] = None
        return [member for cell in cells for member in self.objects(cell, "rdf:first")]

    def mistake(self, subject: NamedNode, what: str) -> GraphError:
        """At the line of the first triple about the subject."""
        lines = _Lines(_DECLARATION.sub("", self.file.text))
        next(quad for quad in self._parse(lines) if quad.subject == subject)
        return self.file.mistake(lines.number, what)

    def _parse(self, stream: "IO[bytes] | _Lines") -> Iterator[Quad]:
        base = f"http://localhost/{quote(self.file.path.name, errors='replace')}"
        return parse(cast(IO[bytes], stream), self._syntax, base_iri=base)

    def _syntax_error(self, error: Exception, text: str) -> GraphError:
        cause, line = str(error.args[0]), getattr(error, "lineno", None)
        if _OTHER_OWL.search(text, 0, 5000):
            return self.file.mistake(None, "this syntax is not RDF; save it as Turtle or RDF/XML")
        if "remote contexts" in cause:
            what = "a remote @context is never fetched; put its definitions in the file"
            return self.file.mistake(self.file.line_at(self.file.text.find("@context")), what)
        if not line:
            with suppress(SyntaxError, MemoryError):
                all(self._parse(lines := _Lines(text)))
            line = lines.number
        cause = re.sub("^Parser error [^:]*: ", "", cause)[:200]
        return self.file.mistake(line, f"this is not valid {self._syntax.name} ({cause}); mend it")


class _Lines:
    """A stream that gives a line at a time, and so knows how far a parser has come."""

    def __init__(self, text: str) -> None:
        self._stream = io.BytesIO(text.encode())
        self._ended = True
        self.number = 0

    def read(self, size: int = -1) -> bytes:
        piece = self._stream.readline(size)
        self.number += self._ended and bool(piece)
        self._ended = piece.endswith(b"\n")
        return piece


def is_rdf(file: UserFile) -> bool:
    """Rather than a table."""
    suffix = file.path.suffix.lower()
    if suffix in (".csv", ".tsv"):
        return False
    known = suffix in (".ttl", ".rdf", ".owl", ".xml", ".skos", ".nt", ".n3", ".jsonld", ".json")
    return known or bool(re.search(r"^\s*(?:[<{]|@prefix|@base|PREFIX )", file.text[:2000], re.M))


def _syntax(file: UserFile) -> RdfFormat:
    """By its content, since .owl is used for them all."""
    if _XML.match(file.text):
        return RdfFormat.RDF_XML
    if _JSON.match(file.text):
        return RdfFormat.JSON_LD
    return _TURTLE_FAMILY.get(file.path.suffix.lower(), RdfFormat.TURTLE)


def _check_xml(file: UserFile, text: str) -> None:
    """Editors write &xsd; and the like. Entities that hold entities can fill any memory."""
    room = 10 * len(text) + 10**6
    declared: dict[str, int] = {}
    for found in re.finditer("<!ENTITY", text):
        entity = re.compile(r"""\s+([\w.-]+)\s+(["'])([^&%<"']*)\2""").match(text, found.end())
        if not entity:
            what = "this entity is external or holds another; write its text out"
            raise file.mistake(file.line_at(found.start()), what)
        declared[entity[1]] = max(len(entity[3]), declared.get(entity[1], 0))
    if sum(declared.get(name, 0) for name in re.findall(r"&([\w.-]+);", text)) > room:
        raise file.mistake(None, "its entities make it ten times as long; write their text out")
    try:
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise file.mistake(error.lineno, f"this is not valid XML ({error.msg}); mend it") from None
    if str(root.tag).endswith("owl#}Ontology") and root.find("{*}Declaration") is not None:
        raise file.mistake(None, "OWL/XML is not RDF; save it as Turtle or RDF/XML")


def _check_depth(file: UserFile, tokens: re.Pattern[str]) -> None:
    """The parser would run out of stack, and end the process."""
    depth = 0
    for token in tokens.finditer(file.text):
        depth = max(0, depth + bool(token["opens"]) - bool(token["closes"]))
        if depth > _DEEPEST:
            what = f"this is nested more than {_DEEPEST} deep; flatten it"
            raise file.mistake(file.line_at(token.start()), what)
