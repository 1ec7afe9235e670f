"""Which statements are sure enough in their own words, before their relations are known."""

from collections import Counter
from collections.abc import Callable, Iterable

from kgbuild.facts.confidence import sure_enough
from kgbuild.settings import Settings
from kgbuild.tables import Tables

PhraseTest = Callable[[Iterable[str]], Iterable[str]]
"""Yields those of the phrases that pass."""


def sift_statements(
    tables: Tables, settings: Settings, phrase_test: PhraseTest | None = None
) -> Counter[str]:
    """Write `statements` and `doubtful_statements`, and count what is in neither."""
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
        tables.engine.execute(f"CREATE TABLE sure AS {sure_enough('kept', 'wording', settings)}")
        tables.write(
            "doubtful_statements",
            "SELECT * EXCLUDE (wording) FROM kept ANTI JOIN sure USING (wording) ORDER BY ALL",
        )
        tables.engine.execute("DELETE FROM kept WHERE wording NOT IN (SELECT wording FROM sure)")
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
