"""Which statements are sure enough in their own words, before their relations are known."""

from collections import Counter
from collections.abc import Callable, Iterable

from kgbuild.facts.confidence import combined_confidence
from kgbuild.settings import DOCUMENT_CONFIDENCE, WIKI_CONFIDENCE, Settings
from kgbuild.tables import Tables

PhraseTest = Callable[[Iterable[str]], Iterable[str]]
"""Yields those of the phrases that pass."""


def sift_statements(
    tables: Tables, settings: Settings, phrase_test: PhraseTest | None = None
) -> Counter[str]:
    """Write `statements` and `doubtful_statements`, and count what is left out of the former."""
    tables.engine.execute("""
        CREATE TABLE kept AS
        SELECT *, md5_number(concat_ws(
            chr(31), subject, phrase, named_relation, object, datatype, unit, claim
        )) AS wording FROM resolved_statements
    """)
    skipped: Counter[str] = Counter()

    def drop(reason: str, condition: str) -> None:
        [(skipped[reason],)] = tables.engine.execute(
            f"DELETE FROM kept WHERE {condition}"
        ).fetchall()

    if settings.method == "default":
        given = settings.min_confidence
        wiki, other = (WIKI_CONFIDENCE, DOCUMENT_CONFIDENCE) if given is None else (given, given)
        tables.engine.execute(f"""
            CREATE TABLE doubted AS
            SELECT wording FROM ({combined_confidence("kept", "wording")}) LEFT JOIN (
                SELECT DISTINCT wording, {other} AS needed FROM kept
                WHERE document IN (SELECT id FROM documents WHERE subject = '')
            ) USING (wording) WHERE confidence < coalesce(needed, {wiki})
        """)
        tables.write(
            "doubtful_statements",
            "SELECT * EXCLUDE (wording) FROM kept SEMI JOIN doubted USING (wording) ORDER BY ALL",
        )
        drop("statement below --min-confidence", "wording IN (FROM doubted)")
    if (needed := settings.statements_needed) > 1:  # Algorithm 1, lines 14 to 17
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
        "statements",
        """SELECT row_number() OVER (), * FROM (
                SELECT * EXCLUDE (wording) REPLACE (max(confidence) AS confidence)
                FROM kept GROUP BY ALL ORDER BY ALL
            )""",
    )
    tables.engine.execute("DROP TABLE kept")
    return skipped
