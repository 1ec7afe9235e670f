"""A graph's relations with their phrases, listed or found by words."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from kgbuild.rdf.iris import VOCABULARIES, Iris
from kgbuild.rdf.wordings import Wordings
from kgbuild.tables import Tables

DATES = ("date", "gYearMonth", "gYear")


class Relation(NamedTuple):
    """Its phrases come commonest first. Those that read from object to subject are listed twice."""

    iri: str
    label: str
    phrases: list[str]
    reversed_phrases: list[str]
    domain: str
    range: str
    facts: int


class Thesaurus:
    def __init__(self, tables: Tables, iris: Iris) -> None:
        self.tables = tables
        self.iris = iris

    def find(self, words: str = "", *, loosely: bool = True) -> list[Relation]:
        """Relations, largest first, whose names, phrases or classes have all the words.

        A word matches its other forms ("wrote" finds "was written by") and longer words, and
        failing those, `loosely`, related words and near spellings.
        """
        if not words.strip():
            return list(self._relations)
        found = self._wordings.find(words, loosely=False)
        if loosely and not found:
            found = self._known_wordings.find(words, loosely=True)
        return [self._relations[position] for position in found]

    @cached_property
    def _relations(self) -> list[Relation]:
        rows = self.tables.rows("""
            WITH wordings AS (
                SELECT relation AS name, list(phrase ORDER BY uses DESC, phrase) AS phrases,
                    list(phrase ORDER BY uses DESC, phrase) FILTER (reversed) AS backwards
                FROM phrases GROUP BY relation
            ), sizes AS (SELECT relation AS name, count(*) AS size FROM facts GROUP BY relation)
            SELECT name, label, coalesce(phrases, []), coalesce(backwards, []),
                domain, range, literal, coalesce(size, 0) AS facts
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
            )
            for name, label, phrases, backwards, domain, range_, literal, facts in rows
        ]

    @cached_property
    def _wordings(self) -> Wordings:
        return Wordings(map(_described, self._relations))

    @cached_property
    def _known_wordings(self) -> Wordings:
        """With the lexicon's too: "spouse" means rel:married even if no sentence here says so."""
        from kgbuild.relations.lexicon import load_lexicon

        known: dict[str, set[str]] = defaultdict(set)
        for (words, _), senses in load_lexicon().wordings.items():
            for sense in senses:
                known[self.iris.relation(sense.entry.name)].update(words)
        return Wordings(_described(relation, known[relation.iri]) for relation in self._relations)

    def _class(self, name: str | None) -> str:
        return self.iris.owl_class(name) if name else VOCABULARIES["owl"] + "Thing"


def _datatype(name: str | None) -> str:
    if name is None:
        return VOCABULARIES["rdfs"] + "Literal"
    return VOCABULARIES["xsd"] + ("date" if name in DATES else name)


def _described(relation: Relation, more: Iterable[str] = ()) -> tuple[str, str]:
    classes = map(_last, (relation.domain, relation.range))
    return f"{_last(relation.iri)} {relation.label}", " ".join([*relation.phrases, *classes, *more])


def _last(iri: str) -> str:
    return re.split("[/#]", iri)[-1]
