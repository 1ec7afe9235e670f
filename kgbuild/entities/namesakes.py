"""One node for a name across plain documents, unless they show that several bear it.

Documents that disagree on a trait each get the name with their own trait after it: John Smith
(born 1950), Springfield (Ohio). One that does not show the trait keeps the bare name.
"""

from kgbuild.document import NAMES

_FIELDS = {
    "athlete": "footballer|cricketer|boxer|golfer|swimmer|athlete|player|goalkeeper|striker",
    "scientist": "scientist|chemist|physicist|biologist|mathematician|astronomer|geologist",
    "musician": "musician|singer|guitarist|drummer|pianist|composer|rapper|bassist|violinist",
    "politician": "politician|senator|congressman|congresswoman|mayor|governor",
    "artist": "painter|sculptor|architect",
    "writer": "novelist|poet|playwright",
    "physician": "physician|surgeon|dentist",
}
"""Callings that one person seldom combines, unlike founder and investor."""

_FIELD = " ".join(
    f"WHEN regexp_matches(words, '(^| )({nouns})$') THEN '{field}'"
    for field, nouns in _FIELDS.items()
)

# In the order in which they are tried. Only the first that splits a name is used.
_TRAITS = f"""
    SELECT document, entity AS name_key, 1 AS rank, if(bool_or(words = 'person'), 'person', 'place')
    AS trait FROM raw_descriptions
    WHERE (words = 'person' AND origin <> 'recognizer')
       OR regexp_matches(words, '(^| )(city|town|village|country)$')
    GROUP BY ALL
    UNION ALL
    SELECT document, subject, 2, 'born ' || min(left(object, 4)) FROM raw_statements
    WHERE phrase IN ('was born in', 'was born on') AND datatype IS NOT NULL GROUP BY ALL
    UNION ALL
    SELECT document, subject, 3, min(key_title(object)) FROM raw_statements
    WHERE regexp_full_match(phrase, 'is( a (city|town|village))? in') AND object IN (FROM regions)
    GROUP BY ALL
    UNION ALL
    SELECT document, entity, 4, min(CASE {_FIELD} END) AS trait FROM raw_descriptions
    GROUP BY ALL HAVING trait IS NOT NULL
    UNION ALL  -- A bare surname is a different person in each document.
    SELECT DISTINCT document, entity, 5, left(md5(document), 6) FROM raw_descriptions
    WHERE words = 'person' AND origin = 'pronoun' AND NOT contains(entity, ' ')
"""

NAME_NODES = f"""
    WITH traits AS (
        FROM ({_TRAITS}) WHERE starts_with(name_key, '{NAMES}:')
    ), telling AS (
        SELECT name_key, min(rank) AS rank FROM (
            SELECT name_key, rank FROM traits GROUP BY ALL HAVING count(DISTINCT trait) > 1
        ) GROUP BY name_key
    )
    SELECT document, name_key, name_key || coalesce(' (' || trait || ')', '') AS entity
    FROM unlinked LEFT JOIN (FROM traits JOIN telling USING (name_key, rank))
    USING (document, name_key) WHERE plain
"""
"""SQL for the node of each name in `unlinked`. The table `regions` holds the keys of states and
provinces, of which a town lies in one only."""
