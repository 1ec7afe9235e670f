"""The stages between reading and loading, in order. Each reads tables and writes tables."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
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
from kgbuild.pipeline.folder import current_build
from kgbuild.pipeline.tally import Tally
from kgbuild.relations.medoids import Mapper
from kgbuild.relations.ontology import build_relations
from kgbuild.settings import Settings
from kgbuild.tables import Tables

_PHRASES_A_TASK = 2000

_COUNTED = {
    "documents": "documents",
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


def _entities(tables: Tables, context: Context) -> Tally:
    graph = context.settings.entities
    reference = current_build(Path(graph)).tables if graph else None
    return Tally(dict(resolve_entities(tables, reference)))


def _statements(tables: Tables, context: Context) -> Tally:
    by_paper = context.settings.method == "paper"
    test = partial(_subject_object_test, context.mapper) if by_paper else None
    skipped = sift_statements(tables, context.settings, test)
    write_entities(tables)
    return Tally(dict(skipped))


def _classes(tables: Tables, context: Context) -> Tally:
    assign_classes(tables)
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
    return Tally(dict(write_facts(tables, context.settings)))


def _finish(tables: Tables, context: Context) -> Tally:
    drop_idle_entities(tables)
    # Links to other knowledge bases come from `coverage --add-links`, and from no source.
    if context.previous and (links := context.previous / tables.path("links").name).exists():
        shutil.copyfile(links, tables.path("links"))
    return Tally()


Stage = Callable[[Tables, Context], Tally]

STAGES: dict[str, Stage] = {
    "Resolving entities": _entities,
    "Sifting statements": _statements,
    "Assigning classes": _classes,
    "Grouping relations": _relations,
    "Weighing facts": _facts,
    "Tidying": _finish,
}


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
