"""The classes and properties of a user's ontology, in OWL or RDFS."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pyoxigraph import NamedNode

from kgbuild.own.rdf_file import RdfFile, Term, local_name, short
from kgbuild.sources.user_files import read_user_file

MAX_MEGABYTES = 50
MOST_LABELS = 30
LONGEST_LABEL = 12
"""In words. The labels beyond either limit are not matched."""

_LABELS = ("skos:prefLabel", "rdfs:label", "skos:altLabel", "oio:hasExactSynonym")
_DEFINITIONS = ("skos:definition", "obo:IAO_0000115", "rdfs:comment", "dct:description")
_SAME = ("owl:equivalentProperty", "owl:equivalentClass", "owl:sameAs", "skos:exactMatch")
_DOMAIN, _RANGE = ("rdfs:domain", "schema:domainIncludes"), ("rdfs:range", "schema:rangeIncludes")
_ANYTHING = frozenset(["owl:Thing", "rdfs:Resource", "schema:Thing"])
_WORD_START = re.compile(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_")


@dataclass(frozen=True, slots=True)
class OwnClass:
    iri: str
    label: str
    wordings: tuple[str, ...]
    """Its labels in lower case, or failing them the words of its IRI."""
    definition: str = ""
    parents: tuple[str, ...] = ()
    same: tuple[str, ...] = ()
    """IRIs in other vocabularies."""


@dataclass(frozen=True, slots=True)
class OwnProperty(OwnClass):
    domain: tuple[str, ...] = ()
    """Classes, any of which will do; empty for anything."""
    range: tuple[str, ...] = ()
    """Classes or datatypes."""
    literal: bool | None = None
    """None where it is not declared to be an object or a datatype property."""
    inverses: tuple[str, ...] = ()
    """Its own IRI if it is symmetric."""


@dataclass(frozen=True, slots=True)
class Ontology:
    classes: Mapping[str, OwnClass] = field(default_factory=dict)
    properties: Mapping[str, OwnProperty] = field(default_factory=dict)
    imports: tuple[str, ...] = ()
    """What it asks for, and does not get."""

    def lineage(self, iri: str) -> list[str]:
        """A class and all above it, the nearest first."""
        found = {iri: None}
        for below in (queue := [iri]):
            above = self.classes[below].parents if below in self.classes else ()
            queue += (parent for parent in above if parent not in found)
            found.update(dict.fromkeys(above))
        return list(found)


def words_of(name: str) -> str:
    """
    >>> words_of("hasISBNCode"), words_of("date_of_birth")
    ('has isbn code', 'date of birth')
    """
    return " ".join(_WORD_START.sub(" ", name).lower().split())


def called(terms: Mapping[str, OwnClass], name: str) -> list[str]:
    """The IRIs of the classes or properties that an IRI, a local name or a label may mean."""
    if (iri := name.strip("<>")) in terms:
        return [iri]
    bare = name.rpartition(":")[2]
    by_name = [iri for iri in terms if local_name(iri) == bare]
    return by_name or [iri for iri, term in terms.items() if words_of(bare) in term.wordings]


def read_ontology(path: Path) -> Ontology:
    rdf = RdfFile(read_user_file(path, MAX_MEGABYTES))
    kinds = {
        node: set(map(short, rdf.iris(node, "rdf:type")))
        for node in rdf.subjects("rdf:type", *_DOMAIN, *_RANGE, "rdfs:subPropertyOf")
    }
    properties = {
        node.value: _property(rdf, node, kind)
        for node, kind in kinds.items()
        if _is_property(rdf, node, kind) and not _is_left_out(rdf, node)
    }
    named = [
        *(node.value for node, kind in kinds.items() if kind & {"owl:Class", "rdfs:Class"}),
        *(node.value for node in rdf.subjects("rdfs:subClassOf")),
        *(iri for node in rdf.subjects("rdfs:subClassOf") for iri in _parents(rdf, node)),
        *(iri for own in properties.values() for iri in (*own.domain, *own.range)),
    ]
    classes = {
        node.value: OwnClass(*_described(rdf, node), _parents(rdf, node), _same(rdf, node))
        for node in map(NamedNode, sorted(set(named)))
        if not _is_left_out(rdf, node)
    }
    if not classes and not properties:
        what = "there is no class or property; declare them with OWL or RDFS, or pass it to --terms"
        raise rdf.file.mistake(None, what)
    imports = (iri for node in rdf.subjects("owl:imports") for iri in rdf.iris(node, "owl:imports"))
    return Ontology(classes, dict(sorted(properties.items())), tuple(imports))


def _is_property(rdf: RdfFile, node: NamedNode, kinds: set[str]) -> bool:
    if kinds & {"owl:AnnotationProperty", "owl:OntologyProperty"}:
        return False
    declared = any(kind.startswith(("owl:", "rdf:")) and "Property" in kind for kind in kinds)
    return declared or bool(rdf.objects(node, *_DOMAIN, *_RANGE, "rdfs:subPropertyOf"))


def _is_left_out(rdf: RdfFile, node: NamedNode) -> bool:
    """The terms of the languages themselves, and those that are deprecated."""
    built_in = short(node.value).startswith(("owl:", "rdf:", "rdfs:", "xsd:"))
    return built_in or "true" in rdf.texts(node, "owl:deprecated")


def _property(rdf: RdfFile, node: NamedNode, kinds: set[str]) -> OwnProperty:
    of_things, of_values = "owl:ObjectProperty" in kinds, "owl:DatatypeProperty" in kinds
    if of_things and of_values:
        what = f"{local_name(node.value)} is an object and a datatype property; make it one of them"
        raise rdf.mistake(node, what)
    return OwnProperty(
        *_described(rdf, node),
        tuple(rdf.iris(node, "rdfs:subPropertyOf")),
        _same(rdf, node),
        _either(rdf, node, _DOMAIN),
        _either(rdf, node, _RANGE),
        of_values if of_things or of_values else None,
        (
            *rdf.iris(node, "owl:inverseOf", "schema:inverseOf"),
            *([node.value] if "owl:SymmetricProperty" in kinds else []),
        ),
    )


def _described(rdf: RdfFile, node: NamedNode) -> tuple[str, str, tuple[str, ...], str]:
    labels = rdf.texts(node, *_LABELS)[:MOST_LABELS]
    if not rdf.texts(node, *_LABELS[:2]):
        labels.insert(0, words_of(local_name(node.value).replace("-", "_")))
    wordings = (words_of(label) for label in labels if label.count(" ") < LONGEST_LABEL)
    definition = next(iter(rdf.texts(node, *_DEFINITIONS)), "")
    return node.value, labels[0], tuple(filter(None, dict.fromkeys(wordings))), definition


def _parents(rdf: RdfFile, node: NamedNode) -> tuple[str, ...]:
    return tuple(iri for iri in rdf.iris(node, "rdfs:subClassOf") if short(iri) not in _ANYTHING)


def _same(rdf: RdfFile, node: NamedNode) -> tuple[str, ...]:
    return tuple(rdf.iris(node, *_SAME))


def _either(rdf: RdfFile, node: NamedNode, predicates: tuple[str, ...]) -> tuple[str, ...]:
    """Several domains mean all of them in RDFS, but those who write them mean any."""
    found = sorted({iri for term in rdf.objects(node, *predicates) for iri in _named(rdf, term)})
    return () if _ANYTHING.intersection(map(short, found)) else tuple(found)


def _named(rdf: RdfFile, expression: Term) -> Iterator[str]:
    lists = rdf.objects(expression, "owl:unionOf", "owl:intersectionOf")
    parts = [member for head in lists for member in rdf.members(head)]
    parts += rdf.objects(expression, "owl:onDatatype")
    terms = [expression] if isinstance(expression, NamedNode) else parts
    return (term.value for term in terms if isinstance(term, NamedNode))
