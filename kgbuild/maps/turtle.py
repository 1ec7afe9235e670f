"""A map's events as RDF, with the IRIs that a graph gives to entities and documents."""

import hashlib
import re
from collections.abc import Iterator

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, parse, serialize

from kgbuild.document import published_id
from kgbuild.maps.entity_map import Citation, EntityMap, Event, Participant
from kgbuild.rdf import shipped
from kgbuild.rdf.iris import VOCABULARIES, Iris, checked_base, local_name, web_iri

TERMS = shipped.VOCABULARY.with_name("events.ttl")

Description = tuple[NamedNode, str, NamedNode | Literal]


def as_turtle(entity_map: EntityMap, base: str, private: bool = False) -> bytes:
    """Unless `private` is set, the user's own files give only verbs and names, as in a dump."""
    iris = Iris(checked_base(base))
    own: dict[NamedNode | Literal, NamedNode | Literal] = {
        NamedNode(iris.entity(title)): NamedNode(iri) for title, iri in entity_map.own_iris.items()
    }
    triples = dict.fromkeys(
        Triple(subject, _term(predicate), own.get(value, value))
        for event in entity_map.events
        for subject, predicate, value in _event(event, iris, private)
    )
    terms = [quad.triple for quad in parse(path=TERMS)]
    ordered = sorted(triples, key=lambda triple: str(triple.subject))
    return serialize([*terms, *ordered], None, RdfFormat.TURTLE, prefixes=iris.dump_prefixes) or b""


def _event(event: Event, iris: Iris, private: bool) -> Iterator[Description]:
    # The document is part of the identity: "It closed." is another event in another text.
    document = min(citation.document for citation in event.passage.citations)
    node = NamedNode(f"{iris.base}event/{_digest(document, event.passage.text, event.start)}")
    yield node, "rdf:type", _term("kg:Event")
    yield node, "rdfs:label", _english(event.predicate)
    yield node, "kg:roleset", _string(event.sense)
    yield node, "kg:status", _string(event.status.value)
    quotable = private or not all(citation.private for citation in event.passage.citations)
    for number, participant in enumerate(event.participants, 1):
        argument = NamedNode(f"{node.value}/{number}")
        yield node, "kg:argument", argument
        yield from _argument(argument, participant, iris, quotable)
    for citation in event.passage.citations:
        quoted = NamedNode(f"{iris.base}passage/{_digest(citation.document, citation.sentence)}")
        yield node, "prov:wasDerivedFrom", quoted
        yield from _citation(quoted, citation, iris, private)


def _argument(
    node: NamedNode, participant: Participant, iris: Iris, quotable: bool
) -> Iterator[Description]:
    yield node, "kg:propbankLabel", _string(participant.label)
    yield node, "kg:role", _string(participant.role)
    if quotable:
        yield node, "rdfs:label", _english(" ".join(participant.words))
    for concept in participant.concepts:
        if concept.title and (quotable or not concept.name.islower()):
            yield node, "kg:filler", NamedNode(iris.entity(concept.title))


def _citation(
    node: NamedNode, citation: Citation, iris: Iris, private: bool
) -> Iterator[Description]:
    hidden = citation.private and not private
    name = published_id(citation.document, citation.private)
    page = NamedNode(f"{iris.base}document/{local_name(name)}")
    yield node, "prov:wasQuotedFrom", page
    yield page, "dct:title", _string(citation.published_title)
    if not hidden:
        yield node, "prov:value", _english(citation.sentence)
        if address := web_iri(citation.url):
            yield page, "dct:source", NamedNode(address)


def _term(name: str) -> NamedNode:
    prefix, _, local = name.partition(":")
    return NamedNode(VOCABULARIES[prefix] + local)


def _string(text: str, language: str | None = None) -> Literal:
    return Literal(re.sub("[\x00-\x1f]", " ", text).replace("\ufffc", "…"), language=language)


def _english(text: str) -> Literal:
    return _string(text, "en")


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
