"""Which places lie in which, and whose country is which, as WordNet has it."""

import gzip
import json
from functools import cache
from pathlib import Path
from typing import Any

from kgbuild.language import wordnet

TABLE = Path(__file__).with_name("places.json.gz")


@cache
def _table() -> Any:
    return json.loads(gzip.decompress(TABLE.read_bytes()))


def _bearers(name: str) -> list[list[int]]:
    """For each place of this name, the best known first: its number, then those of its wholes."""
    found: list[list[int]] = _table()["wholes"].get(name, [])
    return found


def well_known() -> list[str]:
    return list(_table()["wholes"])


def count(name: str) -> int:
    """How many well-known places bear the name.

    >>> count("Tucson"), count("Portland"), count("Tilebar")
    (1, 2, 0)
    """
    return len(_bearers(name))


def lies_in(inner: str, outer: str, first: int | None = None) -> bool:
    """Whether one of the `first` places called `inner` (None for all) is, or is in, an `outer`.

    >>> lies_in("Texas", "America"), lies_in("Paris", "Texas"), lies_in("Paris", "Texas", first=1)
    (True, True, False)
    """
    return any(whole[0] in part for part in _bearers(inner)[:first] for whole in _bearers(outer))


def country_of(nationality: str) -> str | None:
    """The country that an adjective refers to.

    >>> country_of("Dutch"), country_of("American"), country_of("Victorian")
    ('Netherlands', 'United States', None)
    """
    found: str | None = _table()["countries"].get(nationality)
    return found


def is_the_one(name: str, region: str) -> bool:
    """Whether the name alone would be taken for the place of that name in the region.

    >>> is_the_one("Paris", "France"), is_the_one("Paris", "Texas"), is_the_one("Portland", "Maine")
    (True, False, False)
    """
    return (count(name) == 1 or is_capital(name)) and lies_in(name, region, first=1)


def is_capital(name: str) -> bool:
    """Whether its best-known bearer is a country's capital."""
    return wordnet.named(name)[:1] == ("national_capital.n.01",)
