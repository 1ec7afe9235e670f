"""What a wording or a field may mean, by the patterns of the core relations."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice, product
from typing import NamedTuple

from kgbuild.classes import CLASSES, phrase_class
from kgbuild.classes.nouns import is_occupation
from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list
from kgbuild.relations.core import Core, CoreRelation, Value
from kgbuild.relations.fields import read_field
from kgbuild.relations.phrasing import (
    APPOINTED,
    CHANGES_THE_KIND,
    NEGATIONS,
    RANKS,
    Wording,
    generalisations,
    in_value,
    is_participle,
    normalise,
    noun_runs,
)

_PATTERN = re.compile(r"([<^]*)(?:\((\w+)\) )?(.+?)(?: \((\w+)\))?(\?)?")
_ANYTHING = "{thing}"
_DOUBTFUL = NEGATIONS | word_list("relations.unfulfilled")
_PEOPLE = {name for name in CLASSES if CLASSES.is_within(name, "Person")}
_MOST_PATTERNS = 200
"""Of one wording, so that a phrase of many nouns takes no longer than one of three."""

Words = tuple[str, ...]


class Sense(NamedTuple):
    """One thing that a wording or a field can mean."""

    relation: CoreRelation
    """Of a state, the present."""
    reversed: bool
    """The relation runs from the object of the active voice, or of the field, to its subject."""
    required: tuple[str | None, str | None] = (None, None)
    """Classes that the relation's subject and object must be known to have."""
    needs_classes: bool = False
    narrower: bool = False
    """The wording says more than the relation, and so falls under it."""
    ended: bool = False
    """Whoever resigns from a post has held it, even where the text is in the present."""

    @property
    def meaning(self) -> "Sense":
        """Without what it asks of its arguments."""
        return self._replace(required=(None, None), needs_classes=False)


class Meanings:
    def __init__(self, core: Core) -> None:
        self.wordings: dict[tuple[Words, Value], list[Sense]] = defaultdict(list)
        self.fields: dict[tuple[str, Value], list[Sense]] = defaultdict(list)
        for relation in core.relations.values():
            for words, sense in _wordings(relation):
                self.wordings[words, relation.value].append(sense)
            for key, sense in _fields(relation):
                self.fields[key, relation.value].append(sense)
        for senses in (*self.wordings.values(), *self.fields.values()):
            if len(senses) > 1:
                senses.sort(key=lambda sense: _breadth(sense, core))

    def of_wording(self, wording: Wording, value: Value) -> Iterator[list[Sense]]:
        """The senses of the very words, and then of ever wider patterns that they match."""
        wider = list(_closure(wording))
        for vague in (False, True):
            for each in (wording, *wider):
                for words in islice(_patterns(each.words, vague), _MOST_PATTERNS):
                    if senses := self.wordings.get((words, value)):
                        yield senses if each is wording else _narrowed(senses)

    def of_field(self, key: str, wording: Wording, value: Value) -> Iterator[list[Sense]]:
        """As of its wording's active voice. A listed name means only what it is listed for.

        The prose of any other must be listed word for word: a stadium's "village" is the one that
        it lies in, although "is a village of" runs the other way. A name may lose only the
        modifiers that rank: a "founding drummer" is a drummer, but a "water area" is no area, and
        a "leader party" no leader.
        """
        if senses := self._of_name(key, wording, value):
            yield senses
        elif value == "entity" and (rank := next(filter(key.startswith, _ranks(wording)), "")):
            unranked = wording._replace(words=tuple(w for w in wording.words if w != rank))
            yield _narrowed(self._of_name(key.removeprefix(rank), unranked, value))

    def _of_name(self, key: str, wording: Wording, value: Value) -> list[Sense]:
        listed = self.fields.get((key, value), ())
        turned = [sense._replace(reversed=sense.reversed != wording.passive) for sense in listed]
        return turned or self.wordings.get((wording.words, value), [])


def plain_words(relation: CoreRelation) -> set[str]:
    """Those of the wordings and fields that say just what it says."""
    patterns = (p for p in (*relation.wordings, *relation.fields) if not p.startswith("<"))
    return {word for pattern in patterns for word in re.findall(r"\b[a-z][a-z-]+", pattern)}


@cache
def _wordings(relation: CoreRelation) -> list[tuple[Words, Sense]]:
    found = []
    for text, sense in expanded(relation, relation.wordings):
        words, past, passive = in_value(normalise(text), relation.value)
        found.append((words, sense._replace(reversed=sense.reversed != passive, ended=past)))
    return found


@cache
def _fields(relation: CoreRelation) -> list[tuple[str, Sense]]:
    return [(read_field(text).key, sense) for text, sense in expanded(relation, relation.fields)]


def expanded(relation: CoreRelation, patterns: tuple[str, ...]) -> Iterator[tuple[str, Sense]]:
    for pattern in patterns:
        parts = _PATTERN.fullmatch(pattern)
        assert parts, pattern
        marks, before, words, after, doubtful = parts.groups()
        required = (after, before) if "^" in marks else (before, after)
        sense = Sense(relation, "^" in marks, required, bool(doubtful), "<" in marks)
        yield from ((text, sense) for text in expand(words))


def expand(pattern: str) -> Iterator[str]:
    """
    >>> list(expand("is [right here] in|at"))
    ['is in', 'is at', 'is right here in', 'is right here at']
    """
    parts = re.findall(r"\[.*?\]|\S+", pattern)
    choices = [part.replace("[", "|").rstrip("]").split("|") for part in parts]
    return (" ".join(filter(None, chosen)) for chosen in product(*choices))


def _breadth(sense: Sense, core: Core) -> tuple[bool, bool, bool, int]:
    """A sense that takes anything comes last, and before it those that only lie above the words.

    Of the others, one that asks more of its arguments has the first claim on those that meet it.
    """
    sides = zip(sense.required, (sense.relation.subjects, sense.relation.objects), strict=True)
    depth = sum(
        min((len(core.classes[name].upwards) for name in ([own] if own else taken)), default=0)
        for own, taken in sides
    )
    return not depth, sense.narrower, not any(sense.required), -depth


def _ranks(wording: Wording) -> Iterator[str]:
    return (word for word in wording.words if word in RANKS)


def _narrowed(senses: list[Sense]) -> list[Sense]:
    return [sense._replace(narrower=True) for sense in senses]


def _closure(wording: Wording) -> Iterator[Wording]:
    """All that follows by dropping modifiers, the nearest first."""
    found = [wording]
    for current in found:
        for wider in generalisations(current):
            if wider not in found and len(found) < _MOST_PATTERNS // 10:
                found.append(wider)
                yield wider


def _patterns(words: Words, vague: bool) -> Iterator[Words]:
    """The words with noun phrases replaced by their classes; if `vague`, some by {thing}."""
    parts: list[tuple[Words, ...]] = []
    done = 0
    for start, end in noun_runs(words):
        run = words[start:end]
        anything = _vague_forms(run) if vague else ()
        parts += ((words[done:start],), (run, *_class_forms(run), *anything))
        done = end
    for chosen in product(*parts, [words[done:]]):
        pattern = sum(chosen, ())
        if vague == (_ANYTHING in pattern):
            yield pattern


@lru_cache(maxsize=1 << 14)
def _class_forms(run: Words) -> tuple[Words, ...]:
    if run[0] in APPOINTED or not _DOUBTFUL.isdisjoint(run):
        return ()
    noun = " ".join(run)
    found = phrase_class(noun)
    # A guest guitarist of a band has a tie to it, but is not one of its musicians.
    names = CLASSES[found].lineage[::-1] if found and CHANGES_THE_KIND.isdisjoint(run[:-1]) else ()
    names += ("Occupation",) * is_occupation(noun)
    if found in _PEOPLE and wordnet.can_be(run[-1], "a"):  # "is familiar with" names no servant
        return ()
    return tuple((f"{{{name.lower()}}}",) for name in names)


def _vague_forms(run: Words) -> tuple[Words, ...]:
    """Only for a noun. What follows a participle is said of it: "died of wounds got in"."""
    is_noun = not is_participle(run[-1]) and (
        wordnet.can_be(run[-1], "n") or not wordnet.can_be(run[-1], "a")
    )
    if run[0] in APPOINTED or not _DOUBTFUL.isdisjoint(run) or not (is_noun or _class_forms(run)):
        return ()
    opens_with_verb = len(run) > 1 and is_participle(run[0])
    return ((run[0], _ANYTHING), (_ANYTHING,)) if opens_with_verb else ((_ANYTHING,),)
