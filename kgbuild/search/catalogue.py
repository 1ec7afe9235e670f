"""Finding entities, facts and relations by their words, straight from the tables."""

import re
from collections.abc import Iterator
from functools import cached_property

from kgbuild.errors import GraphError
from kgbuild.rdf.iris import Iris, title_of
from kgbuild.search.entity_search import EntitySearch, Match, typed
from kgbuild.search.fact_listing import Fact, list_evidence
from kgbuild.search.thesaurus import Thesaurus
from kgbuild.tables import Tables

__all__ = ["Catalogue", "Fact", "Match"]

_STRAY = 5
"""A title gives way to a namesake with this many times its facts."""


class Catalogue:
    """Safe to use from several threads once `entities` has been read."""

    def __init__(self, tables: Tables, base: str) -> None:
        self.tables = tables
        self.iris = Iris(base)
        self.relations = Thesaurus(tables, self.iris).find

    def key(self, name: str) -> str | None:
        """The entity that a title, a redirect or an IRI names, in any case if that is clear."""
        name = typed(name)
        spelled = re.sub(f"^(res:|<?{re.escape(self.iris.entity(''))}|<(\\./)?)|>$", "", name)
        exact = "SELECT max(key) FROM entities WHERE title = ?"
        if key := self.tables.value(exact, [name.removeprefix("res:")]):
            return str(key)
        candidates = self.tables.rows(
            """
            SELECT list(DISTINCT key) FROM (
                SELECT key, replace(title, '_', ' ') AS name, 0 AS rank FROM entities
                WHERE length(title) IN (length($1), length($2), length(trim($1, '<>')))
                UNION ALL SELECT key, iri, 0 FROM entities WHERE iri IS NOT NULL
                UNION ALL
                SELECT entity, source[strpos(source, ':') + 1:], 1 FROM redirects
                WHERE entity IN (SELECT key FROM entities)
            )
            WHERE lower(name) IN (lower($1), lower($2), lower(trim($1, '<>')))
            GROUP BY name != $1, name != $2, rank ORDER BY name != $1, name != $2, rank LIMIT 1
            """,
            [name, title_of(spelled)],
        )
        return next((keys[0] for (keys,) in candidates if len(keys) == 1), None)

    def known_key(self, name: str) -> str:
        """As `key`, but an unknown name is an error that says what it may have meant."""
        if key := self.key(name):
            return key
        near = "; ".join(match.title for match in self.suggestions(name))
        mend = f"Did you mean: {near}?" if near else "Give a title that `kgbuild facts` lists."
        raise GraphError(f"The graph has no entity called {name!r}. {mend}")

    def title(self, name: str) -> str | None:
        """The title of the entity that `key` finds."""
        key = self.key(name)
        return key and self.tables.value("SELECT title FROM entities WHERE key = ?", [key])

    def iri(self, title: str) -> str:
        """A user's own IRI stands instead of ours."""
        own = self.tables.value("SELECT max(iri) FROM entities WHERE title = ?", [title])
        return own or self.iris.entity(title)

    def facts(
        self, entity: str | None = None, relation: str | None = None, claims: bool = False
    ) -> Iterator[Fact]:
        """Stream all evidence, or that of one entity or relation. `claims` adds that of claims."""
        key = None if entity is None else self.known_key(entity)
        name = self._relation_name(relation) if relation else None
        return list_evidence(self.tables, self.iris, key, name, claims)

    @property
    def has_private_sentences(self) -> bool:
        return bool(self.tables.value("SELECT count(*) FROM documents WHERE private"))

    def _relation_name(self, asked: str) -> str:
        name = typed(asked).removeprefix("rel:").removeprefix(self.iris.relation(""))
        if not self.tables.value("SELECT count(*) FROM relations WHERE name = ?", [name]):
            near = ", ".join(self.iris.short(found.iri) for found in self.relations(name)[:5])
            mend = f"Did you mean {near}?" if near else "`kgbuild relations` lists them."
            raise GraphError(f"The graph has no relation {asked!r}. {mend}")
        return name

    def search(self, words: str, limit: int = 10) -> list[Match]:
        """Entities whose title or alias has a word that starts with each of the words."""
        return self.entities.find(words, limit)[0]

    def suggestions(self, name: str, limit: int = 5) -> list[Match]:
        """What a name that is no title may have meant, even mistyped or without its first word."""
        return self.search(name, limit) or self.entities.near(name)

    def meant(self, name: str) -> list[str]:
        """The titles that a name may stand for, the likeliest first. An IRI stands for one.

        "Beatles" means The Beatles, even if a stray link has given the graph a Beatles too.
        """
        if not name.strip():
            return []
        exact = self.title(name)
        if exact and name.startswith(("res:", "<", self.iris.entity(""))):
            return [exact]
        return self._by_name(name, exact)

    def better_known(self, title: str) -> str:
        """The title itself, unless it is only a stray beside a namesake."""
        return self._by_name(title, title)[0]

    def _by_name(self, name: str, exact: str | None) -> list[str]:
        sizes = {match.title: match.facts for match in self.entities.namesakes(name)}
        most = max(sizes.values(), default=0)
        is_stray = "(" not in name and _STRAY * sizes.get(exact or "", 0) < most
        return list(dict.fromkeys([exact, *sizes] if exact and not is_stray else sizes))

    @cached_property
    def entities(self) -> EntitySearch:
        return EntitySearch(self.tables)
