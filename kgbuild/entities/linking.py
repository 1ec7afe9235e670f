"""Link the names of plain documents to another graph's entities, by its anchors and context."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from kgbuild.classes import title_class, top_class
from kgbuild.document import key_title
from kgbuild.entities.unlinked import is_ordinary, link
from kgbuild.language.word_lists import word_list
from kgbuild.mentions import names
from kgbuild.tables import Tables, quoted

SURE = 0.7
"""The share of all the weight that the best meaning needs."""

ATTESTED = 10
"""The links from which a title is likely to be the best-known thing of its name."""

_DIRECTIONS = word_list("clauses.directions")
_RELATED = 0.3
"""The support that shows a meaning to belong with a document's other names."""
_OFTEN = 0.05
_PAGES = 200
"""Pages that link an entity, from which its usual neighbours are learnt."""

# A title is a name of its entity too, with or without its qualifier.
_MEANINGS = """
    CREATE TABLE meanings AS
    SELECT name, entity, sum(uses) AS uses, min(links) AS links FROM (
        SELECT name, entity, uses FROM reference_names
        UNION ALL
        SELECT DISTINCT unnest([
            title, regexp_replace(title, ' \\(.*|, .*|^The | University$', ''),
            replace(title, 'United States ', 'U.S. '), replace(title, 'United States ', 'US '),
            replace(title, 'Saint ', 'St. '), strip_accents(title)
        ]), entity, 1
        FROM (SELECT DISTINCT entity, key_title(entity) AS title FROM reference_names)
    ) JOIN (SELECT entity, sum(uses) AS links FROM reference_names GROUP BY ALL) USING (entity)
    WHERE name IN (SELECT name FROM unlinked WHERE plain)
      AND NOT (is_name(entity) OR is_concept(entity))
    GROUP BY ALL
"""

# The support of a meaning: how many of the document's other names have a meaning that shares a
# page with it in the reference. Neighbours of everything, such as a large country, count little.
_OPTIONS = f"""
    WITH options AS (
        SELECT document, name_key, entity, uses / sum(uses) OVER (PARTITION BY document, name_key)
        AS prior, uses, links FROM unlinked JOIN meanings USING (name) WHERE plain
    ), pages AS (
        SELECT *, count(*) OVER (PARTITION BY entity) AS fame FROM (
            SELECT DISTINCT document AS page, entity FROM reference_raw_names
            WHERE entity IN (SELECT entity FROM meanings)
        )
    ), neighbours AS (
        SELECT own.entity, other.entity AS neighbour, count(*) / sqrt(min(own.fame * other.fame))
        AS closeness FROM (
            FROM pages
            QUALIFY row_number() OVER (PARTITION BY entity ORDER BY md5(page)) <= {_PAGES}
        ) AS own JOIN pages AS other USING (page) WHERE own.entity <> other.entity GROUP BY ALL
    ), supports AS (
        SELECT own.document, own.name_key, own.entity, sum(closeness * other.prior) AS support
        FROM options AS own JOIN neighbours USING (entity) JOIN options AS other
        ON other.document = own.document AND other.entity = neighbour
        WHERE other.name_key <> own.name_key GROUP BY ALL
    )
    SELECT document, name_key, coalesce(person, false),
           entity, uses, links, round(coalesce(support, 0), 6),
           entity IN (SELECT subject FROM reference_documents)
    FROM options LEFT JOIN supports USING (document, name_key, entity) LEFT JOIN (
        SELECT DISTINCT document, entity AS name_key, true AS person FROM raw_descriptions
        WHERE words = 'person'
    ) USING (document, name_key) ORDER BY ALL
"""


class Meaning(NamedTuple):
    entity: str
    uses: int
    """Links to it under this name."""
    links: int
    """Links to it under any name."""
    support: float
    has_page: bool


def link_to_graph(tables: Tables, reference: Path) -> None:
    """Add to `linked_names` the names in `unlinked` that the reference's tables identify."""
    for name in ("names", "raw_names", "documents"):
        path = quoted(reference / f"{name}.parquet")
        tables.engine.execute(f"CREATE VIEW reference_{name} AS FROM read_parquet({path})")
    tables.engine.execute(_MEANINGS)
    tables.scratch("chosen", "document VARCHAR, name_key VARCHAR, entity VARCHAR", _chosen(tables))
    link(tables, "reference", "FROM chosen")


def _chosen(tables: Tables) -> Iterator[tuple[str, str, str]]:
    rows = tables.rows(_OPTIONS)
    for (document, key, person), group in groupby(rows, lambda row: row[:3]):
        if entity := choose(key_title(key), person, [Meaning(*row[3:]) for row in group]):
            yield document, key, entity


def choose(name: str, person: bool, meanings: Sequence[Meaning]) -> str | None:
    """The entity that a name means, or None where it may well be one that the graph lacks."""
    weights = {meaning: _weight(name, person, meaning) for meaning in meanings}
    best = max(weights, key=weights.__getitem__)
    # A title that is only the best one's name is most often a redirect that the graph lacks.
    rivals = sum(w for m, w in weights.items() if m is not best and key_title(m.entity) != name)
    primary = key_title(best.entity) == name
    if not _is_attested(name, best, primary):
        return None
    if primary and any(_contests(name, other, best) for other in meanings):
        return None
    if primary:  # the other links with this text are piped: [[Scotland rugby team|Scotland]]
        rivals /= 4
    if weights[best] < SURE * (weights[best] + rivals + _unknown(name, person, primary)):
        return None
    qualified = names.qualifier(key_title(best.entity))
    if qualified and names.is_place(name) and any(key_title(m.entity) == name for m in meanings):
        return None
    # Of Dallas and "Dallas, Texas", the shorter is today's title if both are in common use.
    bare = (m for m in meanings if key_title(m.entity) == name and 2 * m.links > best.links)
    return (
        next(bare, best).entity
        if name in names.short_forms(key_title(best.entity))
        else best.entity
    )


def _contests(name: str, other: Meaning, primary: Meaning) -> bool:
    """Whether another title often goes by the name.

    It may be a place of nearly that title, as New York City is, or a better-known one, to which
    the name probably redirects: Persia to Iran.
    """
    title = key_title(other.entity)
    if other.links > primary.links and not primary.has_page:
        return other.uses >= 2 * _OFTEN * primary.uses
    near = title.startswith(f"{name} ") and names.is_place(title)
    return near and other.uses >= _OFTEN * primary.uses


def _is_attested(name: str, meaning: Meaning, primary: bool) -> bool:
    """Many things are called Royal Palace; a graph that seldom links one may lack others."""
    if meaning.uses < 2 and name not in names.short_forms(key_title(meaning.entity)):
        return False  # one editor's [[Superman|Nightwing]]
    if name.lower() in _DIRECTIONS:
        return False  # every country has its Northeast
    if meaning.links >= ATTESTED or names.is_place(name):
        return True
    if not primary or meaning.has_page:
        return primary
    # A lone word that is seldom linked is most often a redirect, or a list of namesakes.
    return " " in name and not is_ordinary(name)


def _unknown(name: str, person: bool, primary: bool) -> float:
    """The weight of the chance that a name means an entity which the graph lacks.

    Wikipedia gives the bare title to a name's `primary` meaning.
    """
    if " " in name:
        return 2 if person else 0.8
    if names.is_common_word(name) and not names.is_place(name):
        return 20
    return 0.8 if primary else 3


def _weight(name: str, person: bool, meaning: Meaning) -> float:
    title = key_title(meaning.entity)
    kind = title_class(title)
    if person and kind and top_class(kind) not in ("Person", "Character"):
        return 0
    if " " not in name and (person or kind == "Person") and meaning.support < _RELATED:
        return 0  # a bare surname is seldom its best-known bearer
    fit = 2 if name in names.short_forms(title) else 1
    return math.sqrt(meaning.uses * meaning.links) * fit * (1 + 4 * meaning.support)
