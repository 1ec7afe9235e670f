"""The names that no link identifies, and the table of what each document means by them."""

from kgbuild.document import NAMES
from kgbuild.entities.variants import is_needless_region
from kgbuild.language import places
from kgbuild.mentions import names
from kgbuild.tables import Tables

# A page that seldom links is read like plain text, and so introduces names of its own.
# `name_key` is as the document has it, and `usual` is its usual spelling.
_UNLINKED = """
    CREATE TABLE unlinked AS
    WITH used AS (
        SELECT document, name_key, bool_or(listed) AS listed,
               min(field) AS field, count(DISTINCT field) AS fields
        FROM (
            SELECT document,
                   unnest([subject, if(datatype IS NULL, object, NULL), place]) AS name_key,
                   origin <> 'prose' AS listed, coalesce(named_relation, phrase) AS field
            FROM raw_statements UNION ALL SELECT document, entity, NULL, NULL FROM raw_names
        ) WHERE is_name(name_key) GROUP BY ALL
    )
    SELECT document, name_key, coalesce(variants.entity, name_key) AS usual,
           key_title(usual) AS name, subject AS page, coalesce(listed, false) AS listed,
           if(listed AND fields = 1, field, '') AS field,
           subject = '' OR document IN (
               SELECT document FROM raw_names WHERE is_name(entity) AND NOT alias
           ) AS plain
    FROM used JOIN documents ON documents.id = document LEFT JOIN variants ON variant = name_key
"""

PENDING = "(FROM unlinked ANTI JOIN linked_names USING (document, name_key))"
"""SQL for the names that no rule has identified yet."""


def gather_unlinked(tables: Tables) -> None:
    """Make `unlinked`, and `linked_names` with those that turned out to be no names."""
    tables.engine.execute(_UNLINKED)
    tables.engine.execute(
        "CREATE TABLE linked_names (document TEXT, name_key TEXT, entity TEXT, rule TEXT)"
    )
    link(
        tables, "concept", "SELECT document, name_key, usual FROM unlinked WHERE NOT is_name(usual)"
    )
    _name_countries(tables)
    _drop_regions(tables)


def link(tables: Tables, rule: str, select: str) -> None:
    """Add each (document, name's key, entity) that is new, and that leaves no choice."""
    tables.engine.execute(f"""
        INSERT INTO linked_names SELECT document, name_key, min(entity), '{rule}'
        FROM ({select}) AS found(document, name_key, entity)
        ANTI JOIN linked_names USING (document, name_key)
        GROUP BY document, name_key HAVING count(DISTINCT entity) = 1
    """)


def is_ordinary(name: str) -> bool:
    """Whether it is all dictionary words, which many things may have for a name.

    >>> is_ordinary("Hall of Fame"), is_ordinary("Sounders FC")
    (True, False)
    """
    return all(word.islower() or names.is_common_word(word) for word in name.split())


def _name_countries(tables: Tables) -> None:
    """Under "nationality", Dutch names the Netherlands; under "language", the Dutch language."""
    fields = "regexp_matches(field, '(?i)nationality|citizenship|language')"
    adjectives = tables.rows(f"SELECT DISTINCT name FROM unlinked WHERE {fields}")
    tables.scratch(
        "nationalities",
        "adjective VARCHAR, country VARCHAR",
        ((name, country) for (name,) in adjectives if (country := places.country_of(name))),
    )
    meant = "if(field ILIKE '%language%', adjective || ' language', country)"
    tables.engine.execute(f"""
        UPDATE unlinked SET name = {meant}, usual = '{NAMES}:' || {meant}
        FROM nationalities WHERE name = adjective AND {fields}
    """)


def _drop_regions(tables: Tables) -> None:
    addresses = tables.rows("""
        SELECT DISTINCT name FROM unlinked WHERE contains(name, ', ')
        EXCEPT SELECT title FROM targets WHERE is_wiki(entity)
    """)
    tables.scratch("addresses", "name TEXT", (row for row in addresses if is_needless_region(*row)))
    tables.engine.execute("""
        UPDATE unlinked SET name = split_part(name, ', ', 1), usual = split_part(usual, ', ', 1)
        WHERE name IN (FROM addresses)
    """)
