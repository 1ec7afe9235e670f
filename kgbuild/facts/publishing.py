"""From statements under their relations to what is published: facts, claims and evidence."""

from collections import Counter

from kgbuild.facts.categories import read_categories
from kgbuild.facts.conflicts import withhold_conflicts
from kgbuild.facts.merging import content_id, merge_statements
from kgbuild.facts.placing import place_statements
from kgbuild.facts.tenses import settle_tenses
from kgbuild.facts.weighing import weigh_statements
from kgbuild.settings import Settings
from kgbuild.tables import Tables

BELOW_THE_CUT = "statement below --min-confidence"

_SAID = ("document", "subject", "phrase", "object", "sentence", "tense", "time", "place")

_ID = content_id("fact", *_SAID, optional=("until", "qualifier"))

# Where a reader named the relation, its label is the phrase; a sentence's own words come first.
_CITED = f"""
    CREATE VIEW cited AS
    WITH worded AS (
        SELECT rowid AS number, * REPLACE (
            if(phrase = '', head, subject) AS subject, if(phrase = '', tail, object) AS object,
            turned AND phrase <> '' AS turned, if(phrase = '', label, phrase) AS phrase
        ), stated.phrase = '' AS is_named
        FROM stated
    )
    SELECT {_ID} AS id, * FROM worded
"""

# Sentences are left behind, as sorting them would take most of the stage's time and disk.
_CHOSEN = """
    CREATE TABLE chosen AS
    SELECT number FROM (
        FROM (
            SELECT number, id, fact, confidence, reader, origin, is_named,
                md5_number(document || chr(31) || sentence) AS source
            FROM cited SEMI JOIN believed USING (fact)
        ) QUALIFY NOT is_named OR bool_and(is_named) OVER (PARTITION BY fact, source)
    ) QUALIFY row_number() OVER (PARTITION BY id ORDER BY confidence DESC, reader, origin) = 1
"""

_EVIDENCE = """
    SELECT id, fact, turned, document, subject, phrase, object, sentence, confidence, datatype,
        tense, time, place, origin, reader, named_relation, until, qualifier, unit, claim, claimant
    FROM cited SEMI JOIN chosen USING (number) WHERE {} ORDER BY fact, id
"""

_TRIPLE = "fact, head, property, value, value_type, confidence"


def write_facts(tables: Tables, settings: Settings) -> Counter[str]:
    """Write `facts`, `claims` and their evidence, and count what is left out."""
    by_default = settings.method == "default"
    place_statements(tables)
    if by_default:
        read_categories(tables)
        settle_tenses(tables)
    merge_statements(tables)
    weigh_statements(tables, settings)
    skipped = Counter({BELOW_THE_CUT: _unconfirmed(tables)})
    if by_default:
        skipped += withhold_conflicts(tables)
    tables.write("facts", f"SELECT {_TRIPLE} FROM believed WHERE claim IS NULL ORDER BY fact")
    tables.write(
        "claims",
        f"SELECT {_TRIPLE}, claim, claimant FROM believed WHERE claim IS NOT NULL ORDER BY fact",
    )
    tables.engine.execute(f"{_CITED}; {_CHOSEN}; DROP TABLE believed")
    tables.write("evidence", _EVIDENCE.format("claim IS NULL"))
    tables.write("claim_evidence", _EVIDENCE.format("claim IS NOT NULL"))
    return skipped


def drop_idle_entities(tables: Tables) -> None:
    """Those that only unpublished statements mention. A page's own subject stays."""
    tables.write(
        "entities",
        """FROM entities WHERE key IN (
            SELECT unnest([subject, if(datatype IS NULL, object, NULL), place])
            FROM (FROM evidence UNION ALL FROM claim_evidence)
            UNION SELECT subject FROM documents
        ) ORDER BY key""",
    )
    tables.write(
        "entity_classes", "FROM entity_classes SEMI JOIN entities ON key = entity ORDER BY entity"
    )


def _unconfirmed(tables: Tables) -> int:
    return int(
        tables.value("""
            SELECT (SELECT count(*) FROM doubtful_statements) - count(*)
            FROM stated SEMI JOIN believed USING (fact) WHERE NOT is_sure
        """)
    )
