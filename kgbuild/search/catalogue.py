"""Finding entities, facts and relations by their words, straight from the tables."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from kgbuild.errors import GraphError
from kgbuild.rdf.iris import Iris, title_of
from kgbuild.search.thesaurus import Thesaurus
from kgbuild.tables import Tables


class Fact(NamedTuple):
    """One piece of evidence. Subject and object are titles, in the order that the phrase reads."""

    subject: str
    phrase: str
    object: str
    literal: bool
    relation: str
    reversed: bool
    confidence: float
    sentence: str
    document: str
    url: str | None
    tense: str | None
    time: str | None
    place: str | None


class Match(NamedTuple):
    title: str
    kind: str | None
    facts: int


class Catalogue:
    """Safe to use from several threads once `index` has been called."""

    def __init__(self, tables: Tables, base: str) -> None:
        self.tables = tables
        self.iris = Iris(base)
        self.relations = Thesaurus(tables, self.iris).find
        self._indexed = False

    def key(self, name: str) -> str | None:
        """The entity that a title, a redirect or an IRI names, in any case if that is clear."""
        name = _typed(name)
        spelled = re.sub(f"^(res:|<?{re.escape(self.iris.entity(''))}|<(\\./)?)|>$", "", name)
        candidates = self.tables.rows(
            """
            SELECT list(DISTINCT key) FROM (
                SELECT key, replace(title, '_', ' ') AS name, 0 AS rank FROM entities
                UNION ALL
                SELECT entity, source[strpos(source, ':') + 1:], 1 FROM redirects
                WHERE entity IN (SELECT key FROM entities)
            )
            WHERE lower(name) IN (lower($1), lower($2))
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

    def facts(self, entity: str | None = None, relation: str | None = None) -> Iterator[Fact]:
        """Stream all evidence, or that in which an entity is the subject or the object."""
        key = None if entity is None else self.known_key(entity)
        rows = self.tables.rows(
            """
            SELECT subjects.title, phrase, if(e.datatype IS NULL, objects.title, e.object),
                e.datatype IS NOT NULL, $2 || relation, reversed, round(e.confidence, 4), sentence,
                documents.title, if(url LIKE 'http%', url, NULL), tense, time, places.title
            FROM (FROM evidence WHERE $1::TEXT IS NULL OR $1 IN (subject, object)) e
            JOIN facts ON facts.id = fact
            JOIN documents ON documents.id = document
            JOIN entities subjects ON subjects.key = e.subject
            LEFT JOIN entities objects ON objects.key = e.object
            LEFT JOIN entities places ON places.key = place
            WHERE $3::TEXT IS NULL OR relation = $3
            ORDER BY e.subject IS DISTINCT FROM $1, 1, 2, 3, 5, e.confidence DESC, e.id
            """,
            [key, self.iris.relation(""), relation and self._relation_name(relation)],
        )
        return map(Fact._make, rows)

    @property
    def has_private_sentences(self) -> bool:
        return bool(self.tables.value("SELECT count(*) FROM documents WHERE private"))

    def _relation_name(self, typed: str) -> str:
        name = _typed(typed).removeprefix("rel:").removeprefix(self.iris.relation(""))
        if not self.tables.value("SELECT count(*) FROM relations WHERE name = ?", [name]):
            near = ", ".join(self.iris.short(found.iri) for found in self.relations(name)[:5])
            mend = f"Did you mean {near}?" if near else "`kgbuild relations` lists them."
            raise GraphError(f"The graph has no relation {typed!r}. {mend}")
        return name

    def search(self, words: str, limit: int = 10) -> list[Match]:
        """Entities whose title or alias has a word that starts with each of the words."""
        self.index()
        whole = self.tables.value("SELECT folded(?)", [_typed(words)])
        parts = [f" {part}" for part in whole.split()[:8]]
        if not parts:
            return []
        conditions = " AND ".join(f"contains(words, ${n + 2})" for n in range(len(parts)))
        rows = self.tables.rows(
            f"""
            SELECT title, kind, facts FROM aliases WHERE {conditions} GROUP BY ALL
            ORDER BY max(
                (facts + 1) * if(is_title, 1, 0.2) * CASE WHEN words = $1 THEN 50
                    WHEN starts_with(words, $1) OR starts_with(words, ' the' || $1) THEN 3
                    ELSE 1 END
            ) DESC, title
            LIMIT {limit}
            """,
            [whole, *parts],
        )
        return list(map(Match._make, rows))

    def suggestions(self, name: str) -> list[Match]:
        """What a name that is no title may have meant, even mistyped or without its first word."""
        if matches := self.search(name, 5):
            return matches
        rows = self.tables.rows(
            """
            SELECT title, kind, facts FROM (
                SELECT *, greatest(
                    jaro_winkler_similarity(words, folded($1)),
                    jaro_winkler_similarity(regexp_replace(words, '^ [^ ]+', ''), folded($1))
                ) AS likeness
                FROM aliases WHERE is_title
            )
            WHERE likeness > 0.9 ORDER BY likeness DESC, facts DESC, title LIMIT 5
            """,
            [_typed(name)],
        )
        return list(map(Match._make, rows))

    def index(self) -> None:
        """Make the table of entities' names that searches scan."""
        if self._indexed:
            return
        self.tables.engine.execute(r"""
            CREATE MACRO folded(text) AS
                ' ' || trim(regexp_replace(lower(strip_accents(text)), '[^\pL\pN]+', ' ', 'g'));
            CREATE TABLE aliases AS
            SELECT folded(name) AS words, title, classes.label AS kind,
                coalesce(facts, 0) AS facts, bool_or(name = title) AS is_title
            FROM (
                SELECT key, title AS name FROM entities
                UNION SELECT key, label FROM entities
                UNION SELECT entity, source[strpos(source, ':') + 1:] FROM redirects
            ) spellings(key, name)
            JOIN entities USING (key)
            LEFT JOIN (
                SELECT key, count(*) AS facts
                FROM (SELECT unnest([subject, object]) AS key FROM facts) GROUP BY key
            ) USING (key)
            LEFT JOIN entity_classes ON entity = key
            LEFT JOIN (SELECT name AS class, label FROM classes) classes USING (class)
            GROUP BY ALL
        """)
        self._indexed = True


def _typed(text: str) -> str:
    """As the tables would hold it. A terminal in another encoding gives lone surrogates."""
    return unicodedata.normalize("NFC", text.strip()).encode(errors="replace").decode()
