"""A title and a label for each entity that the graph holds."""

from kgbuild.document import NAMES, USER_IDS
from kgbuild.entities.redirects import KEY_MACROS, PREFERRED_WIKI
from kgbuild.tables import Tables


def write_entities(tables: Tables) -> None:
    """Namesakes from other wikis, ids and plain names give way to English Wikipedia's title."""
    tables.engine.execute(KEY_MACROS)
    tables.write(
        "entities",
        rf"""
        WITH keys AS (
            SELECT key, key_space(key) AS space, key_title(key) AS plain,
                   space IN ('{USER_IDS}', '{NAMES}') AS local
            FROM (
                SELECT unnest([subject, if(datatype IS NULL, object, NULL), place]) AS key
                FROM statements UNION SELECT subject FROM documents
            ) WHERE key <> ''
        ), ranked AS (
            SELECT *, row_number() OVER (
                PARTITION BY replace(plain, '_', ' ')
                ORDER BY local, space <> '{PREFERRED_WIKI}', key
            ) AS rank FROM keys
        ), titled AS (
            SELECT *, if(rank = 1, plain, plain || ' (' || space || ')') AS title FROM ranked
        ), usual AS (  -- An id such as Q42 makes a poor label.
            SELECT entity AS key, first(name ORDER BY uses DESC, length(name) DESC, name) AS name
            FROM names WHERE regexp_full_match(entity, '{USER_IDS}:[^ _]*[\d/][^ _]*|{USER_IDS}:\w+://.*')
            GROUP BY entity
        )
        SELECT key,
               if(row_number() OVER (PARTITION BY replace(title, '_', ' ') ORDER BY rank, key) = 1,
                  title, plain || ' (' || left(md5(key), 8) || ')'),
               coalesce(name, if(space = '{USER_IDS}', replace(plain, '_', ' '), plain)),
               if(local, '', space)
        FROM titled LEFT JOIN usual USING (key) ORDER BY key
        """,
    )
