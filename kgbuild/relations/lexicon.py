"""The common relations of encyclopedic text, as lexicon.txt gives them and explains."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from kgbuild.classes import CLASSES, phrase_class, top_class
from kgbuild.language import inflection
from kgbuild.relations.naming import sense_name
from kgbuild.relations.synset import Classes, Value
from kgbuild.relations.wording import APPOINTED, Wording, normalise, noun_runs

_HEADING = re.compile(r"(\w+)(?:/(\w+))? (\S+) (\S+)(?: < (\w+))?(?: = (\w+))?")
_LITERALS: dict[str, Value] = {"date": "date", "number": "number"}


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    name: str
    concept: str
    """The name of its main sense. `parent` and `converse` are concepts too."""
    label: str
    value: Value
    subjects: tuple[str, ...]
    """The classes that it takes; empty for any."""
    objects: tuple[str, ...]
    parent: str
    converse: str
    """Its own concept if it is symmetric."""

    @property
    def expected(self) -> Classes:
        """The top class of its subjects and that of its objects, where there is only one."""
        tops = [{top_class(name) for name in side} for side in (self.subjects, self.objects)]
        subject, object_ = (side.pop() if len(side) == 1 else None for side in tops)
        return subject, object_


class Sense(NamedTuple):
    """One thing that a wording can mean."""

    entry: Entry
    reversed: bool
    """The entry runs from the object of the wording's active voice to its subject."""
    needs_classes: bool
    narrower: bool
    """The wording says more than the entry, and so falls under it."""


class Lexicon(NamedTuple):
    entries: dict[str, Entry]
    wordings: dict[tuple[tuple[str, ...], bool], list[Sense]]
    """By a wording's words, and whether it is in the past."""

    def senses(self, wording: Wording, value: Value) -> list[Sense]:
        """Those of the very words, or else those of the patterns that they match."""
        found: list[Sense] = []
        for words in _patterns(wording.words):
            listed = self.wordings.get((words, wording.past), ())
            found += (sense for sense in listed if sense.entry.value == value)
            if found and words == wording.words:
                break
        return found

    def lineage(self, name: str) -> tuple[str, ...]:
        """The entry and all above it."""
        return (name, *self.lineage(self.entries[name].parent)) if name else ()


@cache
def load_lexicon() -> Lexicon:
    text = Path(__file__).with_name("lexicon.txt").read_text(encoding="utf-8")
    lines = [line.split(": ") for line in re.split(r"\n(?=\S)", text) if line[0] != "#"]
    headings = [(_HEADING.fullmatch(heading), listed) for heading, listed in lines]
    pasts = {found[1]: found[2] for found, _ in headings if found and found[2]}
    lexicon = Lexicon({}, defaultdict(list))
    for found, listed in headings:
        assert found, listed
        items = [item.strip() for item in listed.split(",")]
        name, past_name, subjects, objects, parent, converse = found.groups("")
        label = next(_expand(items[0].rstrip("?")))
        value = _LITERALS.get(objects, "entity")
        for told, classes in _class_senses(subjects, "*" if objects in _LITERALS else objects):
            present = past = Entry(told(name), name, label, value, *classes, parent, converse)
            if past_name:
                past = replace(
                    present,
                    name=told(past_name),
                    concept=past_name,
                    label=_in_the_past(label),
                    parent=pasts.get(parent, parent),
                    converse=pasts.get(converse, ""),
                )
            lexicon.entries.update({present.name: present, past.name: past})
            for item in items:
                _add_wordings(lexicon, item, present, past)
    return lexicon


def _class_senses(
    subjects: str, objects: str
) -> Iterator[tuple[Callable[[str], str], tuple[tuple[str, ...], tuple[str, ...]]]]:
    """How the main sense is named and what it takes, then the same for the one that + adds."""
    (subject, _, more_subjects), (object_, _, more_objects) = (
        side.partition("+") for side in (subjects, objects)
    )
    yield str, (_classes(subject), _classes(object_))
    if more := more_subjects or more_objects:
        first = _classes(more)[0]
        told = partial(sense_name, classes=(first, None) if more_subjects else (None, first))
        yield told, (_classes(subjects), _classes(objects))


def _add_wordings(lexicon: Lexicon, item: str, present: Entry, past: Entry) -> None:
    for phrase in _expand(item.strip("<^?")):
        wording = normalise(phrase)
        reversed_ = ("^" in item) != wording.passive
        for entry, is_past in ((present, False), (past, True)):
            sense = Sense(entry, reversed_, item.endswith("?"), item.startswith("<"))
            if sense not in (known := lexicon.wordings[wording.words, is_past]):
                known.append(sense)


def _classes(listed: str) -> tuple[str, ...]:
    return () if listed == "*" else tuple(re.split("[|+]", listed))


def _expand(item: str) -> Iterator[str]:
    """
    >>> list(_expand("is [located] in|at"))
    ['is in', 'is at', 'is located in', 'is located at']
    """
    choices = [word.replace("[", "|").rstrip("]").split("|") for word in item.split()]
    return (" ".join(filter(None, chosen)) for chosen in product(*choices))


def _in_the_past(label: str) -> str:
    return " ".join([inflection.past(normalise(label.split()[0]).words[0]), *label.split()[1:]])


def _patterns(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """The words themselves, then with each noun phrase replaced by its classes."""
    yield words
    for start, end in noun_runs(words):
        found = words[start] not in APPOINTED and phrase_class(" ".join(words[start:end]))
        for name in reversed(CLASSES[found].lineage) if found else ():
            yield (*words[:start], f"{{{name.lower()}}}", *words[end:])
