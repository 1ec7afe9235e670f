"""Finding entities by the words of their names."""

import unicodedata
from typing import NamedTuple

from kgbuild.tables import Tables

_MOST_WORDS = 8
_MOST_SUGGESTIONS = 5

# A name is listed a second time without its punctuation, so that "acdc" finds AC/DC.
_ALIASES = r"""
    CREATE MACRO folded(text) AS
        ' ' || trim(regexp_replace(lower(strip_accents(text)), '[^\pL\pN]+', ' ', 'g'));
    CREATE MACRO closed_up(text) AS folded(regexp_replace(text, '[^\pL\pN\s_(]', '', 'g'));
    CREATE MACRO bare(text) AS
        regexp_replace(closed_up(regexp_replace(text, '[ _]\(.*\)$', '')), '^ the | ', '', 'g');
    CREATE TABLE aliases AS
    SELECT words, bare, title, classes.label AS kind, coalesce(facts, 0) AS facts,
        bool_or(name = title) AS is_title
    FROM (
        SELECT key, name, bare(name) AS bare,
            unnest(list_distinct([folded(name), closed_up(name)])) AS words
        FROM (
            SELECT key, title AS name FROM entities
            UNION SELECT key, label FROM entities
            UNION SELECT entity, source[strpos(source, ':') + 1:] FROM redirects
            UNION SELECT entity, name FROM names WHERE alias
        )
    )
    JOIN entities USING (key)
    LEFT JOIN (
        SELECT key, count(*) AS facts
        FROM (SELECT unnest([subject, object]) AS key FROM facts) GROUP BY key
    ) USING (key)
    LEFT JOIN entity_classes ON entity = key
    LEFT JOIN (SELECT name AS class, label FROM classes) classes USING (class)
    GROUP BY ALL ORDER BY bare
"""


class Match(NamedTuple):
    title: str
    kind: str | None
    facts: int


class EntitySearch:
    """Safe to use from several threads once it is made."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        tables.engine.execute(_ALIASES)

    def find(self, words: str, limit: int, offset: int = 0) -> tuple[list[Match], int]:
        """Entities with a word that starts with each of the words, and how many there are."""
        whole = self._folded(words)
        parts = [f" {part}" for part in whole.split()[:_MOST_WORDS]]
        if not parts:
            return [], 0
        conditions = " AND ".join(f"contains(words, ${n + 2})" for n in range(len(parts)))
        select = f"""
            SELECT title, kind, facts, count(*) OVER () FROM aliases WHERE {conditions}
            GROUP BY title, kind, facts
            ORDER BY max(
                (facts + 1) * if(is_title, 1, 0.2) * CASE WHEN words = $1 THEN 50
                    WHEN starts_with(words, $1) OR starts_with(words, ' the' || $1) THEN 3
                    ELSE 1 END
            ) DESC, title
            LIMIT {limit} OFFSET {offset}
        """
        rows = list(self._tables.rows(select, [whole, *parts]))
        return [Match(*row[:3]) for row in rows], rows[0][3] if rows else 0

    def namesakes(self, name: str) -> list[Match]:
        """Those called so but for "the", punctuation or a bracket, the best known first."""
        bare = self._tables.value("SELECT bare(?)", [typed(name)])
        select = """
            SELECT DISTINCT title, kind, facts FROM aliases WHERE bare = $1 AND bare != ''
            ORDER BY facts DESC, title LIMIT $2
        """
        return list(map(Match._make, self._tables.rows(select, [bare, _MOST_SUGGESTIONS])))

    def near(self, name: str) -> list[Match]:
        """Those whose titles are spelled nearly so, with or without their first word."""
        whole = self._folded(name)
        rows = self._tables.rows(
            """
            SELECT title, kind, facts FROM (
                SELECT *, greatest(
                    jaro_winkler_similarity(words, $1, 0.9),
                    jaro_winkler_similarity(words[strpos(words[2:], ' ') + 1:], $1, 0.9)
                ) AS likeness
                FROM aliases
                WHERE is_title AND strlen(words) - strlen($1) BETWEEN -3 AND 15
                    AND contains(words, $2)
            )
            WHERE likeness > 0.9 GROUP BY title, kind, facts
            ORDER BY max(likeness) + ln(facts + 1) / 100 DESC, title LIMIT $3
            """,
            [whole, whole[:2], _MOST_SUGGESTIONS],
        )
        return list(map(Match._make, rows))

    def _folded(self, text: str) -> str:
        return str(self._tables.value("SELECT folded(?)", [typed(text)]))


def typed(text: str) -> str:
    """As the tables would hold it. A terminal in another encoding gives lone surrogates."""
    return unicodedata.normalize("NFC", text.strip()).encode(errors="replace").decode()
