"""A word's vector before it meets its neighbours, as spaCy's MultiHashEmbed computes it.

Importing spaCy and loading a pipeline would cost every worker a second, which this spares it.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kgbuild.language.layers import Maxout, Vectors, read_part, stored_weights
from kgbuild.language.word_lists import word_list

Token = tuple[str, bool]
"""A word, and whether a space follows it."""

Ids = NDArray[np.uint64]

_SYMBOLS = dict(entry.split("=") for entry in word_list("lexemes.symbols"))
_NORMS = dict(entry.split("=") for entry in word_list("lexemes.norms"))
_FIRST_SEED = 8
_LONG_RUN = re.compile(r"(.)\1{4,}", re.DOTALL)
_WORD = (1 << 64) - 1


class Embedding:
    def __init__(self) -> None:
        weights = stored_weights("tok2vec")
        self._tables = [layer["E"] for layer in weights["hashembed"]]
        self._mix = Maxout(weights["maxout"][0], weights["layernorm"][0])
        self._norms: dict[int, str] = read_part("vocab/lookups.bin")["lexeme_norm"]

    def __call__(self, tokens: Sequence[Token]) -> Vectors:
        columns = np.array([self._attributes(*token) for token in tokens], np.uint64).T
        parts = [
            table[_buckets(ids, seed) % len(table)].sum(axis=1)
            for seed, (table, ids) in enumerate(
                zip(self._tables, columns, strict=True), _FIRST_SEED
            )
        ]
        return self._mix(np.hstack(parts))

    def _attributes(self, word: str, spaced: bool) -> tuple[int, ...]:
        norm = self._norms.get(_string_id(word)) or _NORMS.get(word) or word.lower()
        return *map(_string_id, (norm, word[0], word[-3:], _shape(word))), spaced, word.isspace()


def _shape(word: str) -> str:
    """
    >>> _shape("Leeds-1921"), _shape("Yorkshire")
    ('Xxxxx-dddd', 'Xxxxx')
    """
    if len(word) >= 100:
        return "LONG"
    kinds = (
        ("X" if c.isupper() else "x") if c.isalpha() else "d" if c.isdigit() else c for c in word
    )
    return _LONG_RUN.sub(r"\1\1\1\1", "".join(kinds))


@lru_cache(maxsize=1 << 14)
def _string_id(string: str) -> int:
    """MurmurHash64A with the seed 1, which the murmurhash package offers only to Cython."""
    if string in _SYMBOLS:
        return int(_SYMBOLS[string])
    data, factor = string.encode(errors="surrogatepass"), 0xC6A4A7935BD1E995
    state = 1 ^ len(data) * factor & _WORD
    for start in range(0, len(data), 8):
        block = int.from_bytes(data[start : start + 8], "little")
        if start + 8 <= len(data):
            block = block * factor & _WORD
            block = (block ^ block >> 47) * factor & _WORD
        state = (state ^ block) * factor & _WORD
    state = (state ^ state >> 47) * factor & _WORD
    return state ^ state >> 47


def _buckets(ids: Ids, seed: int) -> NDArray[np.uint32]:
    """The four words of each id's 128-bit MurmurHash3."""
    mixed = ids * 0x87C37B91114253D5
    low = ((mixed << 31 | mixed >> 33) * 0x4CF5AD432745937F ^ seed ^ 8) + (seed ^ 8)
    low, high = _avalanche(low), _avalanche(low + (seed ^ 8))
    halves = np.stack((low + high, low + high + high), axis=1)
    return halves.astype("<u8").view("<u4")


def _avalanche(values: Ids) -> Ids:
    for factor in (0xFF51AFD7ED558CCD, 0xC4CEB9FE1A85EC53):
        values = (values ^ values >> 33) * factor
    return (values ^ values >> 33).view(np.uint64)
