"""The default method's `dsim`: how alike two words are, by WordNet and with no corpus."""

from functools import lru_cache

from kgbuild.language import wordnet

SAME_FIRST_SENSE = 0.9
LIKE_PREPOSITIONS = 0.7
SHARED_SENSE = 0.6

_COMMON_SENSES = 3
_MOST_SENSES = {"n": 3, "v": 12}

_PREPOSITIONS = [
    frozenset(group.split())
    for group in ("in at within inside", "of for with", "on upon", "to into", "in on", "near by")
]


class Synonyms:
    """Words are written `v:found`, `n:member` or `p:of`. Only the given ones have neighbours."""

    def __init__(self, words: set[str]) -> None:
        self._sharing: dict[str | frozenset[str], set[str]] = {}
        for word in words:
            for sense in _senses(word):
                self._sharing.setdefault(sense, set()).add(word)

    def dsim(self, a: str, b: str) -> float:
        if a == b:
            return 1.0
        if set(_senses(a)).isdisjoint(_senses(b)) or are_opposites(a[2:], b[2:]):
            return 0.0
        if a.startswith("p:"):
            return LIKE_PREPOSITIONS
        plain = _senses(a)[0] == _senses(b)[0] and not (_is_vague(a) or _is_vague(b))
        return SAME_FIRST_SENSE if plain else SHARED_SENSE

    def neighbours(self, word: str, threshold: float) -> list[str]:
        sharing = {other for sense in _senses(word) for other in self._sharing[sense]}
        return sorted(other for other in sharing - {word} if self.dsim(word, other) >= threshold)


def are_opposites(a: str, b: str) -> bool:
    """
    >>> are_opposites("win", "lose"), are_opposites("lend", "borrow"), are_opposites("buy", "get")
    (True, True, False)
    """
    return b in wordnet.antonyms(a) or a in wordnet.antonyms(b)


def _is_vague(word: str) -> bool:
    """With so many senses, as "minister" or "move" has, the first is seldom the one meant."""
    return len(_all_senses(word)) > _MOST_SENSES[word[0]]


def _all_senses(word: str) -> tuple[str, ...]:
    return wordnet.senses(word[2:], "v" if word[0] == "v" else "n")


@lru_cache(maxsize=1 << 16)
def _senses(word: str) -> tuple[str | frozenset[str], ...]:
    if word.startswith("p:"):
        return tuple(group for group in _PREPOSITIONS if word[2:] in group)
    return _all_senses(word)[:_COMMON_SENSES]
