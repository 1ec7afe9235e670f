"""Why a query may have found nothing: a misspelled name is no error in SPARQL."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice

from kgbuild.rdf.iris import title_of
from kgbuild.search.catalogue import Catalogue
from kgbuild.search.cautions import LONGEST_QUERY, cautions

_LOCAL = r"(?:[\w%:-]|\\.|\.(?=\w))+"
_NAME = re.compile(
    rf'"[^"\n]*"|<(?P<relative>[^<>\s]+)>|#.*|\b(?P<prefix>res|rel|cls):(?P<name>{_LOCAL})'
)
_ENTITY = rf"\bres:{_LOCAL}|<[^<>\s]+>"
_RELATION = r"rel:(?P<relation>[\w-]+)"
_ENDS = {
    "subject": re.compile(rf"(?P<entity>{_ENTITY})\s+{_RELATION}\s"),
    "object": re.compile(rf"\s{_RELATION}\s+(?P<entity>{_ENTITY})"),
}
_OTHER_END = {"subject": "object", "object": "subject"}

_NO_LANGUAGE = re.compile(r'(label|altLabel|kg:phrase)\s+"[^"]*"(?!@)')
_MOST_NAMES = 20


def advice(query: str, catalogue: Catalogue) -> list[str]:
    """Failing any plain mistake, the facts that are missing and the way each relation reads."""
    query = query[:LONGEST_QUERY]
    mistakes = [*_unknown_names(query, catalogue), *_quoted_entities(query, catalogue)]
    if _NO_LANGUAGE.search(query):
        mistakes.append('Labels and phrases have a language: "Paris"@en.')
    found = mistakes or [*_missing_facts(query, catalogue), *_directions(query, catalogue)]
    return [*found, *cautions(query, catalogue)]


def _quoted_entities(query: str, catalogue: Catalogue) -> Iterator[str]:
    for text in dict.fromkeys(re.findall(r'\brel:[\w-]+\s+"([^"\n]+)"(?!\^)', query)[:_MOST_NAMES]):
        if title := catalogue.title(text):
            entity = catalogue.iris.short(catalogue.iri(title))
            yield f'"{text}" is text; the entity is {entity}.'


def _missing_facts(query: str, catalogue: Catalogue) -> Iterator[str]:
    """Where an entity lacks the relation that is asked of it, what it has instead."""
    for end, pattern in _ENDS.items():
        for match in islice(pattern.finditer(query), _MOST_NAMES):
            entity, asked = match["entity"], match["relation"]
            key = catalogue.key(entity.replace("\\", ""))
            if not key or asked in (names := _relations_at(end, key, asked, catalogue)):
                continue
            title = catalogue.title(entity.replace("\\", "")) or ""
            if (meant := catalogue.better_known(title)) != title:
                other = catalogue.iris.short(catalogue.iri(meant))
                yield f"The graph knows little of {entity}. Did you mean {other}?"
            elif asked in _relations_at(_OTHER_END[end], key, asked, catalogue):
                yield f"{entity} is only the {_OTHER_END[end]} of rel:{asked}; swap the two ends."
            else:
                others = ", ".join(f"rel:{name}" for name in names[:8])
                yield f"{entity} is not the {end} of rel:{asked}" + (
                    f", but of {others}." if others else "."
                )


def _relations_at(end: str, key: str, asked: str, catalogue: Catalogue) -> list[str]:
    """The relations with this entity at this end, first those with the classes of `asked`."""
    rows = catalogue.tables.rows(
        f"""
        WITH held AS (
            SELECT relation AS name FROM facts WHERE {end} = $1
            UNION SELECT implied FROM facts JOIN entailments USING (relation)
            WHERE if(turned, {_OTHER_END[end]}, {end}) = $1
        )
        SELECT own.name FROM (FROM relations SEMI JOIN held USING (name)) own
        JOIN relations asked ON asked.name = $2
        LEFT JOIN (SELECT relation, count(*) AS size FROM facts GROUP BY relation)
        ON relation = own.name
        ORDER BY (own.domain IS DISTINCT FROM asked.domain)::INT
            + (own.range IS DISTINCT FROM asked.range)::INT, size DESC, own.name
        """,
        [key, asked],
    )
    return [name for (name,) in rows]


def _directions(query: str, catalogue: Catalogue) -> Iterator[str]:
    short = catalogue.iris.short
    named = set(map(catalogue.iris.relation, re.findall(r"\brel:([\w-]+)", query)))
    for relation in catalogue.relations():
        if relation.iri in named:
            reading = f"{short(relation.domain)} {relation.label} {short(relation.range)}"
            yield f"{short(relation.iri)} reads from subject to object: {reading}."


def _unknown_names(query: str, catalogue: Catalogue) -> Iterator[str]:
    """A line for each entity, relation or class that the query names and the graph lacks."""
    declared = re.findall(r"(?i)\bPREFIX\s+(res|rel|cls):\s*<([^<>\s]*)>", query)
    is_foreign = any(catalogue.iris.prefixes.get(name) != iri for name, iri in declared)
    if is_foreign or re.search(r"(?i)\bBASE\s*<", query):
        return
    named = {match[0]: match for match in _NAME.finditer(query) if match.lastgroup}
    for typed, match in islice(named.items(), _MOST_NAMES):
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
            mend = f"Did you mean {guesses}?" if guesses else _LISTINGS[prefix]
            yield f"The graph has no {typed}. {mend}"


def _entities(name: str, catalogue: Catalogue) -> list[str]:
    title = catalogue.title(name)
    titles = [title] if title else [match.title for match in catalogue.suggestions(title_of(name))]
    return list(map(catalogue.iri, titles))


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
_LISTINGS = {
    "res": "`kgbuild facts` lists the entities.",
    "rel": "`kgbuild relations` lists them.",
    "cls": "The shipped query `classes` lists them.",
}
