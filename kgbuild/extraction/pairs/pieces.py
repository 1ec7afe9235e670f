"""Words as the numbered pieces that the encoder was pretrained on (BERT's uncased WordPiece)."""

import gzip
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

VOCABULARY = Path(__file__).with_name("pieces.txt.gz")
UNKNOWN, START, SEPARATOR = 100, 101, 102

WORD = re.compile(r"[^\W_]+|\S")

_LONGEST_PIECE = 18
_PIECES_A_WORD = 2
"""The rest of a rare word costs time and says little about a relation."""


@cache
def _numbers() -> dict[str, int]:
    pieces = gzip.decompress(VOCABULARY.read_bytes()).decode().split("\n")
    return {piece: number for number, piece in enumerate(pieces)}


@lru_cache(maxsize=100_000)
def word_pieces(word: str) -> tuple[int, ...]:
    """The first pieces of a word, each the longest that fits.

    >>> word_pieces("Café") == word_pieces("cafe")
    True
    """
    letters = unicodedata.normalize("NFD", word[: _LONGEST_PIECE * _PIECES_A_WORD].lower())
    rest = "".join(letter for letter in letters if not unicodedata.combining(letter))
    numbers = _numbers()
    found: list[int] = []
    while rest and len(found) < _PIECES_A_WORD:
        prefix = "##" if found else ""
        lengths = range(min(len(rest), _LONGEST_PIECE), 0, -1)
        length = next((n for n in lengths if prefix + rest[:n] in numbers), 0)
        if not length:
            break
        found.append(numbers[prefix + rest[:length]])
        rest = rest[length:]
    return tuple(found) or (UNKNOWN,)


def text_pieces(text: str) -> list[int]:
    return [piece for word in WORD.findall(text) for piece in word_pieces(word)]
