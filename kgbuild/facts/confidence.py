"""How sure several statements of one thing are together."""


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
