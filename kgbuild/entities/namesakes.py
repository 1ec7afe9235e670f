"""One node for a name across plain documents, unless they show that several bear it.

Documents that disagree on a trait each get the name with their own trait after it: John Smith
(born 1950), Springfield (Ohio). One that does not show the trait keeps the bare name.
"""

from collections.abc import Collection, Iterator
from itertools import groupby

from kgbuild.classes import title_class
from kgbuild.entities.unlinked import PENDING, link
from kgbuild.language import places
from kgbuild.language.word_lists import sections
from kgbuild.mentions import names
from kgbuild.tables import Tables

_CALLING = " ".join(
    f"WHEN regexp_matches(words, '(^| )({'|'.join(sorted(nouns))})$') THEN '{calling}'"
    for calling, nouns in sections("callings").items()
)

_SPREAD_OUT = ("Continent", "Country", "BodyOfWater", "River", "Lake", "Mountain", "Island",
               "Park", "Road", "Company", "Person")  # fmt: skip
"""Classes of which one member may well be in two regions."""

_SAID = f"""
    SELECT document, usual, name, phrase, object, datatype FROM raw_statements
    JOIN {PENDING} USING (document) WHERE subject = name_key AND plain AND claim IS NULL
"""

_WHEREABOUTS = f"""
    SELECT DISTINCT usual, name, document, key_title(object) FROM ({_SAID})
    WHERE regexp_full_match(phrase, '(is|lies)( located| situated)? in'
        || '|is (a|the) ([a-z]+ )?(city|town|village|capital) (in|of)')
    ORDER BY ALL
"""

# In the order in which they are tried. Only the first that splits a name is used.
_TRAITS = f"""
    WITH described AS (
        SELECT document, usual, words, origin FROM raw_descriptions JOIN {PENDING} USING (document)
        WHERE entity = name_key AND plain
    )
    SELECT document, usual, 1 AS rank, if(bool_or(words = 'person'), 'person', 'place') AS trait
    FROM described WHERE (words = 'person' AND origin <> 'recognizer')
       OR regexp_matches(words, '(^| )(city|town|village|country)$')
    GROUP BY ALL
    UNION ALL
    SELECT document, usual, 2, 'born ' || min(regexp_extract(object, '^-?\\d+')) FROM ({_SAID})
    WHERE phrase IN ('was born in', 'was born on') AND datatype IS NOT NULL GROUP BY ALL
    UNION ALL SELECT document, usual, 3, region FROM regions
    UNION ALL
    SELECT document, usual, 4, min(CASE {_CALLING} END) AS trait FROM described
    GROUP BY ALL HAVING trait IS NOT NULL
    UNION ALL  -- A bare surname is a different person in each document.
    SELECT document, usual, 5, left(md5(document), 6) FROM described
    WHERE words = 'person' AND origin = 'pronoun' AND NOT contains(usual, ' ')
    UNION SELECT document, usual, 5, left(md5(document), 6)
    FROM {PENDING} JOIN short_forms USING (name)
    WHERE plain AND name <> form AND gender IS NOT NULL
"""

# A document that puts one name in two regions gets no node: its statements do not say which.
_NODES = f"""
    WITH traits AS (FROM ({_TRAITS}) WHERE trait IS NOT NULL), telling AS (
        SELECT usual, min(rank) AS rank FROM (
            SELECT usual, rank FROM traits GROUP BY ALL HAVING count(DISTINCT trait) > 1
        ) GROUP BY usual
    )
    SELECT document, name_key, usual || coalesce(' (' || nullif(trait, '') || ')', '')
    FROM {PENDING} LEFT JOIN (FROM traits JOIN telling USING (usual, rank)) USING (document, usual)
    WHERE plain
"""


def part_namesakes(tables: Tables) -> None:
    """Give a node to each name of a plain document that nothing has identified."""
    tables.scratch("regions", "document VARCHAR, usual VARCHAR, region VARCHAR", _regions(tables))
    link(tables, "own node", _NODES)


def _regions(tables: Tables) -> Iterator[tuple[str | None, str, str]]:
    """Where each document has each place. The capital of that name has the empty region."""
    for (key, name), rows in groupby(tables.rows(_WHEREABOUTS), lambda row: row[:2]):
        if title_class(name) in _SPREAD_OUT:
            continue
        said = [(row[2], row[3]) for row in rows if names.is_region(row[3]) and row[3] != name]
        regions = {region for _, region in said if not names.is_continent(region)}
        is_capital = places.is_capital(name)
        home = {r for r in regions if is_capital and places.lies_in(name, r, first=1)}
        if is_capital:
            yield None, key, ""
        narrowest = _narrowest(regions - home)
        for document, group in groupby(said, lambda row: row[0]):
            for region in _narrowest({region for _, region in group} & regions):
                inside = [other for other in narrowest if places.lies_in(other, region)]
                meant = inside[0] if len(inside) == 1 else region  # "the US" is Texas, if any
                yield document, key, "" if region in home else meant


def _narrowest(regions: Collection[str]) -> list[str]:
    """Those that hold none of the others; of two names for one region, the first.

    >>> _narrowest({"Texas", "United States", "Holland", "Netherlands"})
    ['Holland', 'Texas']
    """
    return [
        outer
        for outer in sorted(regions)
        if not any(
            places.lies_in(inner, outer) and (inner < outer or not places.lies_in(outer, inner))
            for inner in regions
            if inner != outer
        )
    ]
