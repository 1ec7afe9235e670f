"""Join concepts to a wiki's pages, and to names that only a sentence's start capitalised."""

from kgbuild.document import CONCEPTS, NAMES
from kgbuild.entities.keys import PREFERRED_WIKI
from kgbuild.entities.usage import merge
from kgbuild.entities.variants import passing
from kgbuild.mentions import names
from kgbuild.tables import Tables

_SELDOM = 3
"""Links with a capital that a common noun may have by chance, though none is in lower case."""

# A redirect's title counts: "singer" leads where [[Singer]] does.
_PAGES = f"""
    WITH titles AS (
        SELECT entity AS key, entity FROM targets UNION SELECT source, target FROM hops
        UNION SELECT variant, entity FROM variants
    ), capitals AS (
        SELECT entity, sum(uses) AS capitals FROM anchors WHERE name = key_title(entity) GROUP BY 1
    )
    SELECT concept.entity, page.entity, page.title
    FROM targets AS concept JOIN titles ON key_title(key) = capitalised(concept.title)
    JOIN targets AS page ON page.entity = titles.entity
    LEFT JOIN capitals ON capitals.entity = page.entity
    WHERE is_concept(concept.entity) AND is_wiki(page.entity)
      AND (page.common OR NOT (page.work OR page.person OR coalesce(capitals, 0) >= {_SELDOM}))
    QUALIFY row_number() OVER (
        PARTITION BY concept.entity ORDER BY page.space <> '{PREFERRED_WIKI}', page.entity
    ) = 1
"""

# "Metformin lowers glucose", but not Apple, which something describes as a company.
_OPENING_WORDS = f"""
    SELECT word.entity, concept.entity, word.title
    FROM targets AS word JOIN targets AS concept
    ON concept.entity = '{CONCEPTS}:' || lower(word.title)
    WHERE word.space = '{NAMES}' AND regexp_full_match(word.title, '\\p{{Lu}}\\p{{Ll}}+')
      AND word.entity NOT IN (SELECT entity FROM hints)
      AND word.entity NOT IN (SELECT entity FROM ties WHERE listed)
"""


def merge_concepts(tables: Tables) -> None:
    """Add to `variants`."""
    merge(tables, "concept", passing(tables, _OPENING_WORDS, _is_noun))
    merge(tables, "page", passing(tables, _PAGES, _is_noun))


def _is_noun(title: str) -> bool:
    """Turkey is no turkey, though a wiki would give both that title."""
    return not names.is_place(title)
