"""The common relations of encyclopedic text, as lexicon.txt gives them and explains."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from kgbuild.entities.classes import CLASSES, phrase_class
from kgbuild.language import inflection
from kgbuild.relations.synset import Value
from kgbuild.relations.wording import Wording, normalise, noun_runs

_HEADING = re.compile(r"(\w+)(?:/(\w+))? (\S+) (\S+)(?: < (\w+))?(?: = (\w+))?")


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    name: str
    label: str
    value: Value
    subjects: tuple[str, ...]
    """The classes that it takes; empty for any."""
    objects: tuple[str, ...]
    parent: str
    converse: str
    """Its own name if it is symmetric."""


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
        """Those of the very words first, then those of patterns."""
        return [
            sense
            for words in _patterns(wording.words)
            for sense in self.wordings.get((words, wording.past), ())
            if sense.entry.value == value
        ]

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
        name, past_name, subjects, objects, parent, converse = found.groups("")
        items = [item.strip() for item in listed.split(",")]
        value: Value = (
            "date" if objects == "date" else "number" if objects == "number" else "entity"
        )
        classes = _classes(subjects), _classes(objects) if value == "entity" else ()
        label = next(_expand(items[0].rstrip("?")))
        present = past = Entry(name, label, value, *classes, parent, converse)
        if past_name:
            links = pasts.get(parent, parent), pasts.get(converse, "")
            past = Entry(past_name, _in_the_past(label), value, *classes, *links)
        lexicon.entries.update({present.name: present, past.name: past})
        for item in items:
            _add_wordings(lexicon, item, present, past)
    return lexicon


def _add_wordings(lexicon: Lexicon, item: str, present: Entry, past: Entry) -> None:
    for phrase in _expand(item.strip("<^?")):
        wording = normalise(phrase)
        reversed_ = ("^" in item) != wording.passive
        for entry, is_past in ((present, False), (past, True)):
            sense = Sense(entry, reversed_, item.endswith("?"), item.startswith("<"))
            if sense not in (known := lexicon.wordings[wording.words, is_past]):
                known.append(sense)


def _classes(listed: str) -> tuple[str, ...]:
    return () if listed == "*" else tuple(listed.split("|"))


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
        found = phrase_class(" ".join(words[start:end]))
        for name in reversed(CLASSES[found].lineage) if found else ():
            yield (*words[:start], f"{{{name.lower()}}}", *words[end:])
