"""The sentences that a built graph holds about one entity: the evidence of its facts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgbuild.maps.entity_map import Citation, Passage, Reference
from kgbuild.maps.selection import Selection, display_name, spelled
from kgbuild.mentions.names import short_forms, surname
from kgbuild.search.catalogue import Catalogue

_PRONOUNS = r"\b(?:[Hh]e|[Ss]he|[Ii]t|[Tt]hey|him|her|them)\b"
_POSSESSIVES = r"\b(?:[Hh]is|[Hh]er|[Ii]ts|[Tt]heir)\b"

_SENTENCES = """
    SELECT sentence, documents.id, title, coalesce(url, ''), private,
        list_distinct(flatten(list([e.subject, if(datatype IS NULL, object, NULL), place])))
    FROM evidence e JOIN documents ON documents.id = document
    WHERE $1 IN (e.subject, object)
    GROUP BY ALL ORDER BY max(documents.subject = $1) DESC, max(confidence) DESC, 1, 2
"""

_ENTITIES = """
    SELECT key, title, label, coalesce(class, ''),
        (SELECT coalesce(list(name), []) FROM names WHERE names.entity = key),
        (SELECT coalesce(list(words), []) FROM descriptions WHERE descriptions.entity = key)
    FROM entities LEFT JOIN entity_classes ON entity_classes.entity = key
    WHERE key IN (SELECT unnest($1))
"""


class _Entity(NamedTuple):
    title: str
    label: str
    kind: str
    names: list[str]
    descriptions: list[str]

    def spellings(self) -> set[str]:
        own = {*short_forms(self.label), *(name for name in self.names if not name.islower())}
        return (own | {surname(own_name) for own_name in own if self.kind == "Person"}) - {""}

    def anaphors(self) -> list[str]:
        """Patterns for the other ways to mention it, the likeliest first."""
        nouns = sorted({re.escape(words.rpartition(" ")[2]) for words in self.descriptions})
        return ["|".join([_PRONOUNS, *(rf"\b[Tt]he {noun}\b" for noun in nouns)]), _POSSESSIVES]


def stored_passages(
    catalogue: Catalogue, name: str, *, private: bool, limit: int | None
) -> Selection:
    """Those of the entity's own page come first, and then the surest."""
    key = catalogue.known_key(name)
    rows = list(catalogue.tables.rows(_SENTENCES, [key]))
    allowed = [row for row in rows if private or not row[4]]
    kept = allowed[:limit]
    wanted = sorted({key}.union(*(keys for *_, keys in kept)))
    entities = {k: _Entity(*rest) for k, *rest in catalogue.tables.rows(_ENTITIES, [wanted])}
    entity = entities[key]
    passages = []
    for *origin, keys in kept:
        citation = Citation(*origin)
        involved = [entities[other] for other in sorted(keys) if other in entities]
        references = tuple(_references(citation.sentence, entity, involved))
        passages.append(Passage(citation.sentence, references, (citation,)))
    left_out = {
        "private sentence": len(rows) - len(allowed),
        "sentence past the limit": len(allowed) - len(kept),
    }
    return Selection(display_name(entity.label), entity.title, passages, +Counter(left_out))


def _references(text: str, entity: _Entity, involved: Sequence[_Entity]) -> Iterator[Reference]:
    """The tables keep no offsets. An entity that is not named must be the one anaphor there."""
    named = [
        (match.span(), other)
        for other in involved
        for spelling in other.spellings()
        if spelling in text
        for match in spelled(spelling).finditer(text)
    ]
    spans: dict[str, list[tuple[int, int]]] = defaultdict(list)
    reached = 0
    for (start, end), other in sorted(named, key=lambda found: (found[0][0], -found[0][1])):
        if start >= reached:
            spans[other.title].append((start, end))
            reached = end
    if [other for other in involved if other.title not in spans] == [entity]:
        for pattern in entity.anaphors():
            if matches := list(re.finditer(pattern, text)):
                if len({match[0].lower() for match in matches}) == 1:
                    spans[entity.title] = [matches[0].span()]
                break
    for other in involved:
        for start, end in spans[other.title]:
            name = display_name(other.label)
            yield Reference(start, end, name, other.title, other.kind, other is entity)
