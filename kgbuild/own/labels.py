"""The label or the definition of a user's property, read as the prose that would state it."""

import re
from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from kgbuild.language import wordnet
from kgbuild.language.inflection import participle
from kgbuild.language.word_lists import AUXILIARIES, FUNCTION_WORDS, PREPOSITIONS, word_list
from kgbuild.relations.fields import is_noun_field, read_field
from kgbuild.relations.phrasing import (
    ARTICLES,
    NEGATIONS,
    Wording,
    is_participle,
    normalise,
    singular,
)

DATES, COUNTS = word_list("ontologies.dates"), word_list("ontologies.counts")
_PLACES, _ANYTHING = word_list("ontologies.places"), word_list("ontologies.anything")
_JOINTS = word_list("ontologies.joints")
_LONGEST_PHRASE, _LONGEST_DEFINITION = 5, 20

When = Literal["present", "past", "ever"] | None
"""None where a label has no tense."""


class Ends(NamedTuple):
    """The words of the labels of a property's domain and range."""

    domain: set[str]
    range: set[str]


def tense_of(label: str) -> When:
    """
    >>> [tense_of(label) for label in ("employs", "has acquired", "former owner", "owner")]
    ['present', 'ever', 'past', None]
    """
    first, *rest = label.split()
    if tense := read_field(label).tense:
        return tense
    if first in ("has", "have") and rest:
        return "ever" if is_participle(rest[0]) and not is_noun_field(" ".join(rest)) else "present"
    if first in ("is", "are") or is_present_verb(label):
        return "present"
    is_passive = rest[-1:] == ["by"]
    return "ever" if first in ("was", "were", "had") or is_participle(first) > is_passive else None


def bare(label: str) -> str:
    """
    >>> [bare(label) for label in ("has current owner", "has acquired", "is a member of (band)")]
    ['owner', 'acquired', 'is a member of']
    """
    label = re.sub(r"^(?:has|have|had) (?!been )(?:an? )?", "", re.sub(r" \(.*", "", label))
    return label if label.startswith("previous ") else " ".join(read_field(label).words)


def alternatives(label: str) -> list[str]:
    """
    >>> alternatives("discoverer or inventor"), alternatives("language of work or name")
    (['discoverer', 'inventor'], ['language of work'])
    """
    first, *others = [part for part in re.split(" or |, | ?/ ?", label) if part.strip()] or [label]
    lengths = {other.count(" ") - first.count(" ") for other in others}
    if lengths <= {0}:
        return [first, *others]
    return [first] if max(lengths) < 0 else [label]  # "edition or translation of" shares its end


def without_classes(label: str, ends: Ends) -> Iterator[str]:
    """The label less the words that only repeat its domain or its range.

    >>> ends = Ends({"river"}, {"sport", "team"})
    >>> [next(without_classes(label, ends)) for label in ("coach of team", "mouth of the river")]
    ['coach of', 'mouth']
    """
    words = [word for word in label.split() if word not in ARTICLES]
    joint = next((n for n, word in enumerate(words) if n and word in PREPOSITIONS), len(words))
    tail = {singular(word) for word in words[joint + 1 :]}
    if tail and words[joint] == "of" and tail <= ends.domain:
        yield " ".join(words[:joint])
    if tail & ends.range:
        yield " ".join(words[: joint + 1])
    for cut in range(1, joint):
        if singular(words[cut - 1]) not in ends.domain | ends.range:
            break
        yield " ".join(words[cut:])
    if joint == len(words) > 1 and singular(words[-1]) in ends.range:
        yield " ".join(words[:-1])  # "parent company", "treats disease"


def prose(label: str) -> Iterator[Wording]:
    """Each reads from the property's subject, unless it is passive.

    >>> [" ".join(wording.words) for wording in prose("named after")]
    ['name after', 'be named after']
    >>> list(prose("place of publication"))[-1].words
    ('be', 'published', 'at')
    """
    words = [word for word in label.split() if word not in ARTICLES] or [label]
    first = words[0]
    if first in AUXILIARIES:
        yield normalise(label)
        return
    is_passive = words[-1] == "by" and is_participle(first)
    if (is_present_verb(label) or is_participle(first)) and not is_passive:
        yield normalise(label)
    if words[-1] in PREPOSITIONS:
        yield normalise(f"is {label}")
        if words[-1] == "of" and len(words) == 2:
            yield from map(_active, done_by(first))
    elif is_noun_field(label):
        yield normalise(f"is the {label} of")._replace(passive=True)
        yield from (_active(verb)._replace(passive=True) for verb in done_by(label))
    events = [word for word in words if word not in _PLACES and word != "of"]
    if len(events) == 1 < len(words) and "of" not in words[-1:]:
        verb = stem(events[0])
        for joint in ("in", "at"):
            yield Wording((verb, joint), False, False)
            for form in _participles(verb, events[0]):
                yield Wording(("be", form, joint), False, False)


def of_definition(definition: str, label: str, ends: Ends) -> Iterator[Wording]:
    """Of "The yard that built the vessel", "built", from the object. Longer phrases come first.

    All its other words must stand for the two ends, or it says more than the phrase does.
    """
    words = re.findall(r"[a-z-]+", definition.lower().partition(". ")[0])
    if len(words) > _LONGEST_DEFINITION or not NEGATIONS.isdisjoint(words):
        return
    idle = ends.domain | ends.range | _ANYTHING | DATES | FUNCTION_WORDS | {label}
    telling = [n for n, word in enumerate(words) if not {word, singular(word)} & idle]
    for length in range(_LONGEST_PHRASE, 0, -1):
        for start in range(len(words) - length + 1):
            end = start + length
            own = {stem(words[n]) for n in telling if start <= n < end}
            if own and all(stem(words[n]) in own for n in telling):
                turned = _reads_from_object(words[:start], words[end:], ends)
                phrase = " ".join(words[start:end])
                if turned is not None:
                    stranded = (f"{phrase} in",) if {"where", "which", "when"} & set(words) else ()
                    for wording in map(normalise, (phrase, *stranded)):
                        yield wording._replace(passive=wording.passive != turned)


def value_words(text: str, idle: Container[str] = ()) -> frozenset[str]:
    """What the names of one date or number share.

    >>> value_words("year of approval", DATES) == value_words("was approved in")
    True
    """
    words = re.findall(r"[\w%]+", text.lower())
    return frozenset(stem(word) for word in words if word not in _JOINTS and word not in idle)


def says_no_more(label: str, other: str) -> bool:
    """
    >>> says_no_more("place of burial", "buried in"), says_no_more("parish", "located in")
    (True, False)
    """
    known = value_words(other)
    return all(
        word in known or not known.isdisjoint(done_by(word))
        for word in value_words(label, DATES | _PLACES | COUNTS) or [stem(label)]
    )


def stem(word: str) -> str:
    """The verb at its root, if it has one.

    >>> [stem(word) for word in ("publication", "published", "filming", "beds")]
    ['publish', 'publish', 'film', 'bed']
    """
    noun = singular(word)
    if (verb := wordnet.lemma(word, "v")) != word or wordnet.can_be(word, "v"):
        return verb
    verbs = () if done_by(noun) else wordnet.derived(noun, "n")
    return max(verbs, key=lambda verb: (sum(map(str.__eq__, verb, noun)), -len(verb)), default=noun)


def _reads_from_object(before: list[str], after: list[str], ends: Ends) -> bool | None:
    if ends.domain and ends.domain == ends.range:
        return bool({"that", "which", "who"} & set(before[-1:]))
    for words, is_subject in ((before[::-1], True), (after, False)):
        for word in map(singular, words):
            if (word in ends.domain) != (word in ends.range):
                return (word in ends.range) == is_subject
    return None


def is_present_verb(label: str) -> bool:
    first, *rest = label.split()
    is_verb = first.endswith("s") and wordnet.lemma(first, "v") != first
    return is_verb and not (rest and is_participle(rest[0]))


def done_by(noun: str) -> list[str]:
    """What a builder does."""
    noun = singular(noun)
    verbs = wordnet.derived(noun, "n") if noun.endswith(("er", "or")) else ()
    return [verb for verb in verbs if verb != noun and noun.startswith(verb[:-1])]


def _active(verb: str) -> Wording:
    return Wording((verb,), False, False)


def _participles(verb: str, written: str) -> set[str]:
    return {written} if is_participle(written) else {participle(verb)}
