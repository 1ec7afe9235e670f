"""One pass over a reference that keeps what it says of our entities, and a second if need be."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from tempfile import TemporaryFile
from typing import IO, Protocol

from pyoxigraph import Literal

from kgbuild.coverage.matching import Matcher, page_name
from kgbuild.coverage.terms import Role, Triple, last_part, role, value_of


class Part(Protocol):
    """A file or an endpoint."""

    name: str
    invalid_lines: int

    def batches(self) -> Iterator[list[Triple]]: ...


@dataclass(slots=True)
class Excerpt:
    """What a reference says of our entities, which go by their keys."""

    triples: int = 0
    invalid_lines: int = 0
    example: str | None = None
    """One of the reference's IRIs, whether or not it matched."""
    iris: dict[str, str] = field(default_factory=dict)
    merged: dict[str, str] = field(default_factory=dict)
    facts: set[tuple[str, str, str, str]] = field(default_factory=set)
    """Subject, property, object, and the object's kind: entity, date, number or unknown."""
    types: set[tuple[str, str]] = field(default_factory=set)
    properties: dict[str, set[str]] = field(default_factory=dict)
    """All that it uses or declares, each with the kinds of object that were seen."""
    labels: dict[str, str] = field(default_factory=dict)
    parents: dict[str, set[str]] = field(default_factory=dict)
    """The classes directly above each of those that our entities have, and above those."""

    def label(self, iri: str) -> str:
        return self.labels.get(iri) or last_part(iri)


def scan(parts: Sequence[Part], names: dict[str, str]) -> Excerpt:
    """Memory follows the graph: what may matter only later waits in temporary files."""
    matcher = Matcher(names)
    with _spool() as redirects, _spool() as subclasses, _spool() as labels:
        spools = {Role.REDIRECT: redirects, Role.SUBCLASS: subclasses, Role.LABEL: labels}
        reading, known = _Pass(matcher, spools), 0
        # With DBpedia's file of redirects read first, its facts need only one pass.
        for part in sorted(parts, key=lambda part: "redirect" not in part.name.lower()):
            excerpt = reading.over([part])
            if not (excerpt.properties or excerpt.types) and matcher.lessons == known:
                matcher.learn_redirects(lambda: _pairs(redirects))
                known = matcher.lessons
        matcher.learn_redirects(lambda: _pairs(redirects))
        if matcher.lessons != known:
            del reading, excerpt
            excerpt = _Pass(matcher, {}).over(parts)
        excerpt.merged = matcher.merged
        excerpt.parents = _ancestry({name for _, name in excerpt.types}, subclasses)
        excerpt.labels = {
            iri: label
            for iri, label in _pairs(labels)
            if iri in excerpt.properties or iri in excerpt.parents
        }
    return excerpt


class _Pass:
    def __init__(self, matcher: Matcher, spools: dict[Role, IO[str]]) -> None:
        self._matcher, self._spools = matcher, spools
        self._excerpt = Excerpt()
        self._role = cache(role)

    def over(self, parts: Sequence[Part]) -> Excerpt:
        for part in parts:
            for batch in part.batches():
                self._take(batch)
            self._excerpt.invalid_lines += part.invalid_lines
        return self._excerpt

    def _take(self, batch: list[Triple]) -> None:
        excerpt, match = self._excerpt, self._matcher.key
        excerpt.triples += len(batch)
        last, key = None, None
        for subject, predicate, end in batch:
            if subject != last:  # references are mostly sorted by subject
                last, key = subject, self._note(subject, match(subject))
            if self._role(predicate) is not Role.FACT:
                self._take_other(key, subject, predicate, end)
                continue
            if (kinds := excerpt.properties.get(predicate)) is None:
                kinds = excerpt.properties[predicate] = set()
                excerpt.example = subject
            if isinstance(end, str):
                kinds.add("entity")
                other = match(end)
                if other:
                    self._note(end, other)
                if key:
                    excerpt.facts.add(
                        (key, predicate, other or end, "entity" if other else "unknown")
                    )
            elif (key or not kinds) and (value := value_of(end)):
                kinds.add(value[1])
                if key:
                    excerpt.facts.add((key, predicate, *value))
        if batch and not excerpt.example:
            excerpt.example = batch[0][0]

    def _take_other(
        self, key: str | None, subject: str, predicate: str, end: str | Literal
    ) -> None:
        meaning = self._role(predicate)
        text = end if isinstance(end, str) else end.value
        if meaning is Role.TYPE and text.endswith("Property"):
            self._excerpt.properties.setdefault(subject, set())
        elif meaning is Role.TYPE and key:
            self._excerpt.types.add((key, text))
        elif meaning is Role.PAGE and self._spools and (page := page_name(text)):
            self._matcher.learn_page(subject, page)
        elif meaning is Role.REDIRECT:
            self._note(text, self._matcher.key(text))
        if meaning in self._spools and (meaning is not Role.LABEL or _names_a_term(subject, end)):
            self._spools[meaning].write(json.dumps([subject, text]) + "\n")

    def _note(self, iri: str, key: str | None) -> str | None:
        """Keep the IRI that is surest to mean the entity: a redirect may lead to a wider topic."""
        if key and (known := self._excerpt.iris.setdefault(key, iri)) != iri:
            self._excerpt.iris[key] = min(
                known, iri, key=lambda i: (self._matcher.is_redirected(i), i)
            )
        return key


def _names_a_term(subject: str, label: str | Literal) -> bool:
    """Entities' labels are countless, and the terms among YAGO's entities have telling names."""
    english = isinstance(label, Literal) and label.language in (None, "en")
    return english and "/resource/" not in subject


def _ancestry(classes: set[str], subclasses: IO[str]) -> dict[str, set[str]]:
    parents: dict[str, set[str]] = {}
    while classes:
        parents |= {name: set() for name in classes}
        for name, parent in _pairs(subclasses):
            if name in classes:
                parents[name].add(parent)
        classes = {parent for name in classes for parent in parents[name]} - parents.keys()
    return parents


def _spool() -> IO[str]:
    return TemporaryFile("w+", encoding="ascii", prefix="kgbuild-")


def _pairs(spool: IO[str]) -> Iterator[tuple[str, str]]:
    spool.seek(0)
    return map(json.loads, spool)
