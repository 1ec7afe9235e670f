"""Features as hashed conjunctions of columns, computed for many sentences at once.

A template such as "p.lemma a.head.tag side" is a conjunction of atoms. An atom is either a column
of the task's own, or a walk: from the predicate (p) or the argument (a), along links, to an
attribute of the word that is reached.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from kgbuild.roles.sentence import ROOT, Sentence

Codes = NDArray[np.uint64]
Keys = NDArray[np.uint32]
Indices = NDArray[np.intp]

# The dependents that a link leads to, in Universal Dependencies', spaCy's and CoNLL-2009's names.
_DEPENDENTS = {
    "subject": "nsubj nsubj:pass nsubjpass csubj expl SBJ",
    "object": "obj dobj OBJ",
    "complement": "xcomp ccomp attr acomp oprd OPRD PRD VC",
    "oblique": "obl nmod prep agent dative iobj ADV",
    "particle": "compound:prt prt PRT",
    "marker": "case mark",
    "auxiliary": "aux aux:pass auxpass cop",
    "determiner": "det poss nmod:poss",
    "modifier": "amod compound advmod NMOD",
    "content": "pobj pcomp PMOD",
}
_LINK_OF = {dep: link for link, deps in _DEPENDENTS.items() for dep in deps.split()}
_MINOR = frozenset("punct cc conj parataxis discourse advmod intj dep P".split())
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@lru_cache(maxsize=1 << 16)
def code(value: Hashable) -> int:
    """A hash that is the same in every process, which Python's own is not."""
    return crc32(str(value).encode(errors="replace")) + 1


def codes(values: Iterable[Hashable]) -> Codes:
    return np.fromiter(map(code, values), np.uint64)


class Words:
    """The words of many sentences as columns. Row 0 is where a link to nothing leads."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.sentences = sentences
        words = [word for sentence in sentences for word in sentence.words]
        self.offsets = np.cumsum([1, *(len(sentence.words) for sentence in sentences)]).tolist()
        attributes = {
            "form": (word.form.lower() for word in words),
            "lemma": (word.lemma.lower() for word in words),
            "suffix": (word.lemma[-3:] for word in words),
            "shape": (f"{word.form[0].isupper():d}{word.form[0].isdigit():d}" for word in words),
            "pos": (word.pos for word in words),
            "tag": (word.tag for word in words),
            "features": (word.features for word in words),
            "dep": (word.dep for word in words),
            "children": (pattern for sentence in sentences for pattern in _patterns(sentence)),
        }
        self.columns = {name: np.insert(codes(v), 0, 0) for name, v in attributes.items()}
        self.links = self._links(len(words) + 1)

    def walk(self, start: Indices, steps: Sequence[str]) -> Codes:
        for link in steps[:-1]:
            start = self.links[link][start]
        return self.columns[steps[-1]][start]

    def _links(self, size: int) -> dict[str, Indices]:
        own = np.arange(size)
        links = {name: np.zeros(size, np.intp) for name in (*_DEPENDENTS, "head")}
        links |= {name: own.copy() for name in ("content", "first", "last")}
        for offset, sentence in zip(self.offsets, self.sentences, strict=False):
            for index, word in enumerate(sentence.words, offset):
                if word.head != ROOT:
                    links["head"][index] = head = word.head + offset
                    link = _LINK_OF.get(word.dep)
                    # The first oblique and the last of the others stand nearest to their head.
                    if link and not (link == "oblique" and links[link][head] > head):
                        links[link][head] = index
        np.minimum.at(links["first"], links["head"], own)
        np.maximum.at(links["last"], links["head"], own)
        links["first"][0] = links["last"][0] = 0
        links["previous"], links["next"] = own - 1, own + 1
        starts = np.array(self.offsets)
        links["previous"][[0, *starts[:-1]]] = links["next"][[0, *(starts[1:] - 1)]] = 0
        return links


def _patterns(sentence: Sentence) -> Iterable[str]:
    deps = [word.dep for word in sentence.words]
    for children in sentence.children[:ROOT]:
        yield " ".join(dict.fromkeys(deps[c] for c in children if deps[c] not in _MINOR))


def feature_keys(
    templates: Sequence[str],
    words: Words,
    starts: Mapping[str, Indices],
    columns: Mapping[str, Codes],
) -> Keys:
    """One row for each instance, and in it one key for each template."""

    @cache
    def atom(name: str) -> Codes:
        start, *steps = name.split(".")
        return words.walk(starts[start], steps) if steps else columns[name]

    keys = np.empty((len(templates), len(starts["p"])), np.uint32)
    for row, template in zip(keys, templates, strict=True):
        mixed = np.full(len(row), code(template), np.uint64)
        for name in template.split():
            mixed = (mixed ^ (mixed >> np.uint64(29)) ^ atom(name)) * _MIXER
        row[:] = mixed >> np.uint64(32)
    return keys.T
