"""The stages between reading and loading, in order. Each reads tables and writes tables."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from pathlib import Path

from kgbuild.entities.classes import assign_classes
from kgbuild.entities.resolve import resolve_entities
from kgbuild.entities.titles import write_entities
from kgbuild.errors import GraphError
from kgbuild.extraction.paper.reader import passing_phrases
from kgbuild.facts.publishing import BELOW_THE_CUT, drop_idle_entities, write_facts
from kgbuild.facts.sifting import sift_statements
from kgbuild.own.brought import Brought
from kgbuild.own.entities import correct_entities, impose_classes, join_terms
from kgbuild.own.facts import DOCUMENT, add_statements, drop_facts, not_added
from kgbuild.own.mapping import map_graph
from kgbuild.own.ontology import Ontology
from kgbuild.pipeline.folder import current_build
from kgbuild.pipeline.tally import Tally
from kgbuild.relations.medoids import Mapper
from kgbuild.relations.ontology import build_relations
from kgbuild.settings import Settings
from kgbuild.tables import Tables

_PHRASES_A_TASK = 2000

_COUNTED = {
    "documents": f"documents WHERE id <> '{DOCUMENT}'",
    "redirects": "raw_redirects",
    "category links": "category_parents",
    "entities": "entities",
    "relations": "relations",
    "facts": "facts",
    "evidence": "evidence",
    "claims": "claims",
}


@dataclass(frozen=True, slots=True)
class Context:
    settings: Settings
    mapper: Mapper = map
    previous: Path | None = None
    """The tables of the graph's previous build."""
    overrides: Path | None = None
    brought: Brought = field(default_factory=Brought)


def _entities(tables: Tables, context: Context) -> Tally:
    graph = context.settings.entities
    reference = current_build(Path(graph)).tables if graph else None
    return Tally(dict(resolve_entities(tables, reference)))


def _terms(tables: Tables, context: Context) -> Tally:
    join_terms(tables, context.brought)
    return Tally()


def _titles(tables: Tables, context: Context) -> Tally:
    """Corrections name entities by the titles that they would have had."""
    _statements(tables, context)
    return Tally()


def _corrections(tables: Tables, context: Context) -> Tally:
    missed = correct_entities(tables, context.brought)
    if added := context.brought.corrections.added:
        add_statements(tables, added)
    return Tally(dict(missed))


def _statements(tables: Tables, context: Context) -> Tally:
    by_paper = context.settings.method == "paper"
    test = partial(_subject_object_test, context.mapper) if by_paper else None
    skipped = sift_statements(tables, context.settings, test)
    write_entities(tables)
    return Tally(dict(skipped))


def _classes(tables: Tables, context: Context) -> Tally:
    assign_classes(tables)
    if tables.path("own_entities").exists():
        impose_classes(tables)
    return Tally()


def _relations(tables: Tables, context: Context) -> Tally:
    skipped = build_relations(
        tables,
        context.settings,
        previous=context.previous,
        overrides=context.overrides,
        map=context.mapper,
    )
    return Tally(dict(skipped or {}))


def _facts(tables: Tables, context: Context) -> Tally:
    skipped = write_facts(tables, context.settings)
    corrections = context.brought.corrections
    if corrections.added:
        skipped += not_added(tables, corrections.added)
    if corrections.dropped:
        skipped += drop_facts(tables, corrections.dropped)
    return Tally(dict(skipped))


def _finish(tables: Tables, context: Context) -> Tally:
    drop_idle_entities(tables)
    # Links to other knowledge bases come from `coverage --add-links`, and from no source.
    if context.previous and (links := context.previous / tables.path("links").name).exists():
        shutil.copyfile(links, tables.path("links"))
    return Tally()


def _mapping(tables: Tables, context: Context) -> Tally:
    brought = context.brought
    return Tally(dict(map_graph(tables, brought.ontology or Ontology(), brought.corrections)))


Stage = Callable[[Tables, Context], Tally]

STAGES: dict[str, Stage] = {
    "Resolving entities": _entities,
    "Sifting statements": _statements,
    "Assigning classes": _classes,
    "Grouping relations": _relations,
    "Weighing facts": _facts,
    "Tidying": _finish,
}
"""Those of every build."""


def stages_for(brought: Brought) -> dict[str, Stage]:
    """With those that the user's terms, corrections and ontology call for."""
    first, *rest = STAGES.items()
    stages = dict([first])
    if brought.terms:
        stages["Joining terms"] = _terms
    if brought.corrections.name_entities:
        stages |= {"Naming entities": _titles, "Applying corrections": _corrections}
    stages |= rest
    if brought.ontology or brought.terms:
        stages["Mapping"] = _mapping
    return stages


def count_rows(tables: Tables) -> dict[str, int]:
    return {name: tables.value(f"SELECT count(*) FROM {table}") for name, table in _COUNTED.items()}


def require_facts(tables: Tables, tally: Tally) -> None:
    """Stop as soon as it is clear that the graph would be empty, with the counts that show why."""
    for name in ("statements", "assignments"):
        if tables.path(name).exists() and not tables.value(f"SELECT count(*) FROM {name}"):
            documents = tables.value("SELECT count(*) FROM documents")
            statements = tables.value("SELECT count(*) FROM raw_statements")
            doubtful = tables.value("SELECT count(*) FROM doubtful_statements")
            reasons = "; ".join((tally + Tally({BELOW_THE_CUT: doubtful})).lines())
            raise GraphError(
                f"No fact was found, so no graph was written. Documents read: {documents:,}. "
                f"Statements in them: {statements:,}." + (reasons and f" Skipped: {reasons}.")
            )


def _subject_object_test(mapper: Mapper, phrases: Iterable[str]) -> Iterator[str]:
    rest = iter(phrases)
    tasks = iter(lambda: list(islice(rest, _PHRASES_A_TASK)), [])
    return chain.from_iterable(mapper(passing_phrases, tasks))
