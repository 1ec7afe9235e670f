"""The triples about our entities, from a SPARQL endpoint."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from pyoxigraph import Literal, NamedNode

from kgbuild.coverage.matching import WIKIPEDIA, spellings, split_iri
from kgbuild.coverage.protocol import Client, Row
from kgbuild.coverage.terms import XSD, YAGO, Role, Triple, role
from kgbuild.rdf.iris import DBPEDIA, VOCABULARIES, web_iri

_BATCH = 200
_PROBED_NAMES = 1000

_RDFS = VOCABULARIES["rdfs"]
_REDIRECTS = "<http://dbpedia.org/ontology/wikiPageRedirects>"
_PAGE_PROPERTIES = [
    f"<{scheme}://schema.org/{name}>"
    for scheme in ("http", "https")
    for name in ("mainEntityOfPage", "url", "sameAs")
]
_WANTED = """
    FILTER(!isLiteral(?o) || lang(?o) = "")
    FILTER(?p != <http://dbpedia.org/ontology/wikiPageWikiLink>)
"""


class Endpoint:
    """Asks for each of our names in every spelling, so the work follows the graph's size."""

    invalid_lines = 0

    def __init__(self, client: Client, names: Sequence[str]) -> None:
        self.name = client.url
        self._client, self._names = client, sorted(names)

    def batches(self) -> Iterator[list[Triple]]:
        sample = self._client.sample("?s ?p ?o", "?s ?p ?o FILTER(isIRI(?s))", _BATCH)
        iris = {iri for space in self._namespaces(sample) for iri in _iris(space, self._names)}
        iris |= self._by_page()
        iris |= self._by_redirect(iris)
        described: set[str] = set()
        terms: set[str] = set()
        for triples in self._about(iris, _WANTED):
            described.update(subject for subject, _, _ in triples)
            terms.update(str(end) if role(p) is Role.TYPE else p for _, p, end in triples)
            yield triples
        yield from self._pointing_at(iris - described)
        yield from self._vocabulary(terms)
        if not described:  # so that the user can be shown how the endpoint spells its IRIs
            yield _triples(sample[:1])

    def _namespaces(self, sample: list[Row]) -> Iterator[str]:
        """Those of DBpedia, YAGO and the sample in which some of our names are found."""
        sampled = Counter(split_iri(row["s"]["value"])[0] for row in sample)
        names = self._names[:: len(self._names) // _PROBED_NAMES + 1]
        commonest = sorted(sampled, key=lambda space: (-sampled[space], space))[:3]
        for space in dict.fromkeys([DBPEDIA, YAGO, *commonest]):
            patterns = (
                f"VALUES ?s {{ {batch} }} {{ ?s ?p ?o }} UNION {{ ?o ?p ?s }}"
                for batch in _values(_iris(space, names))
            )
            if any(self._client.sample("?s", pattern, 1) for pattern in patterns):
                yield space

    def _by_page(self) -> set[str]:
        used = [p for p in _PAGE_PROPERTIES if self._client.sample("?s", f"?s {p} ?o", 1)]
        pages = sorted(_iris(WIKIPEDIA, self._names)) if used else []
        forms = ("<{}>", '"{}"', f'"{{}}"^^<{XSD}anyURI>')
        return {
            row["s"]["value"]
            for batch in _batches([form.format(page) for page in pages for form in forms])
            for row in self._client.select("?s", f"VALUES ?o {{ {batch} }} ?s {'|'.join(used)} ?o")
        }

    def _by_redirect(self, iris: set[str]) -> set[str]:
        if not self._client.sample("?s", f"?s {_REDIRECTS} ?o", 1):
            return set()
        found, latest = set(iris), iris
        while latest:
            latest = {
                row["o"]["value"]
                for batch in _values(latest)
                for row in self._client.select(
                    "?o", f"VALUES ?s {{ {batch} }} ?s {_REDIRECTS}|^{_REDIRECTS} ?o"
                )
            } - found
            found |= latest
        return found

    def _about(self, iris: Iterable[str], condition: str) -> Iterator[list[Triple]]:
        for batch in _values(iris):
            pattern = f"VALUES ?s {{ {batch} }} ?s ?p ?o {condition}"
            yield _triples(self._client.select("?s ?p ?o", pattern))

    def _pointing_at(self, iris: Iterable[str]) -> Iterator[list[Triple]]:
        """An entity that is only ever an object is shared too. Its subjects are none of ours."""
        for batch in _values(iris):
            rows = self._client.select("?o ?p", f"VALUES ?o {{ {batch} }} ?s ?p ?o")
            yield [("", row["p"]["value"], row["o"]["value"]) for row in rows]

    def _vocabulary(self, terms: set[str]) -> Iterator[list[Triple]]:
        """The labels of the properties and classes in use, and the classes above those."""
        wanted = (
            f'FILTER(?p = <{_RDFS}subClassOf> || ?p = <{_RDFS}label> && lang(?o) IN ("", "en"))'
        )
        asked: set[str] = set()
        while latest := terms - asked:
            asked |= latest
            for triples in self._about(latest, wanted):
                terms.update(end for _, _, end in triples if isinstance(end, str))
                yield triples


def _iris(namespace: str, names: Iterable[str]) -> set[str]:
    return {namespace + spelling for name in names for spelling in spellings(name)}


def _values(iris: Iterable[str]) -> Iterator[str]:
    """Only valid IRIs go into a query, so nothing in one can end it."""
    return _batches([f"<{iri}>" for iri in sorted(iris) if web_iri(iri) == iri])


def _batches(terms: Sequence[str]) -> Iterator[str]:
    return (" ".join(terms[start : start + _BATCH]) for start in range(0, len(terms), _BATCH))


def _triples(rows: Iterable[Row]) -> list[Triple]:
    return [
        (row["s"]["value"], row["p"]["value"], _term(row["o"]))
        for row in rows
        if row["o"]["type"] in ("uri", "literal", "typed-literal")
    ]


def _term(term: dict[str, str]) -> str | Literal:
    if term["type"] == "uri":
        return term["value"]
    datatype = web_iri(term.get("datatype", "")) or XSD + "string"
    return Literal(term["value"], datatype=NamedNode(datatype))
