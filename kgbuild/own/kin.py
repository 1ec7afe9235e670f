"""The further relations that state a property, once its own are matched."""

from collections import defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple, cast

from kgbuild.classes import CLASSES
from kgbuild.language.word_lists import FUNCTION_WORDS, word_list
from kgbuild.own import labels
from kgbuild.own.class_matching import ClassMatches
from kgbuild.own.ontology import OwnProperty
from kgbuild.relations.core import Tense, load_core
from kgbuild.relations.phrasing import singular

_BY_CLASSES = [
    entry.replace("=", ":").split(":") for entry in sorted(word_list("ontologies.by_classes"))
]


class Mapping(NamedTuple):
    relation: str
    turned: bool
    rule: str
    field: str | None = None
    """Where given, only the facts that a field of this name states."""
    subject_class: str | None = None
    object_class: str | None = None
    """Core classes that the relation's own subject and object must be known to have."""
    needs_sign: bool = False
    """The text must show that the property's object is in its range."""


def with_wider(
    own: OwnProperty, found: list[Mapping], classes: ClassMatches, used: Container[str]
) -> list[Mapping]:
    """Those `used` that say less than the property, but as much of arguments of the right kind."""
    wider = [*_by_classes(own, found, classes), *_by_range(own, found, classes)]
    matched = {mapping[:2] for mapping in found}
    return found + [each for each in wider if each.relation in used and each[:2] not in matched]


def _by_classes(own: OwnProperty, found: list[Mapping], classes: ClassMatches) -> Iterator[Mapping]:
    """Whoever wrote a film is its screenwriter. A domain of films is checked in any case."""

    def declares(iris: tuple[str, ...], name: str) -> bool:
        bounds = classes.bounds(iris)
        return bool(bounds) and all(CLASSES.is_within(bound, name) for bound in bounds)

    for relation, turned, _, field, *_ in found:
        for narrower, wider, subject, object_ in _BY_CLASSES:
            if narrower == relation and not field:
                needed = None if not turned and declares(own.domain, subject) else subject or None
                yield Mapping(wider, turned, "classes", None, needed, object_ or None)
                if object_ and not turned and declares(own.range, object_):
                    yield Mapping(wider, turned, "classes", None, needed, needs_sign=True)


def _by_range(own: OwnProperty, found: list[Mapping], classes: ClassMatches) -> Iterator[Mapping]:
    """A peak's "mountain range" is whatever it lies in that the text calls one."""
    core, label = load_core(), next(iter(own.wordings), "of")
    said, range_ = _content(labels.bare(label)), classes.words(own.range)
    if said.isdisjoint(range_) or any(map(labels.done_by, said & range_)) or own.literal:
        return
    if said <= range_ - classes.words(own.domain) or said == range_:
        tense = {"present": "present", "past": "past"}.get(labels.tense_of(label) or "")
        is_noun = bool(own.domain) and own.domain != own.range and label.split()[-1] in range_
        for name in sorted(word_list("ontologies.belonging")) if is_noun else ():
            tensed = core.in_tense(core.relations[name], cast(Tense, tense))
            yield Mapping(tensed.name, False, "range", needs_sign=True)
    for mapping in found:
        if relation := core.relations.get(mapping.relation):
            for parent in sorted(set(relation.parents) - {relation.any_time}):
                if said <= range_ | _content(core.relations[parent].label):
                    yield Mapping(parent, mapping.turned, "range", needs_sign=True)


def _content(label: str) -> set[str]:
    return {singular(word) for word in label.split() if word not in FUNCTION_WORDS}


def with_kin(
    found: dict[str, list[Mapping]], properties: dict[str, OwnProperty], fixed: set[str]
) -> Iterator[tuple[str, Mapping]]:
    """A property also holds where one under it does, or its inverse; but for the `fixed` ones."""
    follows: dict[str, list[tuple[str, bool]]] = defaultdict(list)
    for iri, own in properties.items():
        follows[iri] += ((other, False) for other in (*own.parents, *own.same))
        for other in own.inverses:
            follows[iri].append((other, True))
            follows[other].append((iri, True))
    queue = [(iri, mapping) for iri, mappings in found.items() for mapping in mappings]
    seen = set()
    for iri, mapping in queue:
        if (key := (iri, mapping._replace(rule=""))) not in seen:
            seen.add(key)
            yield iri, mapping
            queue += (
                (other, mapping._replace(turned=mapping.turned != turns, rule="axiom"))
                for other, turns in follows[iri]
                if other in properties and other not in fixed and not mapping.needs_sign
            )
