"""Link the names of plain documents to another graph's entities, by its anchors and context."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from kgbuild.document import NAMES, key_title
from kgbuild.entities import names
from kgbuild.entities.classes import title_class, top_class
from kgbuild.tables import Tables, quoted

SURE = 0.6
"""The share of all the weight that the best meaning needs."""

_PAGES = 200
"""Pages that link an entity, from which its usual neighbours are learnt."""

# A title is a name of its entity too, with or without its qualifier.
_MEANINGS = f"""
    CREATE TABLE meanings AS
    SELECT name, entity, sum(uses) AS uses FROM (
        SELECT name, entity, uses FROM reference_names
        UNION ALL
        SELECT DISTINCT unnest([title, regexp_replace(title, ' \\(.*|, .*|^The ', '')]), entity, 1
        FROM (SELECT DISTINCT entity, key_title(entity) AS title FROM reference_names)
    ) WHERE name IN (SELECT name FROM unlinked WHERE plain) AND NOT starts_with(entity, '{NAMES}:')
    GROUP BY ALL
"""

# The support of a meaning: how many of the document's other names have a meaning that shares a
# page with it in the reference. Neighbours of everything, such as a large country, count little.
_OPTIONS = f"""
    WITH options AS (
        SELECT document, name_key, entity, uses / sum(uses) OVER (PARTITION BY document, name_key)
        AS prior, uses FROM unlinked JOIN meanings USING (name) WHERE plain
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
    SELECT document, name_key, entity, uses, round(coalesce(support, 0), 6), coalesce(person, false)
    FROM options LEFT JOIN supports USING (document, name_key, entity) LEFT JOIN (
        SELECT DISTINCT document, entity AS name_key, true AS person FROM raw_hints
        WHERE words = 'person'
    ) USING (document, name_key) ORDER BY ALL
"""


class Meaning(NamedTuple):
    entity: str
    uses: int
    support: float


def link_to_graph(tables: Tables, reference: Path) -> None:
    """Add to `linked_names` the names in `unlinked` that the reference's tables identify."""
    for name in ("names", "raw_names"):
        path = quoted(reference / f"{name}.parquet")
        tables.engine.execute(f"CREATE VIEW reference_{name} AS FROM read_parquet({path})")
    tables.engine.execute(_MEANINGS)
    tables.scratch("chosen", "document VARCHAR, name_key VARCHAR, entity VARCHAR", _chosen(tables))
    tables.engine.execute("INSERT INTO linked_names FROM chosen")


def _chosen(tables: Tables) -> Iterator[tuple[str, str, str]]:
    rows = tables.rows(_OPTIONS)
    for (document, key, person), group in groupby(rows, lambda row: (row[0], row[1], row[5])):
        if entity := choose(key_title(key), person, [Meaning(*row[2:5]) for row in group]):
            yield document, key, entity


def choose(name: str, person: bool, meanings: Sequence[Meaning]) -> str | None:
    """The entity that a name means, or None where it may well be one that the graph lacks."""
    weights = {meaning: _weight(name, person, meaning) for meaning in meanings}
    best = max(weights, key=weights.__getitem__)
    unknown = 1.0 if " " in name or names.is_acronym(name) else 3.0
    return best.entity if weights[best] >= SURE * (sum(weights.values()) + unknown) else None


def _weight(name: str, person: bool, meaning: Meaning) -> float:
    title = key_title(meaning.entity)
    kind = title_class(title)
    if person and kind and top_class(kind) not in ("Person", "Character"):
        return 0
    exact = title in (name, f"The {name}")
    if not exact and " " not in name and (person or kind == "Person"):
        return 0  # a bare surname is seldom its best-known bearer
    return math.pow(meaning.uses, 0.7) * (4 if exact else 0.7) * (1 + 8 * meaning.support)
