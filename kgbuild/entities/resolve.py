"""From keys as documents have them to one key an entity, and the instances worth keeping."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from kgbuild.document import NAMES, USER_IDS
from kgbuild.entities.gazetteer import link_names
from kgbuild.entities.redirects import PREFERRED_WIKI, write_redirects
from kgbuild.settings import DOCUMENT_CONFIDENCE, WIKI_CONFIDENCE, Settings
from kgbuild.tables import Tables

PhraseTest = Callable[[Iterable[str]], Iterable[str]]
"""Yields those of the phrases that pass."""

_COLUMNS = "document, subject, phrase, object, sentence, confidence, datatype, tense, time, place"


def resolve_entities(
    tables: Tables,
    settings: Settings,
    phrase_test: PhraseTest | None = None,
    reference: Path | None = None,
) -> Counter[str]:
    """Write the tables from `redirects` to `entities`, and count what is left out.

    `reference` is the folder of the tables of the graph that `settings.entities` names.
    """
    skipped = Counter({"redirect in a loop": write_redirects(tables)})
    link_names(tables, reference)
    skipped += _write_instances(tables, settings, phrase_test)
    tables.write(
        "names",
        f"""SELECT entity, name, sum(uses) FROM ({_resolved("raw_names", "entity")})
            WHERE entity IS NOT NULL GROUP BY ALL ORDER BY ALL""",
    )
    _write_entities(tables)
    tables.write(
        "hints",
        f"""SELECT entity, words, origin, count(*) FROM ({_resolved("raw_hints", "entity")})
            WHERE entity IN (SELECT key FROM entities) GROUP BY ALL ORDER BY ALL""",
    )
    return skipped


def combined_confidence(rows: str, claim: str) -> str:
    """SQL for the confidence in each `claim` (some columns of `rows`), given all its evidence.

    It is the chance that not every witness is wrong. A document is one witness however often it
    repeats itself, and so is a sentence however many documents copy it. Logarithms are summed as
    integers, since a sum of floats would depend on the order of the rows.
    """
    return f"""
        SELECT {claim}, round(1 - exp(sum(doubt) / 1e9), 4) AS confidence FROM (
            SELECT {claim}, (ln(1 - least(max(confidence), 0.9999)) * 1e9)::BIGINT AS doubt FROM (
                SELECT {claim}, min(document) AS witness, max(confidence) AS confidence
                FROM {rows} GROUP BY {claim}, md5_number(lower(sentence))
            ) GROUP BY {claim}, witness
        ) GROUP BY {claim}
    """


def _resolved(table: str, *columns: str) -> str:
    """SQL for `table` with final keys in `columns`. A name that nothing identifies turns null."""
    select = f"FROM {table}"
    for column in columns:
        select = f"""
            SELECT linked.* REPLACE (coalesce(redirects.entity, linked.{column}) AS {column}) FROM (
                SELECT raw.* REPLACE (
                    if(starts_with(raw.{column}, '{NAMES}:'), link.entity, raw.{column}) AS {column}
                )
                FROM ({select}) AS raw LEFT JOIN linked_names AS link
                ON link.document = raw.document AND link.name_key = raw.{column}
            ) AS linked LEFT JOIN redirects ON redirects.source = linked.{column}
        """
    return select


def _write_instances(
    tables: Tables, settings: Settings, phrase_test: PhraseTest | None
) -> Counter[str]:
    tables.engine.execute(f"""
        CREATE TABLE kept AS
        SELECT *, md5_number(concat_ws(chr(31), subject, phrase, object, datatype)) AS claim
        FROM ({_resolved("raw_instances", "subject", "object", "place")})
    """)
    skipped: Counter[str] = Counter()

    def drop(reason: str, condition: str) -> None:
        [(skipped[reason],)] = tables.engine.execute(
            f"DELETE FROM kept WHERE {condition}"
        ).fetchall()

    drop("statement about an unidentified name", "subject IS NULL OR object IS NULL")
    drop("statement that joins an entity to itself", "subject = object AND datatype IS NULL")
    if settings.method == "default":
        given = settings.min_confidence
        wiki, other = (WIKI_CONFIDENCE, DOCUMENT_CONFIDENCE) if given is None else (given, given)
        drop(
            "statement below --min-confidence",
            f"""claim IN (
                SELECT claim FROM ({combined_confidence("kept", "claim")}) LEFT JOIN (
                    SELECT DISTINCT claim, {other} AS needed FROM kept
                    WHERE document IN (SELECT id FROM documents WHERE subject = '')
                ) USING (claim) WHERE confidence < coalesce(needed, {wiki})
            )""",
        )
    if (needed := settings.instances_needed) > 1:  # Algorithm 1, lines 14 to 17
        drop(
            f"statement whose phrase is rarer than --min-count {needed}",
            f"phrase IN (SELECT phrase FROM kept GROUP BY phrase HAVING count(*) < {needed})",
        )
    if phrase_test:
        phrases = (
            phrase for (phrase,) in tables.rows("SELECT DISTINCT phrase FROM kept ORDER BY 1")
        )
        tables.scratch("passed", "phrase VARCHAR", ((phrase,) for phrase in phrase_test(phrases)))
        drop("statement whose phrase joins no subject to an object", "phrase NOT IN (FROM passed)")
    tables.write(
        "instances",
        f"""SELECT row_number() OVER (), * FROM (
                SELECT {_COLUMNS.replace("confidence", "max(confidence)")}
                FROM kept GROUP BY ALL ORDER BY ALL
            )""",
    )
    tables.engine.execute("DROP TABLE kept")
    return skipped


def _write_entities(tables: Tables) -> None:
    """Namesakes from other wikis, ids and plain names give way to English Wikipedia's title."""
    tables.write(
        "entities",
        rf"""
        WITH keys AS (
            SELECT key, key_space(key) AS space, key_title(key) AS plain,
                   space IN ('{USER_IDS}', '{NAMES}') AS local
            FROM (
                SELECT unnest([subject, if(datatype IS NULL, object, NULL), place]) AS key
                FROM instances UNION SELECT subject FROM documents
            ) WHERE key <> ''
        ), ranked AS (
            SELECT *, row_number() OVER (
                PARTITION BY replace(plain, '_', ' ')
                ORDER BY local, space <> '{PREFERRED_WIKI}', key
            ) AS rank FROM keys
        ), titled AS (
            SELECT *, if(rank = 1, plain, plain || ' (' || space || ')') AS title FROM ranked
        ), usual AS (  -- An id such as Q42 makes a poor label.
            SELECT entity AS key, first(name ORDER BY uses DESC, length(name) DESC, name) AS name
            FROM names WHERE regexp_full_match(entity, '{USER_IDS}:[^ _]*[\d/][^ _]*|{USER_IDS}:\w+://.*')
            GROUP BY entity
        )
        SELECT key,
               if(row_number() OVER (PARTITION BY replace(title, '_', ' ') ORDER BY rank, key) = 1,
                  title, plain || ' (' || left(md5(key), 8) || ')'),
               coalesce(name, if(space = '{USER_IDS}', replace(plain, '_', ' '), plain)),
               if(local, '', space)
        FROM titled LEFT JOIN usual USING (key) ORDER BY key
        """,
    )
