"""Relations and properties as their wordings show them."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cached_property

from kgbuild.coverage.label_keys import Key, keys, roots
from kgbuild.rdf.iris import Iris
from kgbuild.tables import Tables

_MAIN_SHARE = 0.05


@dataclass(frozen=True)
class Term:
    """One of our relations, or a property of a reference."""

    iri: str
    wordings: Mapping[str, int]
    """How often each is used."""
    kinds: frozenset[str]
    """Of its objects: entity, date or number."""
    facts: int
    turned: frozenset[str] = frozenset()
    """The wordings that read from object to subject."""
    symmetric: bool = False

    @cached_property
    def main_wordings(self) -> list[str]:
        """A rare one, such as "is a city of" for locatedIn, may say more than the relation."""
        most = max(self.wordings.values())
        return [wording for wording, uses in self.wordings.items() if uses >= most * _MAIN_SHARE]

    @cached_property
    def roots(self) -> frozenset[str]:
        return frozenset(root for wording in self.main_wordings for root in roots(wording))

    @cached_property
    def senses(self) -> frozenset[Key]:
        """Those of its main wordings, read from subject to object."""
        return frozenset(
            Key(key, turned != (wording in self.turned))
            for wording in self.main_wordings
            for key, turned in keys(wording)
        )

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(sense.key for wording in self.wordings for sense in keys(wording))

    def share(self, wanted: Set[str]) -> float:
        """How much of its use is in wordings that have one of these normal forms."""
        fitting = (n for w, n in self.wordings.items() if any(s.key in wanted for s in keys(w)))
        return sum(fitting) / sum(self.wordings.values())


def read_relations(tables: Tables, iris: Iris) -> dict[str, Term]:
    """Our relations by name. It needs the table `ours`."""
    rows = tables.rows("""
        SELECT relation, list((phrase, uses, reversed)), kinds, facts, is_symmetric
        FROM (
            FROM phrases UNION ALL
            SELECT name, label, false, 1 FROM relations ANTI JOIN phrases ON relation = name
        ) JOIN (
            SELECT relation, is_symmetric, list(DISTINCT kind) AS kinds, count(*) AS facts
            FROM ours GROUP BY ALL
        ) USING (relation) GROUP BY ALL ORDER BY relation
    """)
    return {
        name: Term(
            iris.relation(name),
            {phrase: max(uses, 1) for phrase, uses, _ in phrases},
            frozenset(kinds),
            facts,
            frozenset(phrase for phrase, _, turned in phrases if turned),
            symmetric,
        )
        for name, phrases, kinds, facts, symmetric in rows
    }
