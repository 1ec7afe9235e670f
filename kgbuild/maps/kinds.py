"""Generalise the related concepts through WordNet (section 3.6 of the paper)."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from kgbuild.classes import CLASSES, phrase_class
from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list
from kgbuild.maps.entity_map import Concept

Lineage = tuple[str, ...]
"""What a concept is a kind of, from the widest telling word down to its own."""

VAGUE = word_list("maps.vague")
"""The climb stops below these, which would put unlike things together."""

_SENSES = 3


def generalise(concepts: Iterable[Concept]) -> dict[str, str]:
    """For each concept's name, the narrowest word that covers it and its fellows.

    Fellows share their widest telling hypernym. A concept that has none is left out.
    """
    options = {concept.name: _lineages(concept) for concept in concepts}
    # Of a noun's senses, the first wins unless the other concepts point to another.
    votes: dict[str, float] = defaultdict(float)
    for lineages in set(options.values()):
        for rank, lineage in enumerate(lineages, 1):
            votes[lineage[0]] += 1 / rank**2
    families: dict[str, dict[str, Lineage]] = defaultdict(dict)
    for name, lineages in options.items():
        if lineages:
            ranked = enumerate(lineages, 1)
            _, chosen = max(ranked, key=lambda pair: votes[pair[1][0]] ** 0.5 / pair[0])
            families[chosen[0]][name] = chosen
    return {
        name: _lowest_shared(family.values())
        for family in families.values()
        if len(family) > 1
        for name in family
    }


def _lineages(concept: Concept) -> tuple[Lineage, ...]:
    """The graph's classes know the encyclopedic senses that WordNet ranks low, such as band."""
    if kind := concept.kind or (concept.noun and phrase_class(concept.noun)):
        return (tuple(CLASSES[name].label for name in CLASSES[kind].lineage),)
    found = filter(None, map(_lineage, wordnet.senses(concept.noun)[:_SENSES]))
    return tuple((*lineage, concept.noun) for lineage in found)


def _lineage(synset: str) -> Lineage:
    chain = [synset]
    while above := wordnet.hypernyms(chain[-1]):
        chain.append(above[0])
    names = (name.rsplit(".", 2)[0].replace("_", " ") for name in chain)
    return tuple(takewhile(lambda word: word not in VAGUE, names))[::-1]


def _lowest_shared(lineages: Iterable[Lineage]) -> str:
    levels: Iterable[set[str]] = (set(level) for level in zip(*lineages, strict=False))
    return list(takewhile(lambda level: len(level) == 1, levels))[-1].pop()
