"""A title and a label for each entity that the graph may hold."""

from kgbuild.document import CONCEPTS, NAMES, USER_IDS
from kgbuild.entities.keys import KEY_MACROS, PREFERRED_WIKI
from kgbuild.language import places
from kgbuild.tables import Tables

_CHARACTERS = r"([\pL\pN._~:/?@!$&''()*+,;=-]|%[0-9A-Fa-f]{2})*"
_IRI = rf"([a-z][a-z0-9+.-]*://[\pL\pN._~-]+(:\d+)?(/{_CHARACTERS})?|urn:{_CHARACTERS})"
_IS_IRI = rf"regexp_full_match(key, '{USER_IDS}:{_IRI}(#{_CHARACTERS})?')"

_RARE = 20
"""Times by which a part of a name may outnumber the whole, and the whole still be the label."""
_COMMONEST = "ORDER BY uses DESC, length(name) DESC, name"

_ARGUMENTS = "unnest([subject, if(datatype IS NULL, object, NULL), place])"

_KEYS = f"""
    SELECT key, key_space(key) AS space, key_title(key) AS plain, min(doubted) AS doubted,
           NOT is_wiki(key) AS local, if({_IS_IRI}, plain, NULL) AS iri
    FROM (
        SELECT {_ARGUMENTS} AS key, false AS doubted FROM statements
        UNION SELECT {_ARGUMENTS}, true FROM doubtful_statements
        UNION SELECT subject, false FROM documents
    ) WHERE key <> '' GROUP BY key
"""

# An id such as Q42 makes a poor label. A concept keeps the capitals of "API key". A name
# keeps the brackets that a text wrote, and no others. Texts say "Adams" oftener than "Douglas
# Adams", but the full name is the better label unless it is rare.
_SPELLINGS = rf"""
    WITH spelt AS (
        SELECT key, coalesce(country, regexp_replace(name, '^the (\p{{Lu}})', '\1')) AS name,
               sum(uses) AS uses
        FROM keys JOIN names ON entity = key LEFT JOIN countries USING (entity, name)
        WHERE CASE space
            WHEN '{USER_IDS}' THEN iri IS NOT NULL OR regexp_full_match(plain, '[^ _]*[\d/][^ _]*')
            WHEN '{CONCEPTS}' THEN lower(names.name) = plain
            WHEN '{NAMES}' THEN names.name = plain
        END GROUP BY ALL
    ), usual AS (
        SELECT key, first(name {_COMMONEST}) AS word, max(uses) AS most FROM spelt GROUP BY key
    )
    SELECT key, coalesce(first(name {_COMMONEST}) FILTER (
        regexp_matches(word, '^\p{{Lu}}\S*$') AND list_contains(split(name, ' ')[2:], word)
        AND uses * {_RARE} >= most
    ), min(word)) AS spelling
    FROM spelt JOIN usual USING (key) GROUP BY key
"""

# Only a statement shows whether the id behind "French" is the country's or the language's.
_NATIONAL = f"""
    SELECT entity, name FROM names WHERE key_space(entity) = '{USER_IDS}' AND entity IN (
        SELECT object FROM statements WHERE named_relation
        IN ('citizenOf', 'comesFrom', 'countryOfOrigin', 'locatedIn', 'wasLocatedIn')
    )
"""

_LABEL = f"""
    coalesce(spelling, CASE
        WHEN iri IS NOT NULL THEN replace(regexp_extract(iri, '([^/#:]+)[/#:]*$', 1), '_', ' ')
        WHEN space = '{USER_IDS}' THEN replace(plain, '_', ' ')
        WHEN space = '{NAMES}' THEN unqualified(plain)
    END, plain)
"""


def write_entities(tables: Tables) -> None:
    """Write `entities`, for the doubtful statements too, since other evidence may confirm them.

    Of those that want one title, the user's own or else English Wikipedia's page gets it, and the
    rest a suffix.
    """
    tables.engine.execute(KEY_MACROS)
    national = ((*row, places.country_of(row[1])) for row in tables.rows(_NATIONAL))
    tables.scratch(
        "countries", "entity TEXT, name TEXT, country TEXT", (r for r in national if r[2])
    )
    tables.write(
        "entities",
        f"""
        WITH keys AS ({_KEYS}), labelled AS (
            SELECT *, coalesce(own_title, {_LABEL}) AS label, CASE
                WHEN own_title IS NOT NULL THEN own_title
                WHEN space = '{CONCEPTS}' THEN capitalised(label)
                WHEN iri IS NOT NULL THEN label ELSE plain END AS wanted
            FROM keys LEFT JOIN ({_SPELLINGS}) USING (key)
            LEFT JOIN own_entities AS own(key, own_title, own_iri) USING (key)
        ), ranked AS (
            SELECT *, row_number() OVER (
                PARTITION BY replace(wanted, '_', ' ')
                ORDER BY own_title IS NULL, doubted, local,
                    space <> '{PREFERRED_WIKI}', space = '{CONCEPTS}', key
            ) AS rank FROM labelled
        ), titled AS (
            SELECT *, if(rank = 1, wanted, wanted || ' (' || space || ')') AS title FROM ranked
        )
        SELECT key,
               if(row_number() OVER (
                      PARTITION BY replace(title, '_', ' ')
                      ORDER BY own_title IS NULL, doubted, rank, key
                  ) = 1, title, wanted || ' (' || left(md5(key), 8) || ')'),
               label, if(local, '', space), coalesce(own_iri, iri)
        FROM titled ORDER BY key
        """,
    )
