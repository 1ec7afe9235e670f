"""The place, date and agency that open a news story, and belong to none of its sentences."""

import re
from datetime import date
from typing import NamedTuple

from kgbuild.language import wordnet
from kgbuild.language.dates import dates

_DATELINE = re.compile(
    r"(?P<place>[A-Z][A-Z.' ]{2,30}\b)?(?P<rest>(?:,? (?:[A-Z][\w.]*|\d+)){0,7}) ?"
    r"(?:(?P<agency>\([A-Z][\w ]{1,20}\)|/\w+/) ?(?:--|[-–—])?| (?:--|[-–—]) |—) ?(?=[\"“A-Z])"
)


class Dateline(NamedTuple):
    end: int
    day: date | None


def find_dateline(text: str) -> Dateline | None:
    """
    >>> find_dateline("LEEDS, March 4, 2025 (Reuters) — Acme left.")
    Dateline(end=33, day=datetime.date(2025, 3, 4))
    >>> find_dateline("FALSE — Acme left.")
    """
    found = _DATELINE.match(text)
    if not found:
        return None
    days = [day.literal.value for day in dates(found[0]) if day.literal.datatype == "date"]
    place = found["place"] and (days or wordnet.named(found["place"].strip().title()))
    agency = found["agency"] and (found["place"] or not found["rest"])
    dash = found[0].rstrip()[-1] in "-–—"
    if not (place and dash) and not (
        agency and (dash or (not found["place"] and found["agency"].isupper()))
    ):
        return None
    return Dateline(
        found.end(), date.fromisoformat(days[0]) if days and days[0][0] != "-" else None
    )
