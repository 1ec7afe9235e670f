"""Merge passages that say the same thing, as copies of one wire story do."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from kgbuild.language.word_lists import words
from kgbuild.maps.entity_map import Passage

_LEAST_SHARED = 0.8
_REVERSING = words(
    """not no never nor neither without if unless whether may might could would nearly almost
    allegedly reportedly falsely denied denies failed fails refused refuses"""
)
_ARTICLES = words("a an the that")


def merge_passages(passages: Sequence[Passage]) -> list[Passage]:
    """A passage joins a shorter one to which it only adds a few words, and is cited there.

    A changed word or a changed order keeps two apart, since either can reverse the meaning.
    """
    texts = [_words(passage.text) for passage in passages]
    uses = Counter(word for text in texts for word in set(text))
    by_rarest_word: dict[str, list[int]] = defaultdict(list)
    kept: dict[int, Passage] = {}
    for number in sorted(range(len(texts)), key=lambda number: len(texts[number])):
        text, passage = texts[number], passages[number]
        candidates = sorted(n for word in set(text) for n in by_rarest_word[word])
        twin = next((n for n in candidates if _extends(text, texts[n])), None)
        if twin is None:
            kept[number] = passage
            by_rarest_word[min(text, key=uses.__getitem__, default="")].append(number)
        else:
            citations = dict.fromkeys(kept[twin].citations + passage.citations)
            kept[twin] = kept[twin]._replace(citations=tuple(citations))
    return [kept[number] for number in sorted(kept)]


def _words(text: str) -> list[str]:
    found = re.findall(r"\w+", text.casefold().replace("n't", " not"))
    return [word for word in found if word not in _ARTICLES]


def _extends(longer: list[str], shorter: list[str]) -> bool:
    if len(shorter) < _LEAST_SHARED * len(longer):
        return False
    remaining = iter(longer)
    in_order = all(word in remaining for word in shorter)
    return in_order and _REVERSING.isdisjoint(Counter(longer) - Counter(shorter))
