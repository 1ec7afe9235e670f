"""A graph's relations with their phrases, listed or found by words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from kgbuild.rdf.iris import VOCABULARIES, Iris
from kgbuild.search.relation_ranking import Description, Wordings
from kgbuild.tables import Tables

DATES = ("date", "gYearMonth", "gYear")

# A domain must hold nearly every subject, so it is often too wide to search by: most of those who
# sign are bands, and most of what they sign with are record labels.
_USUAL_CLASSES = """
    WITH ends AS (
        SELECT relation, unnest([subject, object]) AS entity, unnest([true, false]) AS is_subject
        FROM facts
    ), usual AS (
        SELECT relation, class FROM ends LEFT JOIN entity_classes USING (entity)
        GROUP BY relation, is_subject, class
        QUALIFY count(*) >= 0.25 * sum(count(*)) OVER (PARTITION BY relation, is_subject)
    )
    SELECT relation, string_agg(class, ' ') FROM usual WHERE class IS NOT NULL GROUP BY relation
"""


class Relation(NamedTuple):
    """Its phrases come commonest first. Those that read from object to subject are listed twice."""

    iri: str
    label: str
    phrases: list[str]
    reversed_phrases: list[str]
    domain: str
    range: str
    facts: int
    broader: str | None


class Thesaurus:
    def __init__(self, tables: Tables, iris: Iris) -> None:
        self.tables = tables
        self.iris = iris

    def find(self, words: str = "", *, loosely: bool = True) -> list[Relation]:
        """Relations whose names, phrases or classes have all the words, by match and size.

        A word matches its other forms ("wrote" finds "was written by") and longer words, and
        failing those, `loosely`, related words and near spellings.
        """
        if not words.strip():
            return list(self._relations)
        found = self._wordings.find(words, loosely=False)
        if loosely and not found:
            found = self._known_wordings.find(words, loosely=True)
        typed = words.strip().removeprefix("rel:")
        is_name = typed != words.strip().lower()  # "signed" is a word; rel:signed or bornIn a name

        def rank(position: int) -> tuple[bool, int, int]:
            iri = self._relations[position].iri
            return (
                not (is_name and _last(iri) == typed),
                -found[position] * self._sizes[iri],
                position,
            )

        return [self._relations[position] for position in sorted(found, key=rank)]

    @cached_property
    def _sizes(self) -> Counter[str]:
        """Each relation's facts, with those of the relations directly beneath it."""
        sizes = Counter({relation.iri: relation.facts for relation in self._relations})
        for relation in self._relations:
            if relation.broader:
                sizes[relation.broader] += relation.facts
        return sizes

    @cached_property
    def _relations(self) -> list[Relation]:
        rows = self.tables.rows("""
            WITH wordings AS (
                SELECT relation AS name, list(phrase ORDER BY uses DESC, phrase) AS phrases,
                    list(phrase ORDER BY uses DESC, phrase) FILTER (reversed) AS backwards
                FROM phrases GROUP BY relation
            ), sizes AS (SELECT relation AS name, count(*) AS size FROM facts GROUP BY relation)
            SELECT name, label, coalesce(phrases, []), coalesce(backwards, []),
                domain, range, literal, coalesce(size, 0) AS facts, parent
            FROM relations LEFT JOIN wordings USING (name) LEFT JOIN sizes USING (name)
            ORDER BY facts DESC, name
        """)
        return [
            Relation(
                self.iris.relation(name),
                label,
                list(dict.fromkeys(phrases)),
                backwards,
                self._class(domain),
                _datatype(range_) if literal else self._class(range_),
                facts,
                parent and self.iris.relation(parent),
            )
            for name, label, phrases, backwards, domain, range_, literal, facts, parent in rows
        ]

    @cached_property
    def _wordings(self) -> Wordings:
        return Wordings(map(self._described, self._relations))

    @cached_property
    def _known_wordings(self) -> Wordings:
        """With the lexicon's too: "spouse" means rel:married even if no sentence here says so."""
        from kgbuild.relations.core import load_core
        from kgbuild.relations.meanings import plain_words

        known: dict[str, set[str]] = defaultdict(set)
        for relation in load_core().relations.values():
            for name in filter(None, (relation.name, relation.past, relation.any_time)):
                known[self.iris.relation(name)].update(plain_words(relation))
        return Wordings(self._described(r, known[r.iri]) for r in self._relations)

    @cached_property
    def _usual_classes(self) -> dict[str, str]:
        return dict(self.tables.rows(_USUAL_CLASSES))

    def _described(self, relation: Relation, more: Iterable[str] = ()) -> Description:
        name, domain, range_ = map(_last, (relation.iri, relation.domain, relation.range))
        return Description(
            f"{name} {relation.label}",
            " ".join(relation.phrases),
            " ".join([domain, range_, self._usual_classes.get(name, ""), *more]),
        )

    def _class(self, name: str | None) -> str:
        return self.iris.owl_class(name) if name else VOCABULARIES["owl"] + "Thing"


def _datatype(name: str | None) -> str:
    if name is None:
        return VOCABULARIES["rdfs"] + "Literal"
    return VOCABULARIES["xsd"] + ("date" if name in DATES else name)


def _last(iri: str) -> str:
    return re.split("[/#]", iri)[-1]
