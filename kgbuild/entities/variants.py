"""Keys that are spellings of one another, wherever they occur.

A dump may lack the redirect that joins two titles, and plain documents have none. Two pages that
both exist are never merged.
"""

from collections.abc import Callable

from kgbuild.classes import phrase_class, title_class, top_class
from kgbuild.document import CONCEPTS, USER_IDS, key_title
from kgbuild.entities.usage import merge
from kgbuild.language import places
from kgbuild.mentions import names
from kgbuild.tables import Tables

WHOLE = 0.7
"""The share of links that reach a page, above which a wiki is taken to be here with all its
redirects. A link to a missing page then means a thing without one."""

_NEARBY = 0.25

_ENOUGH = 1000
"""Links from which that share can be told."""

_SPELLINGS = f"""
    SELECT entity, first(entity) OVER (
        same ORDER BY is_page DESC, title = upper(title) AND is_name(entity), uses DESC,
        title = strip_accents(title), title = upper(title), entity
    ) AS usual
    FROM targets WHERE space NOT IN ('{USER_IDS}', '{CONCEPTS}')
      AND spelling IN (SELECT spelling FROM targets GROUP BY spelling HAVING count(*) > 1)
    WINDOW same AS (PARTITION BY space, spelling, common)
    QUALIFY entity <> usual AND sum(is_page::INT) OVER same < 2
"""

_IN_PART = f"""
    CREATE TABLE open_spaces AS
    SELECT space FROM targets WHERE space NOT IN ('{USER_IDS}', '{CONCEPTS}') GROUP BY space
    HAVING coalesce(sum(uses - 1) FILTER (is_page), 0) <= {WHOLE} * sum(uses - is_page::INT)
        OR sum(uses) < {_ENOUGH};
    CREATE VIEW proper AS FROM targets SEMI JOIN open_spaces USING (space) WHERE NOT common
"""

_PAIR = """
    unnest(if((short.is_page, short.uses) > (long.is_page, long.uses),
              [(long.entity, short.entity)], [(short.entity, long.entity)]), recursive := true)
"""
"""The variant and its entity, which is the one with a page or else the commoner."""

_NOT_TWO_PAGES = "short.space = long.space AND NOT (short.is_page AND long.is_page)"


def _of(table: str, column: str) -> str:
    """SQL for the few rows about one side of `pairs`. Joined whole, a large table would spill."""
    return f"(FROM {table} WHERE entity IN (SELECT {column} FROM pairs))"


# A qualifier shows that namesakes abound: Smile (band) is not The Smile (band). A page that links
# two works knows of two.
_ARTICLES = f"""
    WITH pairs AS (
        SELECT short.entity AS bare, long.entity AS definite, {_PAIR}, short.title, long.work
        FROM proper AS short JOIN (FROM proper WHERE starts_with(title, 'The ')) AS long
        ON long.title[5:] = short.title AND {_NOT_TWO_PAGES} AND short.work = long.work
        WHERE NOT regexp_matches(qualifier_of(long.title), '^[a-z]')
    ), clipped AS (
        SELECT definite FROM anchors JOIN pairs ON anchors.entity = definite AND name = title
    ), apart AS (
        SELECT definite FROM mentioned AS one JOIN pairs ON one.entity = bare AND work
        SEMI JOIN {_of("mentioned", "definite")} AS two
        ON two.entity = definite AND two.document = one.document
    )
    SELECT * EXCLUDE (bare, definite), definite IN (FROM clipped)
    FROM pairs ANTI JOIN apart USING (definite)
"""

# A page that links both titles tells them apart: a band and its first album.
_QUALIFIERS = rf"""
    WITH pairs AS (
        SELECT short.entity AS bare, long.entity AS qualified, {_PAIR}
        FROM proper AS short JOIN proper AS long
        ON short.title = unqualified(long.title) AND {_NOT_TWO_PAGES}
        WHERE regexp_full_match(qualifier_of(long.title), '(TV |[a-z]+ )?[a-z]+')
          AND is_wiki(short.entity) AND short.work = long.work
    ), apart AS (
        SELECT bare, qualified FROM pairs JOIN {_of("mentioned", "bare")} AS one ON entity = bare
        SEMI JOIN {_of("mentioned", "qualified")} AS two
        ON two.entity = qualified AND two.document = one.document
    ), alike AS (
        SELECT DISTINCT bare, qualified, true AS tied
        FROM pairs JOIN {_of("ties", "bare")} AS one ON one.entity = bare
        SEMI JOIN {_of("ties", "qualified")} AS two
        ON two.entity = qualified AND two.other = one.other AND two.phrase = one.phrase
    ), described AS (
        SELECT entity AS bare, list(if(words = 'work', origin, words)) AS nouns FROM hints
        WHERE entity IN (SELECT bare FROM pairs) AND origin <> 'recognizer' GROUP BY entity
    )
    SELECT pairs.* EXCLUDE (bare, qualified), qualified, coalesce(nouns, []), coalesce(tied, false)
    FROM pairs ANTI JOIN apart USING (bare, qualified) LEFT JOIN alike USING (bare, qualified)
    LEFT JOIN described USING (bare)
"""

_REGIONS = f"""
    WITH pairs AS (
        SELECT short.entity AS bare, long.entity AS placed, long.title,
               is_wiki(placed) AND (long.is_page, long.uses) > (short.is_page, short.uses) AS kept,
               split_part(long.title, ', ', 2) AS region
        FROM proper AS short JOIN proper AS long
        ON short.title = split_part(long.title, ', ', 1) AND {_NOT_TWO_PAGES}
        WHERE short.title IN (FROM well_known) AND region IN (FROM well_known)
          AND NOT (short.work OR long.work OR short.person)
    ), regions AS (
        SELECT DISTINCT document, region FROM mentioned JOIN (
            SELECT entity, split_part(title, ', ', -1) AS region FROM targets
            WHERE region IN (SELECT region FROM pairs)
        ) USING (entity)
    )
    SELECT if(kept, bare, placed), if(kept, placed, bare), title,
           count(regions.document) / count(*)
    FROM pairs JOIN {_of("mentioned", "bare")} ON entity = bare
    LEFT JOIN regions USING (document, region)
    GROUP BY ALL
"""

_ACRONYMS = f"""
    WITH pairs AS (
        SELECT short.entity AS acronym, long.entity AS whole, {_PAIR}, short.spelling, long.title,
               meant.uses
        FROM proper AS short JOIN (
            SELECT entity, name, sum(uses) AS uses FROM anchors
            WHERE name = upper(name)
              AND replace(name, '.', '') <> replace(key_title(entity), '.', '')
            GROUP BY entity, name
            QUALIFY sum(uses) >= 0.9 * sum(sum(uses)) OVER (PARTITION BY name)
        ) AS meant ON meant.name = short.title
        JOIN proper AS long ON long.entity = meant.entity AND {_NOT_TWO_PAGES}
        WHERE is_wiki(short.entity)
    )
    SELECT * EXCLUDE (acronym, whole, uses), uses > 1 OR acronym IN (
        SELECT acronym FROM pairs JOIN {_of("ties", "acronym")} AS one ON one.entity = acronym
        SEMI JOIN {_of("ties", "whole")} AS two ON two.entity = whole AND two.other = one.other
    ) FROM pairs
"""


def merge_variants(tables: Tables) -> None:
    """Make `variants` and the `well_known` places, and bring the tables of `usage` into line."""
    tables.engine.execute("CREATE TABLE variants (variant VARCHAR, entity VARCHAR, rule VARCHAR)")
    tables.engine.execute(_IN_PART)
    tables.scratch("well_known", "name VARCHAR", zip(places.well_known()))
    merge(tables, "spelling", _SPELLINGS)
    merge(tables, "article", passing(tables, _ARTICLES, _may_take_article))
    merge(tables, "region", passing(tables, _REGIONS, is_needless_region))
    # A bare title that fits both an album and a film does not make them one.
    qualified = passing(tables, _QUALIFIERS, _is_so_qualified)
    merge(tables, "qualifier", f"{qualified} QUALIFY count(*) OVER (PARTITION BY entity) = 1")
    merge(tables, "acronym", passing(tables, _ACRONYMS, _abbreviates))


def passing(tables: Tables, select: str, test: Callable[..., bool]) -> str:
    """SQL for the pairs in the first two columns, where the other columns pass the test."""
    passed = (row[:2] for row in tables.rows(select) if test(*row[2:]))
    tables.scratch("passed_pairs", "variant VARCHAR, entity VARCHAR", passed)
    return "FROM passed_pairs"


def is_needless_region(title: str, nearby: float = 0) -> bool:
    """Stockholm, Sweden is Stockholm; but Dover, Delaware is seldom the Dover that is meant.

    `nearby` is the share of the bare name's documents that mention the region.
    """
    town, _, region = title.partition(", ")
    if not names.is_place(town) or town == region or not places.is_the_one(town, region):
        return False
    if places.is_capital(town):
        return not names.is_region(town)  # Washington
    return names.is_country(region) or nearby >= _NEARBY


def _may_take_article(title: str, work: bool, clipped: bool) -> bool:
    """The Beach Boys are the Beach Boys, but The Manhattan is not Manhattan.

    One word needs more, unless some link to the longer title has `clipped` it so: the Beatles are
    plural, but The Omen is no omen, and The Vandals are no vandals.
    """
    if work:
        return True
    coined_plural = title.endswith("s") and not names.is_common_word(title)
    fits = " " in title or coined_plural or clipped
    return fits and not (names.is_place(title) or title_class(title) == "Person")


def _is_so_qualified(qualified: str, nouns: list[str], tied: bool) -> bool:
    """Whether Nevermind is what "Nevermind (album)" says; a second album would need more words.

    `nouns` describe the bare title, or say how it is set. `tied`: some statement is made of both.
    """
    title = key_title(qualified)
    kind = phrase_class(qualifier := names.qualifier(title))
    if not kind:
        return False
    shown = {phrase_class(noun) for noun in nouns if noun not in ("italics", "quotes")}
    shown.add(title_class(names.short_forms(title)[0]))
    if not shown <= {None, kind, top_class(kind)}:
        return False
    if top_class(kind) == "Work":  # a song may be its album's namesake, and a film its novel's
        if ("italics" if kind in ("Song", "Episode") else "quotes") in nouns:
            return False
        tied &= kind == "Album"
    return tied or any(noun.rpartition(" ")[2] == qualifier for noun in nouns)


def _abbreviates(acronym: str, title: str, confirmed: bool) -> bool:
    """[[IBM]], where other pages have [[International Business Machines|IBM]]."""
    if names.usual_form(acronym) == title:
        return True
    return confirmed and len(acronym) > 2 and names.initials(title) == acronym
