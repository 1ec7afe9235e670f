"""The finite forms of verbs, so that a participle or an infinitive can head a phrase."""

from kgbuild.language.word_lists import word_list

_IRREGULAR_PAST = dict(pair.split(":") for pair in word_list("grammar.irregular pasts"))

_DOUBLING = word_list("grammar.doubling verbs")


def past(verb: str) -> str:
    """
    >>> [past(verb) for verb in ("co-write", "star", "marry", "move", "join")]
    ['co-wrote', 'starred', 'married', 'moved', 'joined']
    """
    prefix, hyphen, base = verb.rpartition("-")
    if base in _IRREGULAR_PAST:
        return prefix + hyphen + _IRREGULAR_PAST[base]
    if base in _DOUBLING:
        return f"{verb}{verb[-1]}ed"
    return _before_suffix(verb).removesuffix("e") + "ed"


def participle(verb: str) -> str:
    """Of a regular verb, or of one whose participle is its past tense, or of "write"."""
    return past(verb).replace("wrote", "written")


def present(verb: str) -> str:
    """
    >>> [present(verb) for verb in ("be", "star", "marry", "cross")]
    ['is', 'stars', 'marries', 'crosses']
    """
    if verb in ("be", "have"):
        return "is" if verb == "be" else "has"
    stem = _before_suffix(verb)
    return stem + ("es" if stem != verb or verb.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")


def _before_suffix(verb: str) -> str:
    return verb[:-1] + "i" if verb.endswith("y") and verb[-2:-1] not in "aeiou" else verb
