"""The finite forms of verbs, so that a participle or an infinitive can head a phrase."""

from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list

_PASTS = dict(pair.split(":") for pair in word_list("grammar.pasts"))
_PARTICIPLE_ENDINGS = ("en", "wn", "rn", "ne", "ain")


def past(verb: str) -> str:
    """
    >>> [past(verb) for verb in ("co-write", "star", "marry", "join", "deal", "undertake", "quit")]
    ['co-wrote', 'starred', 'married', 'joined', 'dealt', 'undertook', 'quit']
    """
    prefix, hyphen, base = verb.rpartition("-")
    forms = wordnet.irregular_forms(base)
    pasts = [form for form in forms if not form.endswith(("ing", "s", *_PARTICIPLE_ENDINGS))]
    pasts.sort(key=lambda form: not form.endswith("ed"))
    doubles = f"{base}{base[-1:]}ing" in forms  # yet has no form in -ed, so it is like "set"
    regular = base if doubles else _before_suffix(base).removesuffix("e") + "ed"
    return prefix + hyphen + (_PASTS.get(base) or next(iter(pasts), regular))


def participle(verb: str) -> str:
    """
    >>> [participle(verb) for verb in ("co-write", "sell", "found")]
    ['co-written', 'sold', 'founded']
    """
    prefix, hyphen, base = verb.rpartition("-")
    forms = (form for form in wordnet.irregular_forms(base) if form.endswith(_PARTICIPLE_ENDINGS))
    return prefix + hyphen + next(forms, past(base))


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
