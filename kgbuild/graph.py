"""A built graph, from Python."""

import shutil
import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, TYPE_CHECKING, Self

from kgbuild.errors import GraphError
from kgbuild.manifest import Manifest
from kgbuild.pipeline.folder import Build, current_build
from kgbuild.pipeline.upgrade import current_store
from kgbuild.rdf import answer
from kgbuild.rdf.iris import Iris, checked_base
from kgbuild.rdf.query_text import query_text
from kgbuild.rdf.sparql import RESULT_FORMATS, SYNTAXES, Dataset, Query, write_answer
from kgbuild.rdf.worker import Limits, Worker

# A small query must start quickly, so the table engine and rdflib are imported where they are used.
if TYPE_CHECKING:
    import networkx
    import pandas
    import rdflib

    from kgbuild.exports.files import Format
    from kgbuild.rdf.dump import Part
    from kgbuild.search.catalogue import Catalogue, Fact, Match
    from kgbuild.search.thesaurus import Relation
    from kgbuild.tables import Tables


class Graph:
    """The graph in a folder. Each call reads the build that is current at that moment.

    Queries run in another process, so one that needs more than `timeout` seconds or `memory`
    megabytes, or that crashes the store, raises `QueryError`. They also see the triples of
    `with_files`, such as an entity map's events, which are loaded anew for each query.
    """

    def __init__(
        self,
        folder: str | PathLike[str],
        *,
        timeout: float | None = None,
        memory: int = 4096,
        with_files: Iterable[str | PathLike[str]] = (),
    ) -> None:
        current_build(Path(folder)).check()  # fail here rather than on first use
        self.folder = Path(folder).absolute()
        self._catalogue: tuple[Build, Catalogue] | None = None
        self._files = [Path(file).absolute() for file in with_files]
        self._worker = Worker(Limits(timeout, memory))
        weakref.finalize(self, self._worker.close)

    @property
    def build(self) -> Build:
        return current_build(self.folder)

    @property
    def manifest(self) -> Manifest:
        return self.build.manifest()

    @property
    def iris(self) -> Iris:
        return Iris(_base(self.build))

    @property
    def catalogue(self) -> "Catalogue":
        """Look-ups in the current build's tables."""
        from kgbuild.search.catalogue import Catalogue
        from kgbuild.tables import Tables

        build = self.build
        if self._catalogue is None or self._catalogue[0] != build:
            catalogue = Catalogue(Tables(build.tables), _base(build))
            weakref.finalize(catalogue.tables, build.hold().close)
            self._catalogue = build, catalogue
        return self._catalogue[1]

    def query(self, query: str | PathLike[str]) -> answer.Answer:
        """Answer SPARQL text, a file of it, or the name of a shipped query, all in memory.

        The prefixes of `iris.prefixes` are declared, and `<R.E.M.>` is the entity of that title.
        """
        request = Query(query_text(query), answer.RESULT_FORMAT, answer.SYNTAX)
        with self._answered(request) as (path, is_graph):
            return answer.read_answer(path, is_graph, request.text)

    def write_query(self, query: str | PathLike[str], output: IO[bytes], format: str) -> None:
        """Stream a table as json, xml, csv or tsv, or a graph as turtle, ntriples, xml or json."""
        request = Query(
            query_text(query),
            format if format in RESULT_FORMATS else None,
            format if format in SYNTAXES else None,
        )
        with self._answered(request) as (path, _), path.open("rb") as result:
            shutil.copyfileobj(result, output)

    def advice(self, query: str) -> list[str]:
        """Likely reasons why a query finds nothing, such as names that the graph lacks."""
        from kgbuild.search.advice import advice

        return advice(query, self.catalogue)

    def facts(
        self, entity: str | None = None, relation: str | None = None, claims: bool = False
    ) -> "Iterator[Fact]":
        """Stream each piece of evidence: of the whole graph, of one entity, or of one relation.

        With `claims`, that of what is only reported, planned or required follows.
        """
        return self.catalogue.facts(entity, relation, claims)

    def relations(self, words: str = "") -> "list[Relation]":
        """The relations, largest first, or those that best match some words or a question."""
        return self.catalogue.relations(words)

    def search(self, words: str, limit: int = 10) -> "list[Match]":
        """Entities whose titles have these words, or words that start so."""
        return self.catalogue.search(words, limit)

    def dump(
        self,
        target: str | PathLike[str] | IO[bytes],
        *,
        part: "Part" = "all",
        base_iri: str | None = None,
        private: bool = False,
        format: "Format | None" = None,
        claims: bool = False,
    ) -> None:
        """Write to a file, whose name gives the format and compression, or Turtle to a stream.

        Sentences from the user's own files are left out unless `private` is set. `claims` adds
        their rows to a table; RDF always has them.
        """
        from kgbuild.exports.files import chosen_format, export
        from kgbuild.rdf.dump import dump

        build = self.build
        manifest = build.manifest()
        base = checked_base(base_iri or manifest.settings.base_iri)
        output = Path(target) if isinstance(target, str | PathLike) else target
        chosen = chosen_format(output, format)
        if chosen and part not in ("all", "facts"):
            raise GraphError(f"--part {part} is only RDF; end the file's name in .ttl.")
        if claims and chosen in ("graphml", "neo4j"):
            raise GraphError("A claim would pass for a fact as an edge; write .csv or .parquet.")
        with build.hold():
            if chosen:
                export(build.tables, output, chosen, base, private, claims)
            else:
                dump(build.tables, manifest, output, base, part, private)

    def dataframe(self, *, private: bool = False, claims: bool = False) -> "pandas.DataFrame":
        """A row for each fact, with its best evidence, as in a dump to CSV."""
        from kgbuild.exports.objects import data_frame

        with self._views(private, claims) as tables:
            return data_frame(tables)

    def networkx(self, *, private: bool = False) -> "networkx.MultiDiGraph":
        """A node for each entity, by its title, and an edge for each fact, by its relation.

        Dates, numbers and texts are attributes of nodes.
        """
        from kgbuild.exports.objects import multigraph

        with self._views(private, claims=False) as tables:
            return multigraph(tables)

    def rdflib(self) -> "rdflib.Graph":
        """A read-only rdflib Graph over the store. Nothing is copied."""
        from kgbuild.rdf.rdflib_view import rdflib_view

        build = self.build
        graph = rdflib_view(_dataset(build).open(), self.iris.prefixes)
        weakref.finalize(graph.store, build.hold().close)
        return graph

    def close(self) -> None:
        """Stop the query process. It also stops when the graph is dropped or Python exits."""
        self._worker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Graph({str(self.folder)!r})"

    @contextmanager
    def _views(self, private: bool, claims: bool) -> "Iterator[Tables]":
        from kgbuild.exports.files import open_views

        build = self.build
        with build.hold(), open_views(build.tables, _base(build), private, claims) as tables:
            yield tables

    @contextmanager
    def _answered(self, query: Query) -> Iterator[tuple[Path, bool]]:
        build = self.build
        with build.hold(), TemporaryDirectory(prefix="kgbuild-") as scratch:
            path = Path(scratch, "answer")
            yield path, self._worker.call(write_answer, _dataset(build), query, path, self._files)


def _dataset(build: Build) -> Dataset:
    return Dataset(current_store(build), _base(build), private=True)


def _base(build: Build) -> str:
    return checked_base(build.manifest().settings.base_iri)
