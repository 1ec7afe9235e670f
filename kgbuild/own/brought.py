"""All that the user brings to one build, read and checked before any document is."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from kgbuild.classes import CLASSES
from kgbuild.mentions.terms import COMMON, PROPER, UNKNOWN, TermIndex
from kgbuild.own.class_matching import ClassMatches, class_called, is_proper
from kgbuild.own.corrections import Corrections, read_corrections
from kgbuild.own.ontology import Ontology, called, read_ontology, words_of
from kgbuild.own.rdf_file import local_name
from kgbuild.own.terms import Term, is_iri, read_terms
from kgbuild.relations.overrides import read_overrides

Classes = tuple[str | None, tuple[str, ...]]
"""An entity's core class, and the user's classes as `own_entities` holds them."""


@dataclass(frozen=True)
class Brought:
    terms: list[Term] = field(default_factory=list)
    ontology: Ontology | None = None
    corrections: Corrections = field(default_factory=Corrections)
    digest: str = ""
    """Of the three files."""

    @cached_property
    def index(self) -> TermIndex | None:
        return TermIndex.of(self.names()) if self.terms else None

    def names(self) -> Iterator[tuple[str, str, str]]:
        """Each name with its sort and key. A term's first name is no other term's alias."""
        preferred = {term.names[0] for term in self.terms}
        for term in self.terms:
            core = self.classes(tuple(term.classes))[0]
            sort = UNKNOWN if not core else PROPER if is_proper(core) else COMMON
            first, *others = term.names
            yield first, sort, term.key
            yield from ((name, sort, term.key) for name in others if name not in preferred)

    @cached_property
    def classes(self) -> Callable[[tuple[str, ...]], Classes]:
        """What the words or IRIs in a column of classes come to."""
        ontology = self.ontology or Ontology()
        matches = ClassMatches(ontology, dict(self.corrections.classes))

        @cache
        def resolve(written: tuple[str, ...]) -> Classes:
            cores, own = [], []
            for text in written:
                iris = [text] if is_iri(text) else called(ontology.classes, text)[:1]
                words = words_of(local_name(text))
                above = (iri for own in iris for iri in ontology.lineage(own))
                exact = (names[0] for iri in above if len(names := matches.within(iri)[0]) == 1)
                cores.append(core := next(exact, None) or class_called(words))
                name = "".join(filter(str.isalnum, words.title()))
                own += iris or ([name] if name and not core else [])
            deepest = max(
                filter(None, cores), key=lambda name: len(CLASSES[name].upwards), default=None
            )
            return deepest, tuple(dict.fromkeys(own))

        return resolve


def read_brought(terms: str | None, ontology: str | None, overrides: Path) -> Brought:
    read_overrides(overrides)
    vocabulary = read_ontology(Path(ontology)) if ontology else None
    corrections = read_corrections(overrides, vocabulary)
    listed = read_terms(Path(terms)) if terms else []
    digest = hashlib.sha256()
    for path in (terms, ontology, overrides if overrides.exists() else None):
        digest.update(hashlib.sha256(Path(path).read_bytes() if path else b"").digest())
    return Brought(listed, vocabulary, corrections, digest.hexdigest())
