"""A whole comparison, from Python."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from kgbuild.coverage import examples, figures, overlap
from kgbuild.coverage import links as publishing
from kgbuild.coverage.alignment import align_relations
from kgbuild.coverage.classes import align_classes
from kgbuild.coverage.declared import declared_links
from kgbuild.coverage.endpoint import Endpoint
from kgbuild.coverage.evidence import same_labels
from kgbuild.coverage.files import File
from kgbuild.coverage.listed import Wanted, cover, read_list
from kgbuild.coverage.matching import read_names
from kgbuild.coverage.outputs import replacing
from kgbuild.coverage.protocol import Client
from kgbuild.coverage.results import Coverage, NewRelation
from kgbuild.coverage.scan import Excerpt, Part, scan
from kgbuild.coverage.terms import last_part
from kgbuild.coverage.vocabulary import read_relations
from kgbuild.errors import SourceError
from kgbuild.pipeline.folder import Build, current_build
from kgbuild.rdf.iris import TURTLE_PREFIXES, Iris, checked_base
from kgbuild.tables import Tables, quoted

Location = str | os.PathLike[str]


def compare(
    graph: Location,
    against: Mapping[str, Location | Iterable[Location]],
    *,
    relations: Location | None = None,
    links: Location | None = None,
    candidates: Location | None = None,
    add_links: bool = False,
    refresh: bool = False,
    notify: Callable[[str], None] = lambda message: None,
) -> dict[str, Coverage]:
    """Compare the graph in a folder with each named reference: files, or an endpoint's URL.

    The other arguments are the options of `kgbuild coverage`. Memory follows the graph's size.
    """
    folder = Path(graph)
    build = current_build(folder)
    iris = Iris(checked_base(build.manifest().settings.base_iri))
    listed = read_list(Path(relations)) if relations else []
    results: dict[str, Coverage] = {}
    rows: dict[str, list[publishing.LinkRow]] = {}
    with _tables(build) as tables, _turtle(links) as linkset, _turtle(candidates) as offered:
        names = read_names(tables)

        def opened(reference: str, location: str) -> Part:
            if location.startswith(("http://", "https://")):
                return Endpoint(Client(location, refresh=refresh, notify=notify), list(names))
            return File(Path(location).expanduser(), yago="yago" in reference.lower())

        references = {
            name: [opened(name, location) for location in _locations(given)]
            for name, given in against.items()
        }
        for name, parts in references.items():
            if not parts:
                raise SourceError(f"The reference {name} has no file; give one or more.")
            notify(f"Reading {name}")
            excerpt = scan(parts, names)
            _require_a_match(name, excerpt, tables, iris)
            results[name] = _coverage(
                tables, iris, excerpt, listed, _graph_name(folder, build), [p.name for p in parts]
            )
            if linkset or add_links:
                rows[name] = list(publishing.link_rows(tables, results[name]))
            if linkset:
                linkset.writelines(publishing.linkset(tables, iris, rows[name]))
            if offered:
                offered.writelines(publishing.candidates(tables, iris))
    if add_links:
        notify(f"Adding {sum(map(len, rows.values())):,} links to {folder}")
        publishing.add_to_graph(folder, build, rows)
    return results


def _coverage(
    tables: Tables, iris: Iris, excerpt: Excerpt, listed: list[Wanted], graph: str, files: list[str]
) -> Coverage:
    overlap.lay_side_by_side(tables, excerpt)
    ours = read_relations(tables, iris)
    declared = declared_links(tables, excerpt.properties)
    alignments = align_relations(tables, ours, excerpt, declared)
    counterparts = declared.relations.union(
        (last_part(alignment.relation) for alignment in alignments),
        (name for name, _, _ in same_labels(ours, excerpt.properties, excerpt)),
    )
    overlap.record_alignments(tables, alignments, counterparts)
    return Coverage(
        graph=graph,
        files=files,
        date=date.today().isoformat(),
        triples=excerpt.triples,
        invalid_lines=excerpt.invalid_lines,
        **figures.counts(tables),
        properties=figures.by_property(tables),
        alignments=alignments,
        class_alignments=align_classes(tables, excerpt, iris),
        new_relations=[
            NewRelation(iris.relation(name), facts)
            for name, facts in overlap.unmatched_relations(tables)
        ],
        shared_examples=examples.shared_examples(tables, iris),
        new_examples=examples.new_examples(tables, iris),
        missing_examples=examples.missing_examples(tables),
        contradictions=examples.contradictions(tables, iris),
        listed_relations=list(cover(listed, list(ours.values()), excerpt, alignments)),
    )


def _graph_name(folder: Path, build: Build) -> str:
    return f"{folder.resolve().name}, build {build.path.name}"


def _require_a_match(name: str, excerpt: Excerpt, tables: Tables, iris: Iris) -> None:
    if not excerpt.example:
        raise SourceError(f"The reference {name} holds no triple; check its files.")
    if not excerpt.iris:
        own = iris.entity(tables.value("SELECT min(title) FROM entities"))
        raise SourceError(
            f"The reference {name} matches no entity: it has <{excerpt.example}> and the graph has "
            f"<{own}>; give one whose IRIs end in titles, or add its links to Wikipedia's pages."
        )


def _locations(given: Location | Iterable[Location]) -> list[str]:
    locations = [given] if isinstance(given, str | os.PathLike) else given
    return list(dict.fromkeys(os.fspath(location) for location in locations))


@contextmanager
def _tables(build: Build) -> Iterator[Tables]:
    """A build's files never change, so the engine spills elsewhere."""
    with ExitStack() as stack:
        stack.enter_context(build.hold())
        spill = stack.enter_context(TemporaryDirectory(prefix="kgbuild-"))
        tables = stack.enter_context(Tables(build.tables))
        tables.engine.execute(f"SET temp_directory = {quoted(spill)}")
        yield tables


@contextmanager
def _turtle(path: Location | None) -> Iterator[IO[str] | None]:
    if path is None:
        yield None
        return
    with replacing(Path(path)) as file:
        file.write(TURTLE_PREFIXES.decode() + "\n")
        yield file
