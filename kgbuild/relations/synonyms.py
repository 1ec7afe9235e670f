"""The default method's paths and `dsim`: how alike two wordings are, by WordNet alone."""

from functools import lru_cache

from kgbuild.language import wordnet
from kgbuild.language.paths import Node, PhrasePath
from kgbuild.language.word_lists import FUNCTION_WORDS, PREPOSITIONS, word_list
from kgbuild.relations.phrasing import is_participle, noun_runs

SAME_FIRST_SENSE = 0.9
LIKE_PREPOSITIONS = 0.7
SHARED_SENSE = 0.6
WIDER_SENSE = 0.4
OTHER_PREPOSITION = 0.2

_COMMON_SENSES = 3
_MOST_SENSES = {"n": 3, "v": 12}
_PREPOSITIONS = [frozenset(g.split()) for g in word_list("relations.like_prepositions")]


@lru_cache(maxsize=1 << 16)
def wording_path(words: tuple[str, ...]) -> PhrasePath:
    """The head word, with the other words as its children, and the last preposition.

    Words are written `v:found`, `n:member` or `p:of`. A doer's noun stands for its verb.

    >>> wording_path(("be", "founder", "of")) == wording_path(("found",))
    True
    """
    rest = list(words)
    preposition = rest.pop() if len(rest) > 1 and rest[-1] in PREPOSITIONS else ""
    place, head, frame = 0, f"v:{rest[0]}", "active"
    if rest[0] == "be" and (run := next(noun_runs(tuple(rest)), None)) and run[0] == 1:
        place = 1 if is_participle(rest[1]) and not wordnet.can_be(rest[1], "n") else run[1] - 1
        word = rest[place]
        if is_participle(word):
            head, frame = f"v:{wordnet.lemma(word, 'v')}", "passive"
        elif preposition == "of" and (verb := doers_verb(word)):
            head, preposition = f"v:{verb}", ""
        else:
            head = f"n:{word}"
    others = (word for i, word in enumerate(rest) if i not in (0, place))
    children = tuple(("with", f"{'p' if w in PREPOSITIONS else 'n'}:{w}") for w in others)
    return PhrasePath((Node(head, children), Node(f"p:{preposition}")), (frame,))


@lru_cache(maxsize=1 << 16)
def roots(word: str) -> frozenset[str]:
    """Its lemmas and the verbs that it comes from; nothing for a word that only does grammar.

    >>> bool(roots("founder") & roots("founded")), roots("be")
    (True, frozenset())
    """
    if word in FUNCTION_WORDS or word in ("be", "have"):
        return frozenset()
    verbs = wordnet.lemmas(word, "v")[:1] if is_participle(word) else wordnet.derived(word, "n")
    return frozenset((word, *verbs))


def doers_verb(noun: str) -> str | None:
    """
    >>> [doers_verb(noun) for noun in ("director", "winner", "father")]
    ['direct', 'win', None]
    """
    verbs = wordnet.derived(noun, "n") if noun.endswith(("er", "or")) else ()
    return next((verb for verb in verbs if len(verb) < len(noun)), None)


@lru_cache(maxsize=1 << 18)
def dsim(a: str, b: str) -> float:
    if a == b:
        return 1.0
    if a[0] != b[0] or are_opposites(a[2:], b[2:]):
        return 0.0
    if a[0] == "p":
        alike = any(a[2:] in group and b[2:] in group for group in _PREPOSITIONS)
        return LIKE_PREPOSITIONS if alike else OTHER_PREPOSITION
    if set(senses(a)).isdisjoint(senses(b)):
        return 0.0 if set(wider_senses(a)).isdisjoint(senses(b)) else WIDER_SENSE
    plain = senses(a)[0] == senses(b)[0] and not (_is_vague(a) or _is_vague(b))
    return SAME_FIRST_SENSE if plain else SHARED_SENSE


def are_opposites(a: str, b: str) -> bool:
    """
    >>> are_opposites("win", "lose"), are_opposites("lend", "borrow"), are_opposites("buy", "get")
    (True, True, False)
    """
    return b in wordnet.antonyms(a) or a in wordnet.antonyms(b)


def senses(word: str) -> tuple[str, ...]:
    return _all_senses(word)[:_COMMON_SENSES]


@lru_cache(maxsize=1 << 16)
def wider_senses(word: str) -> tuple[str, ...]:
    """Those directly above its first sense."""
    return tuple(above for sense in senses(word)[:1] for above in wordnet.hypernyms(sense))


def _is_vague(word: str) -> bool:
    """With so many senses, as "minister" or "move" has, the first is seldom the one meant."""
    return len(_all_senses(word)) > _MOST_SENSES[word[0]]


def _all_senses(word: str) -> tuple[str, ...]:
    return wordnet.senses(word[2:], "v" if word[0] == "v" else "n")
