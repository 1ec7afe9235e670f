"""The sentences that a built graph holds about one entity: the evidence of its facts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kgbuild.classes import top_class
from kgbuild.maps.entity_map import Citation, Passage, Reference
from kgbuild.maps.selection import Selection, display_name, spelled
from kgbuild.mentions.names import short_forms, surname
from kgbuild.roles.parsing import Span
from kgbuild.search.catalogue import Catalogue

_PRONOUNS = r"\b(?:[Hh]e|[Ss]he|[Ii]t|[Tt]hey|him|her|them)\b"
_POSSESSIVES = r"\b(?:[Hh]is|[Hh]er|[Ii]ts|[Tt]heir)\b"
_LOCATING = re.compile(r"\b(?:[Ii]n|from|near) $")

_SENTENCES = """
    SELECT sentence, documents.id, title, coalesce(url, ''), private, documents.subject,
        list_distinct(flatten(list([e.subject, if(datatype IS NULL, object, NULL), place])))
    FROM evidence e JOIN documents ON documents.id = document
    WHERE $1 IN (e.subject, object) AND origin = 'prose'
    GROUP BY ALL ORDER BY max(documents.subject = $1) DESC, max(confidence) DESC, 1, 2
"""

_ENTITIES = """
    SELECT key, title, label, coalesce(class, ''), iri,
        (SELECT coalesce(list(name), []) FROM names WHERE names.entity = key),
        (SELECT coalesce(list(words), []) FROM descriptions WHERE descriptions.entity = key)
    FROM entities LEFT JOIN entity_classes ON entity_classes.entity = key
    WHERE key IN (SELECT unnest($1))
"""


class _Entity(NamedTuple):
    title: str
    label: str
    kind: str
    iri: str | None
    names: list[str]
    descriptions: list[str]

    @property
    def top(self) -> str:
        return top_class(self.kind) if self.kind else ""

    def spellings(self) -> set[str]:
        own = {*short_forms(self.label), *(name for name in self.names if not name.islower())}
        return (own | {surname(own_name) for own_name in own if self.top == "Person"}) - {""}

    def anaphors(self) -> list[str]:
        """Patterns for the other ways to mention it, the likeliest first."""
        nouns = sorted({re.escape(words.rpartition(" ")[2]) for words in self.descriptions})
        return ["|".join([_PRONOUNS, *(rf"\b[Tt]he {noun}\b" for noun in nouns)]), _POSSESSIVES]


def stored_passages(
    catalogue: Catalogue, name: str, *, private: bool, limit: int | None
) -> Selection:
    """Those of the entity's own page come first, and then the surest."""
    title, *namesakes = catalogue.meant(name) or [name]
    key = catalogue.known_key(title)
    rows = list(catalogue.tables.rows(_SENTENCES, [key]))
    allowed = [row for row in rows if private or not row[4]]
    kept = allowed[:limit]
    wanted = sorted({key}.union(*([topic, *keys] for *_, topic, keys in kept)))
    entities = {k: _Entity(*rest) for k, *rest in catalogue.tables.rows(_ENTITIES, [wanted])}
    entity = entities[key]
    passages = []
    for *origin, topic, keys in kept:
        citation = Citation(*origin)
        involved = [entities[other] for other in sorted(keys) if other in entities]
        references = tuple(_references(citation.sentence, entity, involved, entities.get(topic)))
        passages.append(Passage(citation.sentence, references, (citation,)))
    left_out = {
        "private sentence": len(rows) - len(allowed),
        "sentence past the limit": len(allowed) - len(kept),
    }
    iris = tuple((other.title, other.iri) for other in entities.values() if other.iri)
    shown = display_name(entity.label)
    return Selection(shown, entity.title, passages, +Counter(left_out), tuple(namesakes), iris)


def _references(
    text: str, entity: _Entity, involved: list[_Entity], topic: _Entity | None
) -> Iterator[Reference]:
    """The tables keep no offsets. An entity that is not named must be the one anaphor there."""
    named = dict(_named(text, [*involved, topic] if topic and topic not in involved else involved))
    match [other for other in involved if other not in named.values()]:
        case [unnamed] if span := _anaphor(text, unnamed):
            named.setdefault(span, unnamed)
    for (start, end), other in sorted(named.items()):
        name = display_name(other.label)
        yield Reference(start, end, name, other.title, other.kind, other is entity)


def _named(text: str, entities: list[_Entity]) -> Iterator[tuple[Span, _Entity]]:
    """Of two with one name, the place is the one after "in": Chicago formed in Chicago."""
    bearers: dict[Span, list[_Entity]] = defaultdict(list)
    for other in entities:
        for spelling in other.spellings():
            for match in spelled(spelling).finditer(text) if spelling in text else ():
                bearers[match.span()].append(other)
    reached = 0
    for (start, end), found in sorted(bearers.items(), key=lambda item: (item[0][0], -item[0][1])):
        if len(found) > 1:
            is_located = bool(_LOCATING.search(text, 0, start))
            found = [other for other in found if (other.top == "Place") == is_located]
        if start >= reached:
            reached = end
            if len(found) == 1:
                yield (start, end), found[0]


def _anaphor(text: str, entity: _Entity) -> Span | None:
    for pattern in entity.anaphors():
        if matches := list(re.finditer(pattern, text)):
            return matches[0].span() if len({match[0].lower() for match in matches}) == 1 else None
    return None
