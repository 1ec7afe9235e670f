"""Why a query may have found nothing: a misspelled name is no error in SPARQL."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from kgbuild.rdf.catalogue import Catalogue
from kgbuild.rdf.iris import title_of

_NAME = re.compile(
    r'"[^"\n]*"|<(?P<relative>[^<>\s]+)>|#.*'
    r"|\b(?P<prefix>res|rel|cls):(?P<name>(?:[\w%:-]|\\.|\.(?=\w))+)"
)


_TRAPS = {
    r'(label|altLabel|kg:phrase)\s+"[^"]*"(?!@)': 'Labels and phrases have a language: "Paris"@en.',
    r'(?<!\))\s[<>]=?\s*("[\d-]+"(?!\^\^xsd:date\b)|[12]\d{3}\b)': (
        'To compare a date, write YEAR(?date) < 1960 or ?date < "1960-01-01"^^xsd:date.'
    ),
}


def advice(query: str, catalogue: Catalogue) -> list[str]:
    """Failing any plain mistake, the direction of each relation, which may have been turned."""
    traps = [mend for pattern, mend in _TRAPS.items() if re.search(pattern, query)]
    return [*_unknown_names(query, catalogue), *traps] or list(_directions(query, catalogue))


def _directions(query: str, catalogue: Catalogue) -> Iterator[str]:
    short = catalogue.iris.short
    named = set(map(catalogue.iris.relation, re.findall(r"\brel:([\w-]+)", query)))
    for relation in catalogue.relations():
        if relation.iri in named:
            reading = f"{short(relation.domain)} {relation.label} {short(relation.range)}"
            yield f"{short(relation.iri)} reads from subject to object: {reading}."


def _unknown_names(query: str, catalogue: Catalogue) -> Iterator[str]:
    """A line for each entity, relation or class that the query names and the graph lacks."""
    if re.search(r"(?i)\b(PREFIX\s+(res|rel|cls):|BASE\s*<)", query):
        return
    for typed, match in {match[0]: match for match in _NAME.finditer(query)}.items():
        relative = match["relative"]
        if relative and not re.match(r"\w+://|urn:", relative):
            prefix, name = "res", relative.removeprefix("./")
        elif match["name"]:
            prefix, name = match["prefix"], match["name"].replace("\\", "")
        else:
            continue
        meant = _CANDIDATES[prefix](name, catalogue)
        if catalogue.iris.prefixes[prefix] + name not in meant:
            guesses = ", ".join(map(catalogue.iris.short, meant[:5]))
            yield f"The graph has no {typed}." + (f" Did you mean {guesses}?" if guesses else "")


def _entities(name: str, catalogue: Catalogue) -> list[str]:
    title = catalogue.title(name)
    titles = [title] if title else [match.title for match in catalogue.suggestions(title_of(name))]
    return list(map(catalogue.iris.entity, titles))


def _relations(name: str, catalogue: Catalogue) -> list[str]:
    successors = catalogue.tables.rows(
        "SELECT replaced_by FROM retired_relations WHERE name = ? AND replaced_by IS NOT NULL",
        [name],
    )
    if replacing := [catalogue.iris.relation(successor) for (successor,) in successors]:
        return replacing
    names = [known for (known,) in catalogue.tables.rows("SELECT name FROM relations")]
    iris = [
        *(relation.iri for relation in catalogue.relations(name)),
        *map(catalogue.iris.relation, get_close_matches(name, names, cutoff=0.75)),
    ]
    return list(dict.fromkeys(iris))


def _classes(name: str, catalogue: Catalogue) -> list[str]:
    names = [known for (known,) in catalogue.tables.rows("SELECT name FROM classes")]
    return list(map(catalogue.iris.owl_class, get_close_matches(name, names, cutoff=0.7)))


_CANDIDATES = {"res": _entities, "rel": _relations, "cls": _classes}
