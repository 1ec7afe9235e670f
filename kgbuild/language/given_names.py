"""Given names and their usual gender, from Faker's lists (see given-names-licence.txt)."""

import gzip
from functools import cache
from pathlib import Path
from unicodedata import combining, normalize

TABLE = Path(__file__).with_name("given-names.txt.gz")


@cache
def _genders() -> dict[str, str]:
    lines = gzip.decompress(TABLE.read_bytes()).decode().splitlines()
    return {name: gender.strip("?") for name, gender in map(str.split, lines)}


def gender(name: str) -> str | None:
    """Either "m" or "f", "" where the name is given to both, and None where it is no given name.

    >>> gender("John"), gender("Mary"), gender("Júlio"), gender("Table")
    ('m', 'f', 'm', None)
    """
    known = _genders()
    return known.get(name if name in known or name.isascii() else _unaccented(name))


def _unaccented(name: str) -> str:
    return "".join(letter for letter in normalize("NFD", name) if not combining(letter))
