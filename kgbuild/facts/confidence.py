"""How sure several statements of one thing are together, and how sure they must be."""

from kgbuild.settings import Settings

ECHO = 0.5
"""What a statement counts for beside a surer one in other words from the same part of a document.

They share their mentions, so their errors are not independent.
"""


def combined_confidence(rows: str, about: str) -> str:
    """SQL for the confidence in each `about` (a column of the statements `rows`).

    It is the chance that not every witness is wrong. A document's prose is one witness, and its
    infobox another. A wording counts once in a witness however often it is repeated, and a sentence
    however many documents copy it. Logarithms are summed as integers, since a sum of floats would
    depend on the order of the rows.
    """
    return f"""
        WITH sentences AS (
            SELECT {about}, origin, reader, phrase, min(document) AS document,
                max(confidence) AS confidence
            FROM {rows} GROUP BY {about}, origin, reader, phrase, md5_number(lower(sentence))
        ), wordings AS (
            SELECT {about}, origin, document,
                (ln(1 - least(max(confidence), 0.9999)) * 1e9)::BIGINT AS doubt
            FROM sentences GROUP BY {about}, origin, document, reader, phrase
        ), witnesses AS (
            SELECT {about}, min(doubt) + ({ECHO} * (sum(doubt) - min(doubt)))::BIGINT AS doubt
            FROM wordings GROUP BY {about}, origin, document
        )
        SELECT {about}, round(1 - exp(sum(doubt) / 1e9), 4) AS confidence
        FROM witnesses GROUP BY {about}
    """


def sure_enough(rows: str, about: str, settings: Settings) -> str:
    """SQL for those rows of `combined_confidence` that reach what their documents call for."""
    wiki, other = settings.confidence_needed
    return f"""
        SELECT {about}, confidence FROM ({combined_confidence(rows, about)}) LEFT JOIN (
            SELECT DISTINCT {about}, {other} AS needed FROM {rows}
            WHERE document IN (SELECT id FROM documents WHERE subject = '')
        ) USING ({about}) WHERE confidence >= coalesce(needed, {wiki})
    """
