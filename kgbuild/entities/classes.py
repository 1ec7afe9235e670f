"""Weigh all the evidence of each entity's class.

Each piece of evidence is a vote for a class, and so for the classes above it. An entity goes down
the tree for as long as one branch has enough votes and clearly more than its rivals.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kgbuild.classes.hierarchy import CLASSES, EXCLUSIVE, EntityClass, Hierarchy
from kgbuild.classes.nouns import category_class, common_noun_class, infobox_class, phrase_class
from kgbuild.classes.slots import slot_classes
from kgbuild.classes.titles import title_cue
from kgbuild.document import CONCEPTS

if TYPE_CHECKING:
    from kgbuild.tables import Tables

WEIGHTS = {
    # The entity's own page
    "infobox": 50,
    "lead": 40,
    "category": 25,
    # Its title
    "qualifier": 80,
    "wordnet": 45,
    "shape": 35,
    "name": 20,
    "guess": 10,
    # Running text
    "italics": 30,
    "quotes": 30,
    "apposition": 20,
    "pronoun": 15,
    "recognizer": 10,
    # The slots that it fills
    "description": 25,
    "slot": 20,
    "likely slot": 12,
}
"""What one vote of each origin counts. Repeats of it add only their logarithm."""

ENOUGH = 20
ENOUGH_FOR_SUBCLASS = 25
MAJORITY = 2 / 3

SURE_SLOT = 30, 0.97
LIKELY_SLOT = 8, 0.9
"""How many of a slot's fillers need a known class, and what share of them must agree."""

LOOKALIKES = (("Character", "Person"), ("Ship", "Person"), ("Ship", "Work"), ("Species", "Work"))
"""The first of each pair shows the outward signs of the second: a name, a pronoun, italics."""

_OUTWARD = ("name", "guess", "pronoun", "recognizer", "italics", "slot", "likely slot")

_PREDICATIVE = ("is a", "was a", "became a", "occupation", "profession")

_CATEGORIES = """
    SELECT subject AS entity, unnest(categories) AS words, 'category' AS origin, 1 AS uses
    FROM documents SEMI JOIN entities ON subject = key
"""

# A template that redirects to an infobox stands for that one.
_FIRST_INFOBOXES = """
    SELECT subject AS entity, coalesce(target[strpos(target, ':') + 1:], infoboxes[1]) AS words,
        'infobox' AS origin, 1 AS uses
    FROM documents SEMI JOIN entities ON subject = key
    LEFT JOIN raw_redirects ON source = 'infobox:' || infoboxes[1] WHERE infoboxes <> []
"""

# A page whose topic is "she" or "he" gives the bare word, which is no more than a pronoun's vote.
_HINTS = """
    SELECT * REPLACE (if(origin = 'lead' AND words = 'person', 'pronoun', origin) AS origin)
    FROM descriptions
"""


def assign_classes(tables: "Tables", classes: Hierarchy = CLASSES) -> None:
    """Write the tables `classes` and `entity_classes`. All that grows with the graph can spill."""
    tables.write_rows("classes", map(_class_row, classes.values()))
    tables.scratch("_weights", "origin VARCHAR, weight INTEGER", WEIGHTS.items())
    tables.scratch(
        "_above",
        "class VARCHAR, above VARCHAR, parent VARCHAR, depth INT",
        (
            (entry.name, above, classes[above].parent, depth)
            for entry in classes.values()
            for depth, above in enumerate(entry.lineage, 1)
        ),
    )
    tables.scratch("_lookalikes", "real VARCHAR, seeming VARCHAR", LOOKALIKES)
    _vote_by_titles(tables)
    _vote_by_words(tables, category_class, _CATEGORIES)
    _vote_by_words(tables, infobox_class, _FIRST_INFOBOXES)
    _vote_by_words(tables, phrase_class, _HINTS)
    _find_common_nouns(tables)
    _vote_by_worded_slots(tables)
    _vote_by_learnt_slots(tables)
    _elect(tables, levels=max(len(entry.lineage) for entry in classes.values()))
    _classify_common_nouns(tables)
    tables.write("entity_classes", "FROM _elected ORDER BY entity")


def _class_row(entry: EntityClass) -> tuple[object, ...]:
    umbrella = None if entry.parent else next(iter(entry.umbrellas), None)
    wordnet = next(iter(entry.synsets), None)
    return (
        entry.name,
        entry.label,
        entry.parent,
        wordnet,
        entry.definition,
        umbrella,
        entry.disjoint,
    )


def _classify_common_nouns(tables: "Tables") -> None:
    """Where the votes gave one no class, its own words do. What someone "is" may be one too."""
    untyped = tables.rows(
        f"""SELECT key, label, key IN (FROM _common) AS is_common FROM entities
        ANTI JOIN _elected ON key = entity WHERE NOT starts_with(title, 'List of ')
        AND (is_common OR key IN (SELECT object FROM statements WHERE phrase IN {_PREDICATIVE}))"""
    )
    found = (
        (key, name)
        for key, label, is_common in untyped
        if (name := common_noun_class(label)) == "Occupation" or is_common
    )
    tables.scratch("_nouns", "entity VARCHAR, class VARCHAR", found)
    tables.engine.execute("INSERT INTO _elected FROM _nouns")


def _vote_by_titles(tables: "Tables") -> None:
    titles = tables.rows("SELECT key, if(wiki = '', label, title) FROM entities")
    tables.scratch(
        "_votes",
        "entity VARCHAR, origin VARCHAR, class VARCHAR, uses BIGINT",
        ((key, *cue, 1) for key, title in titles if (cue := title_cue(title))),
    )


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
    tables.engine.execute(f"""
        CREATE OR REPLACE TABLE _common AS
        SELECT key AS entity FROM entities JOIN names ON key = entity
        WHERE lower(name) IN (lower(label), lower(label) || 's')
        GROUP BY key
        HAVING 2 * sum(uses) FILTER (name = lower(name) AND name != upper(name)) >= sum(uses)
        UNION SELECT key FROM entities WHERE starts_with(title, 'List of ')
            OR starts_with(key, '{CONCEPTS}:')
    """)


def _vote_by_worded_slots(tables: "Tables") -> None:
    phrases = tables.rows("SELECT DISTINCT phrase FROM statements")
    tables.scratch(
        "_worded",
        "phrase VARCHAR, side VARCHAR, class VARCHAR",
        ((phrase, *found) for (phrase,) in phrases for found in slot_classes(phrase)),
    )
    tables.engine.execute("""
        CREATE OR REPLACE TABLE _fillers AS
        WITH said AS (SELECT * REPLACE (coalesce(named_relation, phrase) AS phrase) FROM statements)
        SELECT subject AS entity, phrase, 'subject' AS side FROM said
        UNION SELECT object, phrase, 'object' FROM said WHERE datatype IS NULL;

        INSERT INTO _votes
        SELECT entity, if(side = 'subject' AND depth > 1, 'description', 'slot'), class, count(*)
        FROM _fillers JOIN _worded USING (phrase, side)
        JOIN (SELECT class, max(depth) AS depth FROM _above GROUP BY class) USING (class)
        GROUP BY ALL
    """)


def _vote_by_learnt_slots(tables: "Tables") -> None:
    """What follows "was deported to" is a place, as its fillers of a known class show."""
    _elect(tables, levels=1)
    tables.engine.execute(f"""
        CREATE OR REPLACE TABLE _telling AS
        WITH tallies AS (
            SELECT phrase, side, class, count(*) AS agreeing,
                sum(count(*)) OVER (PARTITION BY phrase, side) AS known
            FROM _fillers ANTI JOIN _worded USING (phrase, side)
            JOIN _elected USING (entity) GROUP BY phrase, side, class
        )
        SELECT *, if({_shows(*SURE_SLOT)}, 'slot', 'likely slot') AS origin
        FROM tallies WHERE {_shows(*LIKELY_SLOT)};

        INSERT INTO _votes
        SELECT entity, origin, class, count(*) FROM _fillers JOIN _telling USING (phrase, side)
        GROUP BY ALL
    """)


def _shows(fillers: int, purity: float) -> str:
    return f"known >= {fillers} AND agreeing >= {purity} * known"


def _elect(tables: "Tables", levels: int) -> None:
    """Make `_elected`: each entity's class before the first step down that it does not win.

    Each step is a statement of its own, so that only one of them holds memory at a time.
    """
    tables.engine.execute(f"""
        CREATE OR REPLACE TABLE _misleading AS
        SELECT entity, seeming FROM _votes JOIN _lookalikes ON class = real WHERE origin != 'guess';

        CREATE OR REPLACE TABLE _scores AS
        SELECT entity, above, parent, depth, sum(round(weight * (1 + ln(uses)))) AS score
        FROM _votes AS vote
        ANTI JOIN _misleading ON vote.entity = _misleading.entity AND class = seeming
            AND origin IN {_OUTWARD}
        JOIN _weights USING (origin) JOIN _above USING (class)
        WHERE depth <= {levels} GROUP BY ALL;

        DELETE FROM _scores WHERE above IN {EXCLUSIVE} AND entity IN (FROM _common);

        CREATE OR REPLACE TABLE _winners AS
        SELECT entity, above, parent FROM _scores
        QUALIFY score >= if(depth = 1, {ENOUGH}, {ENOUGH_FOR_SUBCLASS})
            AND score > {MAJORITY} * sum(score) OVER (PARTITION BY entity, parent) + 0.01;

        DROP TABLE _scores;
        CREATE OR REPLACE TABLE _elected AS
        SELECT entity, above AS class FROM _winners WHERE parent IS NULL
    """)
    for _ in range(1, levels):
        tables.engine.execute("""
            CREATE OR REPLACE TABLE _elected AS
            SELECT own.entity, coalesce(above, class) AS class FROM _elected AS own
            LEFT JOIN _winners ON _winners.entity = own.entity AND parent = class
        """)
