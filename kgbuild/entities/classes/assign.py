"""Weigh all the evidence of each entity's class.

Each piece of evidence is a vote for a class, and so for the classes above it. An entity goes down
the tree for as long as one branch has enough votes and clearly more than its rivals.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kgbuild.entities.classes.hierarchy import CLASSES, EXCLUSIVE, data_lines
from kgbuild.entities.classes.nouns import category_class, phrase_class
from kgbuild.entities.classes.titles import title_cue

if TYPE_CHECKING:
    from kgbuild.tables import Tables

WEIGHTS = {
    # The entity's own page
    "infobox": 50,
    "lead": 40,
    "category": 20,
    # Its title
    "qualifier": 80,
    "wordnet": 40,
    "shape": 30,
    "name": 20,
    "guess": 10,
    # Running text
    "italics": 35,
    "quotes": 35,
    "apposition": 20,
    "copula": 15,
    "pronoun": 15,
    "recognizer": 10,
    "slot": 20,
}
"""What one vote of each origin counts. Repeats of it add only their logarithm."""

ENOUGH = 20
MAJORITY = 2 / 3

SLOT_FILLERS = 8
SLOT_PURITY = 0.9
"""A slot (a phrase's subject or object) shows a class once this many of its fillers have a known
one, and this share of them agree."""

_LINEAGES = [
    (entry.name, above, CLASSES[above].parent, len(entry.lineage))
    for entry in CLASSES.values()
    for above in entry.lineage
]


def assign_classes(tables: "Tables") -> None:
    """Write the tables `classes` and `entity_classes`."""
    tables.write_rows(
        "classes",
        ((c.name, c.label, c.parent, next(iter(c.synsets), None)) for c in CLASSES.values()),
    )
    tables.scratch("_weights", "origin VARCHAR, weight INTEGER", WEIGHTS.items())
    tables.scratch("_above", "class VARCHAR, above VARCHAR, parent VARCHAR, depth INT", _LINEAGES)
    _vote_by_titles(tables)
    _vote_by_words(tables, category_class, _from_pages("categories", "category"))
    _vote_by_words(tables, phrase_class, _from_pages("infoboxes[:1]", "infobox"))
    _vote_by_words(tables, phrase_class, "SELECT entity, words, origin, uses FROM hints")
    _find_common_nouns(tables)
    _vote_by_slots(tables)
    tables.write("entity_classes", f"FROM ({_ELECTED}) ORDER BY entity")


def _vote_by_titles(tables: "Tables") -> None:
    titles = tables.rows("SELECT key, if(wiki = '', label, title) FROM entities")
    tables.scratch(
        "_votes",
        "entity VARCHAR, origin VARCHAR, class VARCHAR, uses BIGINT",
        ((key, *cue, 1) for key, title in titles if (cue := title_cue(title))),
    )


def _from_pages(column: str, origin: str) -> str:
    return f"""
        SELECT subject AS entity, unnest({column}) AS words, '{origin}' AS origin, 1 AS uses
        FROM documents SEMI JOIN entities ON subject = key
    """


def _vote_by_words(tables: "Tables", meaning: Callable[[str], str | None], select: str) -> None:
    """Add the votes of the `select`ed wordings, looking each distinct one up once."""
    wordings = tables.rows(f"SELECT DISTINCT words FROM ({select})")
    tables.scratch(
        "_meanings",
        "words VARCHAR, class VARCHAR",
        ((words, found) for (words,) in wordings if (found := meaning(words))),
    )
    tables.engine.execute(f"""
        INSERT INTO _votes
        SELECT entity, origin, class, sum(uses) FROM ({select}) JOIN _meanings USING (words)
        GROUP BY ALL
    """)


def _find_common_nouns(tables: "Tables") -> None:
    """Castle and Singer are no place and no person: running text has them in lower case."""
    tables.engine.execute("""
        CREATE OR REPLACE TABLE _common AS
        SELECT key AS entity FROM entities JOIN names ON key = entity
        WHERE lower(name) IN (lower(label), lower(label) || 's')
        GROUP BY key HAVING 2 * sum(uses) FILTER (name[1] != upper(name[1])) >= sum(uses)
        UNION SELECT key FROM entities WHERE starts_with(title, 'List of ')
    """)


def _vote_by_slots(tables: "Tables") -> None:
    """What follows "was born in" is a place, as its fillers of a known class show."""
    slots = ((slot, name) for name, listed in data_lines("slots.txt") for slot in listed)
    tables.scratch("_listed_slots", "slot VARCHAR, class VARCHAR", slots)
    tables.engine.execute(f"""
        INSERT INTO _votes
        WITH fillers AS (
            SELECT subject AS entity, 'x ' || phrase AS slot FROM instances
            UNION SELECT object, phrase || ' x' FROM instances WHERE datatype IS NULL
        ), tallies AS (
            SELECT slot, above AS class, count(*) AS agreeing,
                sum(count(*)) OVER (PARTITION BY slot) AS known
            FROM fillers JOIN ({_ELECTED}) USING (entity) JOIN _above USING (class)
            WHERE parent IS NULL GROUP BY slot, above
        ), telling AS (
            SELECT slot, class FROM tallies
            WHERE known >= {SLOT_FILLERS} AND agreeing >= {SLOT_PURITY} * known
            UNION FROM _listed_slots
        )
        SELECT entity, 'slot', class, count(*) FROM fillers JOIN telling USING (slot) GROUP BY ALL
    """)


_ELECTED = f"""
    WITH scores AS (
        SELECT entity, above, parent, sum(round(weight * (1 + ln(uses)))) AS score
        FROM _votes JOIN _weights USING (origin) JOIN _above USING (class) GROUP BY ALL
    ), winners AS (
        SELECT entity, above FROM scores
        WHERE NOT (above IN {EXCLUSIVE} AND entity IN (FROM _common))
        QUALIFY score >= {ENOUGH}
            AND score >= {MAJORITY} * sum(score) OVER (PARTITION BY entity, parent)
    ), reached AS (
        SELECT own.entity, class, depth
        FROM winners AS own JOIN _above ON own.above = class
        JOIN winners AS step ON step.entity = own.entity AND step.above = _above.above
        GROUP BY ALL HAVING count(*) = depth
    )
    SELECT entity, arg_max(class, depth) AS class FROM reached GROUP BY entity
"""
