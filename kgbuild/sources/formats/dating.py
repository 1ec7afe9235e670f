"""The day on which a document says that it was written."""

import re
import warnings
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta

from dateutil.parser import parse

_FIELDS = (
    "datepublished", "publishedtime", "published", "publishedat", "publishdate", "publisheddate",
    "publicationdate", "pubdate", "date", "datecreated", "created", "createdat", "timestamp",
)  # fmt: skip


def date_among(fields: Iterable[tuple[str, object]]) -> str:
    """The date of publication, or failing that of creation, however its field is spelled.

    >>> date_among([("modified", "2020-01-01"), ("article:published_time", "2019-11-18T23:00Z")])
    '2019-11-18'
    """
    named = [(re.sub(r"^.*[:.]|[\W_]", "", name.lower()), value) for name, value in fields]
    dates = (iso_date(value) for wanted in _FIELDS for name, value in named if name == wanted)
    return next(filter(None, dates), "")


def iso_date(written: object) -> str:
    """Empty unless it names one day beyond doubt.

    >>> [iso_date(x) for x in ("Nov. 18, 2019", "18/11/2019", 1574035200000, "1/2/2019", "2019")]
    ['2019-11-18', '2019-11-18', '2019-11-18', '', '']
    """
    text = str(written).strip(" \"'")[:100]
    if re.fullmatch(r"1\d{9}(?:\d{3})?", text):  # seconds or milliseconds, as dataframes write
        return datetime.fromtimestamp(int(text[:10]), UTC).date().isoformat()
    if re.fullmatch(r"[2-5]\d{4}(?:\.\d+)?", text):  # days, as spreadsheets count them
        return (date(1899, 12, 30) + timedelta(int(text[:5]))).isoformat()
    is_year_first = text[:4].isdigit()
    try:
        with warnings.catch_warnings(action="ignore"):
            one = parse(text, default=datetime(2000, 1, 1), ignoretz=True)
            other = parse(
                text, default=datetime(2004, 3, 3), ignoretz=True, dayfirst=not is_year_first
            )
    except (ValueError, ArithmeticError):
        return ""
    return one.date().isoformat() if one.date() == other.date() else ""
